option(PURSUITLAB_FUZZ "Link the libFuzzer targets, which needs clang" OFF)

set(CMAKE_UNITY_BUILD OFF) # each fuzzer has the same entry point
set(root "${PROJECT_SOURCE_DIR}")
file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
if(NOT PURSUITLAB_FUZZ)
    # Compiled all the same, so that they are linted and keep up with the code.
    add_library(fuzzers OBJECT ${fuzzers})
    target_link_libraries(fuzzers PRIVATE pursuitlab_output)
    reuse_headers(fuzzers light_headers)
    return()
endif()

# Only the parsers' folders are instrumented. Each is compiled again, and takes the place of its unit in the libraries.
function(add_fuzzer name)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    list(TRANSFORM ARGN PREPEND "${root}/")
    add_folders(${name}_fuzzer ${ARGN})
    set_target_properties(${name}_fuzzer PROPERTIES UNITY_BUILD ON)
    set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=undefined)
    target_compile_options(${name}_fuzzer PRIVATE ${checks} -g1)
    target_link_options(${name}_fuzzer PRIVATE ${checks})
    target_link_libraries(${name}_fuzzer PRIVATE pursuitlab_output pursuitlab_terrain tomlplusplus::tomlplusplus)
endfunction()

add_fuzzer(formula core/formula core/settings core/lab)
add_fuzzer(equations core/formula core/equations)
add_fuzzer(toml core/base core/settings core/experiment core/lab)
add_fuzzer(tex core/tex core/figure)
add_fuzzer(track core/base core/table)
add_fuzzer(map plugins/common/terrain)
add_fuzzer(figure app/export)
add_dependencies(map_fuzzer pursuitlab_gdal)
add_dependencies(toml_fuzzer ${compiled_plugins})
