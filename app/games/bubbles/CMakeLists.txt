reef_library(game_bubbles
    SOURCES board.c bubbles.c draw_board.c draw_launcher.c draw_messages.c draw_header.c
            draw_attract.c world.c trajectory.c level.c lobby.c match.c presentation.c rules.c
            round.c rows.c solver.c sounds.c
    USES game_data game_lanes particles PkgConfig::jansson)

reef_demo_copy(bubbles/data data/*.ini)
reef_demo_copy(bubbles/data/levels data/levels/*.json)
reef_demo_copy(bubbles/effects effects/*.fx)
