reef_library(game_ski
    SOURCES aftermath.c descent.c rules.c display.c draw_cards.c draw_slope.c looks.c pilot.c
            places.c race.c segment.c ski.c sky.c slope.c stream.c supplier.c
    USES game_data game_lanes particles)

reef_demo_copy(ski/data data/*.ini)
reef_demo_copy(ski/courses courses/*.course)
reef_demo_copy(ski/effects effects/*.fx)
