# The fonts that travel with the program are copied from the system's packages, into a folder for each family.
function(add_font family)
    foreach(name IN LISTS ARGN)
        file(GLOB_RECURSE found "/usr/share/fonts/${name}")
        if(found)
            list(GET found 0 path)
            configure_file("${path}" "${PROJECT_BINARY_DIR}/lib/pursuitlab/fonts/${family}/${name}" COPYONLY)
        elseif(CMAKE_CROSSCOMPILING)
            message(FATAL_ERROR "The font ${name} is not under /usr/share/fonts, and this build must take it along.")
        endif()
    endforeach()
endfunction()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/lib/pursuitlab/fonts")
add_font(STIXGeneral STIXGeneral-Regular.otf STIXGeneral-Italic.otf STIXGeneral-Bold.otf STIXGeneral-BoldItalic.otf)
if(EMSCRIPTEN) # Qt brings the rest of this family
    add_font("DejaVu Sans" DejaVuSans-Bold.ttf)
endif()
