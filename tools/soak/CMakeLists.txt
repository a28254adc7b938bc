reef_library(soak
    SOURCES audit.c gauge.c injection.c operator.c simulation.c soak.c verdict.c
    USES frontend gfx_fonts)
add_dependencies(soak demo_pack)
reef_program(reefcade-soak SOURCES main.c USES soak)
