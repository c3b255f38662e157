# The target `bundle` makes "Pursuit Lab.app" in the build folder. All but its last step works on Linux too, where it is tested.
configure_file(Info.plist.in Info.plist @ONLY)
configure_file(bundle.cmake.in bundle.cmake @ONLY)
add_custom_target(bundle COMMAND "${CMAKE_COMMAND}" "-DBUNDLE=${PROJECT_BINARY_DIR}/Pursuit Lab.app" -P bundle.cmake VERBATIM)
add_dependencies(bundle pursuitlab manuals)
