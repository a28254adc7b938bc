# reef_install_program(NAME SUMMARY COMPONENT) installs a program, with a man page that is made from
# its --help and so cannot go stale.

find_program(HELP2MAN help2man REQUIRED)
add_custom_target(manuals)

function(reef_install_program name summary component)
    set(page ${PROJECT_BINARY_DIR}/man/${name}.1)
    set(markup ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/manual.sed)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/man)
    add_custom_command(OUTPUT ${page} DEPENDS ${name} ${markup}
        COMMAND ${HELP2MAN} --no-info --locale=C.UTF-8 "--name=${summary}" --source=Reefcade
                "--help-option=--help | sed -f '${markup}'"
                --output=${page} $<TARGET_FILE:${name}>
        VERBATIM)
    add_custom_target(${name}_manual ALL DEPENDS ${page})
    add_dependencies(manuals ${name}_manual)
    install(TARGETS ${name} DESTINATION bin COMPONENT ${component})
    install(FILES ${page} DESTINATION share/man/man1 COMPONENT ${component})
endfunction()
