reef_library(game_ski
    SOURCES run_over.c descent.c rules.c hud.c draw_cards.c draw_slope.c presentation.c bot.c
            layout.c world.c segment.c ski.c sky.c slope.c stream.c level_source.c
    USES game_data game_lanes particles)

reef_demo_copy(ski/data data/*.ini)
reef_demo_copy(ski/courses courses/*.course)
reef_demo_copy(ski/effects effects/*.fx)
