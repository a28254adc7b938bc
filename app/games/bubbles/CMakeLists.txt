reef_library(game_bubbles
    SOURCES board.c bubbles.c draw_board.c draw_launcher.c draw_messages.c draw_roof.c
            draw_vacancy.c festival.c flight.c level.c lobby.c match.c pageant.c programme.c
            round.c rows.c solver.c voice.c
    USES game_data game_lanes particles PkgConfig::jansson)

reef_demo_copy(bubbles/data data/*.ini)
reef_demo_copy(bubbles/data/levels data/levels/*.json)
reef_demo_copy(bubbles/effects effects/*.fx)
