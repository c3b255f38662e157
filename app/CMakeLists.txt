if(EMSCRIPTEN)
    set(platform browser)
    set(zip_library Qt6::CorePrivate)
else()
    set(platform desktop)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(LibZip REQUIRED IMPORTED_TARGET GLOBAL libzip)
    set(zip_library PkgConfig::LibZip)
endif()

add_library(pursuitlab_output STATIC)
compile_folders(pursuitlab_output HEADERS light_headers FOLDERS render export marking marking/${platform})
set_source_files_properties(marking/${platform}/zip.cpp PROPERTIES UNITY_GROUP marking)
target_link_libraries(pursuitlab_output PUBLIC pursuitlab_core Qt6::Gui PRIVATE GIF::GIF ${zip_library} ZLIB::ZLIB)
target_compile_definitions(pursuitlab_output PUBLIC PURSUITLAB_VERSION="${PROJECT_VERSION}")

add_library(pursuitlab_window STATIC)
compile_folders(pursuitlab_window HEADERS widget_headers FOLDERS platform/${platform} views forms lecture lab compose shell)
# These few share a unit with the next folder, since each unit costs seconds.
file(GLOB platform_sources platform/${platform}/*.cpp)
set_source_files_properties(${platform_sources} PROPERTIES UNITY_GROUP lab)
target_link_libraries(pursuitlab_window PUBLIC pursuitlab_output Qt6::Widgets PRIVATE Qt6::Charts)
moc_folders(pursuitlab_window views forms lecture lab compose shell)

file(GLOB catalogues CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_lrelease(pursuitlab_window TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent -nounfinished)
qt_add_resources(pursuitlab_window translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})

if(EMSCRIPTEN)
    return() # web/ links the program
endif()

add_library(pursuitlab_commands OBJECT main.cpp)
compile_folders(pursuitlab_commands HEADERS widget_headers FOLDERS cli)
set_source_files_properties(main.cpp PROPERTIES UNITY_GROUP cli)
target_link_libraries(pursuitlab_commands PRIVATE pursuitlab_window)

add_executable(pursuitlab)
target_link_libraries(pursuitlab PRIVATE pursuitlab_commands pursuitlab_window)
