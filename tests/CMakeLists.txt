find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
add_subdirectory(plugins)

add_library(pursuitlab_test_support STATIC)
compile_folders(pursuitlab_test_support HEADERS widget_headers FOLDERS support)
target_link_libraries(pursuitlab_test_support PUBLIC pursuitlab_core Qt6::Test Qt6::Widgets)
target_compile_definitions(pursuitlab_test_support PUBLIC
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    PROGRAM="$<TARGET_FILE:pursuitlab>"
    BROKEN_PLUGIN_DIR="${CMAKE_CURRENT_BINARY_DIR}/plugins/lib")

set(patience 600)
if(CMAKE_CXX_FLAGS MATCHES sanitize)
    set(patience 1800)
endif()

# A folder is one executable, since linking is slow, and each *_test.cpp in it is one CTest test.
function(add_suite folder)
    add_executable(${folder}_tests)
    compile_folders(${folder}_tests HEADERS widget_headers FOLDERS ${folder})
    target_link_libraries(${folder}_tests PRIVATE pursuitlab_test_support ${ARGN})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    add_dependencies(${folder}_tests ${compiled_plugins})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${patience})
    endforeach()
endfunction()

add_suite(unit pursuitlab_output pursuitlab_terrain Eigen3::Eigen)
add_dependencies(unit_tests plugin_extended)
add_suite(conformance pursuitlab_terrain)
add_suite(cli pursuitlab_output)
target_compile_definitions(cli_tests PRIVATE UPDATE_TRANSLATIONS="$<TARGET_FILE:update_translations>")
add_dependencies(cli_tests update_translations)
add_suite(gui pursuitlab_window)
add_suite(threads pursuitlab_output)
add_suite(compat pursuitlab_output)
foreach(folder IN ITEMS cli gui compat)
    add_dependencies(${folder}_tests pursuitlab)
endforeach()
add_subdirectory(compat)

add_subdirectory(windows)
add_subdirectory(benchmarks)
add_subdirectory(fuzz)
