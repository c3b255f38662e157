pursuitlab_add_plugin(heat SOURCES heat.cpp)
