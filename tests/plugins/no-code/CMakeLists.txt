pursuitlab_add_plugin(no-code)
