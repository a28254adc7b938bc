# reef_install_program(NAME SUMMARY COMPONENT) installs a program, with a man page that is made from
# its --help and so cannot go stale.

add_custom_target(manuals)

function(reef_install_program name summary component)
    set(page ${PROJECT_BINARY_DIR}/man/${name}.1)
    set(maker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/manual)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
    add_custom_command(OUTPUT ${page} DEPENDS ${name} ${maker}
        COMMAND ${maker} $<TARGET_FILE:${name}> ${summary} ${page} VERBATIM)
    add_custom_target(${name}_manual ALL DEPENDS ${page})
    add_dependencies(manuals ${name}_manual)
    install(TARGETS ${name} DESTINATION bin COMPONENT ${component})
    install(FILES ${page} DESTINATION share/man/man1 COMPONENT ${component})
endfunction()
