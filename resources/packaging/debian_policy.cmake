# CPack runs this on the staged tree, to make it what Debian's policy asks for.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(documents "${share}/doc/pursuitlab")

file(REMOVE "${documents}/LICENSE")
file(REMOVE_RECURSE "${share}/../lib/pursuitlab/fonts") # the package depends on the system's
file(COPY "${CMAKE_CURRENT_LIST_DIR}/copyright" DESTINATION "${documents}")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog"
     "pursuitlab (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Pursuit Lab ${CPACK_PACKAGE_VERSION}.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9n "${documents}/changelog" "${share}/man/man1/pursuitlab.1" COMMAND_ERROR_IS_FATAL ANY)
