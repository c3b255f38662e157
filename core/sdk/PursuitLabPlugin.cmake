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
    # moc embeds plugin.json, but Ninja would notice its new output only in the build after. A changed flag it sees at once.
    list(TRANSFORM ARG_SOURCES REPLACE "[^/]+$" plugin.json OUTPUT_VARIABLE beside_sources)
    file(GLOB metadata plugin.json ${beside_sources})
    foreach(file IN LISTS metadata)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
        file(SHA256 "${file}" checksum)
        target_compile_definitions(${target} PRIVATE PURSUITLAB_METADATA_${checksum})
    endforeach()
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON
        PREFIX ""
        OUTPUT_NAME "${id}"
        CXX_VISIBILITY_PRESET hidden
        LIBRARY_OUTPUT_DIRECTORY "$<1:${PURSUITLAB_PLUGIN_DIR}>")
endfunction()
