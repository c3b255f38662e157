# pursuitlab_add_plugin(<id> [SOURCES ...] [LIBRARIES ...])
#
# Makes the plugin <id> from the current folder's plugin.json, as the target plugin_<id>. It goes into
# PURSUITLAB_PLUGIN_DIR, or if that is not set into the current build folder. With SOURCES it is a shared library,
# or for a browser a static one. Without, it is only data, and is copied there as <id>/plugin.json.
function(pursuitlab_add_plugin id)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
    if(NOT PURSUITLAB_PLUGIN_DIR)
        set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    endif()
    set(target "plugin_${id}")
    if(NOT ARG_SOURCES)
        configure_file(plugin.json "${PURSUITLAB_PLUGIN_DIR}/${id}/plugin.json" COPYONLY)
        add_custom_target(${target})
        return()
    endif()
    if(EMSCRIPTEN)
        add_library(${target} STATIC ${ARG_SOURCES})
        target_compile_definitions(${target} PRIVATE QT_STATICPLUGIN)
    else()
        add_library(${target} MODULE ${ARG_SOURCES})
    endif()
    target_link_libraries(${target} PRIVATE PursuitLab::Sdk ${ARG_LIBRARIES})
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        PREFIX ""
        OUTPUT_NAME "${id}"
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PURSUITLAB_PLUGIN_DIR}>")
endfunction()
