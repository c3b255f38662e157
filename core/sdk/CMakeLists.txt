add_library(pursuitlab_sdk INTERFACE)
add_library(PursuitLab::Sdk ALIAS pursuitlab_sdk)
target_include_directories(pursuitlab_sdk INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>" $<INSTALL_INTERFACE:include>)
target_link_libraries(pursuitlab_sdk INTERFACE Qt6::Core)
target_compile_features(pursuitlab_sdk INTERFACE cxx_std_20)
# Fused multiply-adds would make a run's last bits depend on the processor.
target_compile_options(pursuitlab_sdk INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>")
# A square root that need not set errno is one instruction, and wide.h keeps clear of what -Wpsabi warns of.
target_compile_options(pursuitlab_sdk INTERFACE "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fno-math-errno;-Wno-psabi>")

include(PursuitLabPlugin.cmake)

include(CMakePackageConfigHelpers)
configure_file(PursuitLabConfig.cmake.in PursuitLabConfig.cmake @ONLY)
write_basic_package_version_file(PursuitLabConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
set_target_properties(pursuitlab_sdk PROPERTIES EXPORT_NAME Sdk)
install(TARGETS pursuitlab_sdk EXPORT PursuitLabTargets)
install(DIRECTORY include/pursuitlab DESTINATION include)
install(EXPORT PursuitLabTargets NAMESPACE PursuitLab:: DESTINATION lib/cmake/PursuitLab)
install(FILES PursuitLabPlugin.cmake
              "${CMAKE_CURRENT_BINARY_DIR}/PursuitLabConfig.cmake" "${CMAKE_CURRENT_BINARY_DIR}/PursuitLabConfigVersion.cmake"
        DESTINATION lib/cmake/PursuitLab)
