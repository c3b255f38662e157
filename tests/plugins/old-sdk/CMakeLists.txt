pursuitlab_add_plugin(old-sdk SOURCES old_sdk.cpp)
