pursuitlab_add_plugin(extended SOURCES extended.cpp)
