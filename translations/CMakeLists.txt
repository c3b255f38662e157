# `cmake --build build --target translations` brings the .ts files up to date with the sources.
add_executable(update_translations update_translations.cpp)
target_link_libraries(update_translations PRIVATE pursuitlab_core)
target_compile_options(update_translations PRIVATE ${least_optimisation})
target_compile_definitions(update_translations PRIVATE
    SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LUPDATE="$<TARGET_FILE:Qt6::lupdate>")

file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
add_custom_target(translations COMMAND update_translations ${catalogues} VERBATIM)
