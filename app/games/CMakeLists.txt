reef_library(game_api SOURCES game.c table.c USES base gfx)
