# Real plugins with real faults. The registry must refuse those in lib.
set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}/lib")
add_compile_options(${least_optimisation})
foreach(folder IN ITEMS bad-tableau from-the-future misspelt no-code no-interface old-sdk taken-id unsound-preset wrong-iid)
    add_subdirectory(${folder})
endforeach()
# Elsewhere a library with a missing symbol does not link.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    add_subdirectory(missing-symbol)
endif()

# These load, and then misbehave as sabotage.h describes.
set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}/lib/faulty")
foreach(folder IN ITEMS faulty-chase faulty-search faulty-scheme)
    add_subdirectory(${folder})
    target_include_directories(plugin_${folder} PRIVATE "${PROJECT_SOURCE_DIR}")
endforeach()

# This one is sound, and declares keys that the solver has too.
set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}/lib/own-keys")
add_subdirectory(own-keys)

# The install test builds the tutorial as its readers do. Here it meets the project's warnings, linter and window.
set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}/lib/tutorial")
pursuitlab_add_plugin(hawk SOURCES "${PROJECT_SOURCE_DIR}/tutorial/hawk/hawk.cpp")

set(PURSUITLAB_PLUGIN_DIR "${CMAKE_CURRENT_BINARY_DIR}/lib/extensions")
add_subdirectory(extended)
