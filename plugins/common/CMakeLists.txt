add_library(pursuitlab_chase STATIC)
compile_folders(pursuitlab_chase HEADERS core_headers FOLDERS .)
target_include_directories(pursuitlab_chase PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(pursuitlab_chase PUBLIC PursuitLab::Sdk Eigen3::Eigen)
