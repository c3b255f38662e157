pursuitlab_add_plugin(dog-rabbit SOURCES dog_rabbit.cpp rabbit.cpp LIBRARIES pursuitlab_chase)
