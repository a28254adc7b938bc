reef_game_code(
    SOURCES bot.c descent.c draw_cards.c draw_slope.c hud.c layout.c level_source.c presentation.c
            rules.c run.c run_over.c schema.c segment.c ski.c sky.c slope.c solver.c lights.c sounds.c
            stream.c world.c)

reef_game_files(data data/*.ini)
reef_game_files(courses courses/*.course)
reef_game_files(effects effects/*.fx)
