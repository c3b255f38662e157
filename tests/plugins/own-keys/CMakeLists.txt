pursuitlab_add_plugin(own-keys SOURCES own_keys.cpp)
