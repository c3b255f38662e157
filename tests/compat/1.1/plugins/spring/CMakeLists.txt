pursuitlab_add_plugin(spring SOURCES spring.cpp)
