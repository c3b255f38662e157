pursuitlab_add_plugin(heun-euler SOURCES heun_euler.cpp)
