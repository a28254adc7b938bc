reef_program(reefcade-bench
    SOURCES boot.c frames.c games.c link.c main.c play.c results.c scenes.c supply.c ticks.c
            window.c x_server.c
    USES cabinet game_fishing gfx_display gfx_fonts slots PkgConfig::jansson)
add_dependencies(reefcade-bench demo_pack)
