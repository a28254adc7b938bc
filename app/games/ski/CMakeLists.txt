reef_game_code(
    SOURCES bot.c descent.c draw_cards.c draw_race.c draw_slope.c ghost.c hud.c layout.c level_source.c
            lights.c line.c marshal.c presentation.c race.c rules.c run.c run_over.c schema.c segment.c
            ski.c sky.c slope.c solver.c sounds.c stream.c terrain.c world.c)

reef_game_files(data data/*.ini)
reef_game_files(courses courses/*.course)
reef_game_files(effects effects/*.fx)
