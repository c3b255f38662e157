# `./run --windows-test` makes the packages, and then runs this. It is no part of CTest's tests, which need no Wine.
add_executable(windows_tests EXCLUDE_FROM_ALL ../cli/program.cpp ../compat/commands.cpp ../compat/differences.cpp)
compile_folders(windows_tests HEADERS widget_headers FOLDERS .)
target_link_libraries(windows_tests PRIVATE pursuitlab_test_support)
set_target_properties(windows_tests PROPERTIES AUTOMOC ON)
target_compile_definitions(windows_tests PRIVATE
    PACKAGE="${PROJECT_BINARY_DIR}/windows/packages/pursuitlab-${PROJECT_VERSION}-windows"
    COMPAT_PLUGIN_DIR="${PROJECT_BINARY_DIR}/tests/compat/lib")
add_dependencies(windows_tests pursuitlab compat_tests)
