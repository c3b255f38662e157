# On Windows a program either has a console or has none, so the same code is linked twice: pursuitlab.exe for scripts, and
# "Pursuit Lab.exe" for a double click.
enable_language(RC)
configure_file(pursuitlab.rc.in pursuitlab.rc @ONLY)
add_library(windows_start OBJECT thread_locals.cpp "${CMAKE_CURRENT_BINARY_DIR}/pursuitlab.rc")
target_link_libraries(pursuitlab PRIVATE windows_start)

add_executable(pursuitlab_windowed WIN32)
target_link_libraries(pursuitlab_windowed PRIVATE pursuitlab_commands pursuitlab_window windows_start)
set_target_properties(pursuitlab_windowed PROPERTIES OUTPUT_NAME "Pursuit Lab" qt_no_entrypoint ON)
install(TARGETS pursuitlab_windowed DESTINATION bin)

# The parsers recurse, within limits that were chosen for Linux's stack of 8 MB.
foreach(program IN ITEMS pursuitlab pursuitlab_windowed)
    target_link_options(${program} PRIVATE LINKER:--stack,8388608)
endforeach()
