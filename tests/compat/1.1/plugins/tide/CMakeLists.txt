pursuitlab_add_plugin(tide SOURCES tide.cpp)
