# What keeps a first build short. Most of a small file's compile time goes on the headers of Qt and the standard library,
# so a folder is compiled as one unit, and those headers are precompiled. docs/CONTRIBUTING.md has the rules that follow.

option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# moc needs no library to be built first.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

# Full optimisation takes nearly twice as long as this, so it is kept for the code that long loops run through. A
# page is built once for many visitors, who have one slow thread each.
if(NOT MSVC AND NOT EMSCRIPTEN)
    set(light_optimisation $<$<NOT:$<CONFIG:Debug>>:-Og>)
endif()

# GCC then collects its garbage less often, at the cost of some memory. clang-tidy's build is not a unity one, and
# clang would not know the flag.
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(--param=ggc-min-heapsize=500000)
endif()
# CMake would mark the precompiled headers as the system's, which hides the warnings in our own.
set(CMAKE_PCH_PROLOGUE "")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache keep what uses a precompiled header. Its depend mode saves a run of the preprocessor.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 "${CCACHE}")
endif()

# Makes the target <name>, whose precompiled header other targets reuse. GCC optimises a file as its precompiled header
# was optimised, whatever the file's own flags say, so each level needs a header of its own.
function(add_precompiled_header name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "OPTIMISATION" "LIBRARIES;HEADERS")
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
    add_library(${name} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    target_link_libraries(${name} PRIVATE PursuitLab::Sdk ${ARG_LIBRARIES})
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_compile_options(${name} PRIVATE ${${ARG_OPTIMISATION}_optimisation})
    list(TRANSFORM ARG_HEADERS REPLACE ".+" "<\\0>")
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(core_headers
    algorithm array chrono cmath complex functional map memory mutex numbers numeric optional span variant vector
    QCoreApplication QDateTime QDir QHash QJsonArray QJsonObject QMap QRegularExpression QSet QVariant
    pursuitlab/extensions.h pursuitlab/lanes.h pursuitlab/scenario.h pursuitlab/scheme.h pursuitlab/wide.h)
add_precompiled_header(core_headers LIBRARIES Eigen3::Eigen HEADERS ${core_headers} Eigen/Core)
add_precompiled_header(light_headers OPTIMISATION light HEADERS ${core_headers} core/plots/views.h)
add_precompiled_header(widget_headers OPTIMISATION light LIBRARIES Qt6::Widgets HEADERS ${core_headers} core/plots/views.h
    QApplication QBoxLayout QCheckBox QComboBox QDialog QDialogButtonBox QFileDialog QFormLayout QKeyEvent QLabel QLineEdit
    QListWidget QMenu QPainter QPainterPath QPlainTextEdit QPushButton QScrollArea QSettings QTimer QToolButton)

# Gives <target> the precompiled header <headers>, and its optimisation.
function(reuse_headers target headers)
    target_precompile_headers(${target} REUSE_FROM ${headers})
    target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${headers},COMPILE_OPTIONS>)
endfunction()

# Gives <target> every source in the folders, one unit a folder.
function(add_folders target)
    foreach(folder IN LISTS ARGN)
        file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
        target_sources(${target} PRIVATE ${sources})
        string(MAKE_C_IDENTIFIER "${folder}" unit)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Both of those.
function(compile_folders target)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "HEADERS" "FOLDERS")
    add_folders(${target} ${ARG_FOLDERS})
    reuse_headers(${target} ${ARG_HEADERS})
endfunction()

# Runs moc on every header in the folders. AUTOMOC would have it read all of Qt's headers each time, which takes longer
# than compiling its output, and which plain signals do not need.
function(moc_folders target)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE patterns)
    file(GLOB headers CONFIGURE_DEPENDS ${patterns})
    qt_wrap_cpp(sources ${headers} OPTIONS --no-notes)
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP moc)
endfunction()
