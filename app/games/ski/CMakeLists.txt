reef_game_code(
    SOURCES run_over.c descent.c rules.c schema.c hud.c draw_cards.c draw_slope.c presentation.c bot.c
            layout.c world.c segment.c ski.c sky.c slope.c stream.c level_source.c)

reef_game_files(data data/*.ini)
reef_game_files(courses courses/*.course)
reef_game_files(effects effects/*.fx)
