reef_game_code(SOURCES trial.c)
reef_game_files(data data/*.ini)
reef_game_drawings(art art/*.svg)
