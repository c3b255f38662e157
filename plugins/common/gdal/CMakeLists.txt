# GDAL brings a hundred libraries with it, so only this module links to it. terrain/map_file.cpp loads it on demand.
find_package(GDAL 3.4 REQUIRED)

add_library(pursuitlab_gdal MODULE)
compile_folders(pursuitlab_gdal HEADERS core_headers FOLDERS .)
target_link_libraries(pursuitlab_gdal PRIVATE pursuitlab_terrain GDAL::GDAL)
set_target_properties(pursuitlab_gdal PROPERTIES
    PREFIX "" OUTPUT_NAME gdal-maps LIBRARY_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/lib/pursuitlab>")
install(TARGETS pursuitlab_gdal DESTINATION lib/pursuitlab)
