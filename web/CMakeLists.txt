# Links the program for the browser, and gathers it with the page's files. `pursuitlab site` makes a site of those.

qt_add_executable(pursuitlab)
compile_folders(pursuitlab HEADERS widget_headers FOLDERS ../app/browser)
target_link_libraries(pursuitlab PRIVATE pursuitlab_window linked_plugins)

# The page has a file system of its own, where the program's folder is laid out as on a desktop.
set(own_folder "${PROJECT_BINARY_DIR}/lib/pursuitlab")
file(GLOB catalogues "${PROJECT_SOURCE_DIR}/translations/*.ts")
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE ".*_([a-z]+)\\.ts" "qtbase_\\1.qm" name "${catalogue}")
    configure_file("${QT_HOST_PATH}/share/qt6/translations/${name}" "${own_folder}/translations/${name}" COPYONLY)
endforeach()
file(GLOB_RECURSE embedded "${own_folder}/*")
set_target_properties(pursuitlab PROPERTIES
    LINK_DEPENDS "${embedded}"
    QT_WASM_EXPORT_NAME createProgram
    QT_WASM_EXTRA_EXPORTED_METHODS stackSave,stackRestore
    QT_WASM_MAXIMUM_MEMORY 2GB)
target_link_options(pursuitlab PRIVATE
    "SHELL:--embed-file ${own_folder}@/lib/pursuitlab" -sENVIRONMENT=web -sEXPORT_ES6 -sINVOKE_RUN=0
    -sDYNAMIC_EXECUTION=0 -sABORTING_MALLOC=0)

# Hosts need not compress, so the WebAssembly is packed here. The ending .gz would make some of them unpack it.
set(packed "${CMAKE_CURRENT_BINARY_DIR}/pursuitlab.bin")
add_custom_command(OUTPUT "${packed}" DEPENDS pursuitlab
                   COMMAND gzip -9nc "${PROJECT_BINARY_DIR}/bin/pursuitlab.wasm" > "${packed}")
add_custom_target(packed_program ALL DEPENDS "${packed}")

install(CODE "file(REMOVE_RECURSE \"\${CMAKE_INSTALL_PREFIX}/lib/pursuitlab/web\")" COMPONENT web)
install(DIRECTORY page/ DESTINATION lib/pursuitlab/web COMPONENT web PATTERN *.d.ts EXCLUDE)
install(FILES "${packed}" "${PROJECT_BINARY_DIR}/bin/pursuitlab.js" DESTINATION lib/pursuitlab/web COMPONENT web)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION lib/pursuitlab/web RENAME gpl-3.txt COMPONENT web)
install(FILES "${PROJECT_SOURCE_DIR}/resources/packaging/org.pursuitlab.PursuitLab.svg"
        DESTINATION lib/pursuitlab/web RENAME icon.svg COMPONENT web)
