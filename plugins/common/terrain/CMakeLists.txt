find_package(TIFF 4.5 REQUIRED)

add_library(pursuitlab_terrain STATIC)
compile_folders(pursuitlab_terrain HEADERS core_headers FOLDERS .)
target_include_directories(pursuitlab_terrain PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(pursuitlab_terrain PUBLIC PursuitLab::Sdk PRIVATE TIFF::TIFF Qt6::Gui)
