add_library(pursuitlab_terrain STATIC)
compile_folders(pursuitlab_terrain HEADERS core_headers FOLDERS .)
# The search is compiled for each width of lanes with all that it calls inlined, so it must not see the rest's code.
set_source_files_properties(route_search.cpp PROPERTIES UNITY_GROUP search)
target_include_directories(pursuitlab_terrain PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(pursuitlab_terrain PUBLIC PursuitLab::Sdk)

# Saved experiments name these maps, so their cells must never change.
file(GLOB maps CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/maps/*.plmap")
qt_add_resources(pursuitlab_terrain maps PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${maps})
