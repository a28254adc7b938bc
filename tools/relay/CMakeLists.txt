reef_program(relay SOURCES broadcast.c main.c network.c web.c
    USES relay_protocol PkgConfig::microhttpd)
set_target_properties(relay PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/reefcade)
add_dependencies(reefcade relay)
