pursuitlab_add_plugin(corridor SOURCES corridor.cpp)
