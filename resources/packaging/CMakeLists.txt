# What is installed besides the SDK, which core/sdk installs, and the packages that CPack makes of it all.
# Folders are fixed, not GNUInstallDirs', since the program finds its plugins at ../lib/pursuitlab/plugins.

install(TARGETS pursuitlab DESTINATION bin)
install(TARGETS ${compiled_plugins} DESTINATION lib/pursuitlab/plugins)
install(DIRECTORY ${data_plugin_folders} DESTINATION lib/pursuitlab/plugins)
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/pursuitlab/fonts" DESTINATION lib/pursuitlab)
install(DIRECTORY "${PROJECT_BINARY_DIR}/lib/pursuitlab/web" DESTINATION lib/pursuitlab OPTIONAL) # from ./run --web
install(DIRECTORY ../examples ../labs ../lectures DESTINATION share/pursuitlab)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" "${PROJECT_SOURCE_DIR}/tutorial" DESTINATION share/doc/pursuitlab
        PATTERN build EXCLUDE)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/LICENSE" "${PROJECT_SOURCE_DIR}/CITATION.cff"
              "${PROJECT_SOURCE_DIR}/CHANGELOG.md"
        DESTINATION share/doc/pursuitlab)

if(WIN32)
    return()
endif()

add_executable(write_manuals write_manuals.cpp "${PROJECT_SOURCE_DIR}/app/cli/command_table.cpp")
target_link_libraries(write_manuals PRIVATE pursuitlab_core)
target_compile_options(write_manuals PRIVATE ${least_optimisation})
foreach(name IN ITEMS pursuitlab.1 pursuitlab.bash)
    add_custom_command(OUTPUT ${name} DEPENDS write_manuals ${name}.in VERBATIM
                       COMMAND write_manuals "${CMAKE_CURRENT_SOURCE_DIR}/${name}.in" ${name} ${PROJECT_VERSION})
endforeach()
add_custom_target(manuals ALL DEPENDS pursuitlab.1 pursuitlab.bash)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/pursuitlab.1" DESTINATION share/man/man1)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/pursuitlab.bash" DESTINATION share/bash-completion/completions RENAME pursuitlab)

if(APPLE)
    return()
endif()

install(FILES org.pursuitlab.PursuitLab.desktop DESTINATION share/applications)
install(FILES org.pursuitlab.PursuitLab.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES org.pursuitlab.PursuitLab.metainfo.xml DESTINATION share/metainfo)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pursuitlab)
set(CPACK_PACKAGE_CONTACT "Pursuit Lab maintainers <maintainers@pursuitlab.example>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for teaching numerical methods through chases")
set(CPACK_PACKAGE_DESCRIPTION
"Pursuit Lab runs Runge-Kutta and multistep schemes on pursuit problems and
shows their paths, errors, orders and stability, one step at a time if need
be. It has lectures, guided labs, figures for print and a command line.

The headers and CMake files for building plugins are included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian_policy.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what is loaded or run on demand.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-stix")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, libqt6svg6, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, qt6-base-dev")
include(CPack)
