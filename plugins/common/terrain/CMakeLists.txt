find_package(TIFF 4.5 REQUIRED)

add_library(pursuitlab_terrain STATIC
    ascii_grid.cpp backdrop.cpp frontier.cpp geotiff.cpp island.cpp land.cpp large_pages.cpp ledger.cpp map.cpp
    map_file.cpp moving_ai.cpp png_map.cpp route_search.cpp walker.cpp)
target_include_directories(pursuitlab_terrain PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(pursuitlab_terrain PUBLIC PursuitLab::Sdk PRIVATE TIFF::TIFF Qt6::Gui)
set_target_properties(pursuitlab_terrain PROPERTIES CXX_VISIBILITY_PRESET hidden)
