add_subdirectory(sdk)

add_library(pursuitlab_core STATIC $<TARGET_OBJECTS:core_light>)
add_library(core_light OBJECT)
compile_folders(pursuitlab_core HEADERS core_headers FOLDERS base figure formula scheme solve batch identify)
compile_folders(core_light HEADERS light_headers
                FOLDERS tex table equations written settings registry experiment study inspect plots lab conformance)

# Nothing names a family, so a linker would leave it out of a static library. Its objects go to each program directly.
add_library(core_families OBJECT)
compile_folders(core_families HEADERS core_headers FOLDERS families)
target_link_libraries(pursuitlab_core INTERFACE $<TARGET_OBJECTS:core_families>)
add_dependencies(pursuitlab_core core_families)

foreach(target IN ITEMS pursuitlab_core core_light core_families)
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC PursuitLab::Sdk
                                    PRIVATE Eigen3::Eigen tomlplusplus::tomlplusplus)
endforeach()

set(resource_dir "${PROJECT_SOURCE_DIR}/resources")
file(GLOB resources CONFIGURE_DEPENDS "${resource_dir}/*/*.toml")
qt_add_resources(pursuitlab_core bundled PREFIX / BASE "${resource_dir}" FILES ${resources})
