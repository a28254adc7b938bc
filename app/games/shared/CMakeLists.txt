reef_library(game_api SOURCES game.c ranking.c table.c USES base gfx i18n)
reef_library(game_data SOURCES data.c USES game_api pack_format particles)
reef_library(game_lanes SOURCES easel.c lanes.c offer.c placards.c USES game_api)
reef_library(decor SOURCES decor.c USES game_api)
