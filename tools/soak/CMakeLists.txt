reef_library(soak
    SOURCES audit.c gauge.c mishaps.c soak.c venue.c verdict.c visits.c
    USES frontend gfx_fonts)
add_dependencies(soak demo_pack)
reef_program(reefcade-soak SOURCES main.c USES soak)
