add_subdirectory(sdk)

add_library(pursuitlab_core STATIC)
add_library(pursuitlab_core_light OBJECT)
compile_folders(pursuitlab_core HEADERS core_headers
                FOLDERS base table figure formula solve batch registry experiment study plots)
compile_folders(pursuitlab_core_light HEADERS core_headers LIGHT FOLDERS scheme inspect lab conformance)
target_sources(pursuitlab_core PRIVATE $<TARGET_OBJECTS:pursuitlab_core_light>)
foreach(target IN ITEMS pursuitlab_core pursuitlab_core_light)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC PursuitLab::Sdk
                                    PRIVATE Eigen3::Eigen PkgConfig::muparser tomlplusplus::tomlplusplus)
endforeach()

set(resource_dir "${PROJECT_SOURCE_DIR}/resources")
file(GLOB resources CONFIGURE_DEPENDS "${resource_dir}/*/*.toml")
qt_add_resources(pursuitlab_core bundled PREFIX / BASE "${resource_dir}" FILES ${resources})
