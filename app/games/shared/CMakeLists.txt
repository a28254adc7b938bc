reef_library(game_api SOURCES game.c ranking.c table.c USES base gfx i18n)
reef_library(game_data SOURCES data.c USES game_api pack_format particles)
reef_library(game_lanes SOURCES transform.c lanes.c offer.c lane_ui.c USES game_api)
reef_library(decor SOURCES decor.c USES game_api)
