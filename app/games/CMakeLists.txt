reef_library(game_api SOURCES game.c table.c USES base gfx)
reef_library(game_data SOURCES data.c USES game_api pack_format particles)

add_subdirectory(fishing)
