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

# Only the parsers are instrumented. They are compiled again, and take the place of their copies in the libraries.
function(add_fuzzer name)
    list(TRANSFORM ARGN PREPEND "${root}/")
    file(GLOB parsers ${ARGN})
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp ${parsers})
    set(checks -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=undefined)
    target_compile_options(${name}_fuzzer PRIVATE ${checks} -g1)
    target_link_options(${name}_fuzzer PRIVATE ${checks})
    target_link_libraries(${name}_fuzzer PRIVATE pursuitlab_output pursuitlab_terrain tomlplusplus::tomlplusplus)
endfunction()

add_fuzzer(formula core/formula/*.cpp core/lab/expression.cpp core/lab/typed_answer.cpp core/experiment/values.cpp)
add_fuzzer(equations core/formula/*.cpp core/equations/*.cpp core/figure/math_box.cpp)
add_fuzzer(toml core/base/files.cpp core/experiment/*.cpp core/scheme/scheme.cpp core/lab/lab_file.cpp
           core/lab/sheet.cpp core/lab/submission.cpp)
add_fuzzer(track core/base/files.cpp core/base/numbers.cpp core/table/*.cpp)
add_fuzzer(map plugins/common/terrain/*map*.cpp plugins/common/terrain/moving_ai.cpp)
add_dependencies(map_fuzzer pursuitlab_gdal)
add_fuzzer(figure app/export/document_html.cpp app/export/pdf.cpp app/export/png.cpp app/export/svg.cpp)
add_dependencies(toml_fuzzer ${compiled_plugins})
