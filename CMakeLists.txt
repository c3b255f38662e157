cmake_minimum_required(VERSION 3.22)
project(PursuitLab VERSION 1.1.0 LANGUAGES CXX)

option(PURSUITLAB_WERROR "Treat compiler warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A generator expression keeps Visual Studio and Xcode from adding a folder for the configuration.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
set(PURSUITLAB_PLUGIN_DIR "${PROJECT_BINARY_DIR}/lib/pursuitlab/plugins")
# An installed program still finds libraries that are outside the system's folders, such as a Qt of one's own.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts LinguistTools)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(tomlplusplus REQUIRED)
find_package(GIF 5.1 REQUIRED)
if(EMSCRIPTEN)
    find_package(Qt6 REQUIRED COMPONENTS ZlibPrivate)
    add_library(ZLIB::ZLIB INTERFACE IMPORTED)
    target_link_libraries(ZLIB::ZLIB INTERFACE Qt6::ZlibPrivate)
else()
    find_package(ZLIB REQUIRED)
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${PURSUITLAB_WERROR}>:/WX>)
else()
    # -Wshadow makes GCC take a third longer, so it is left to the strict build.
    add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers
                        "$<$<BOOL:${PURSUITLAB_WERROR}>:-Werror;-Wshadow>")
endif()

include(cmake/QuickBuild.cmake)
add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(resources/fonts)
add_subdirectory(app)
if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()
add_subdirectory(translations)

# The program is no use without its plugins, though it links to none.
add_dependencies(pursuitlab ${compiled_plugins})
add_subdirectory(resources/packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/install)
endif()
