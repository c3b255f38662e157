pursuitlab_add_plugin(ferry SOURCES ferry.cpp)
