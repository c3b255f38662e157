pursuitlab_add_plugin(no-interface SOURCES no_interface.cpp)
