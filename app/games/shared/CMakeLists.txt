# What the cabinet needs as well.
reef_library(game_api SOURCES game.c looks.c strikes.c table.c USES base gfx i18n)
reef_library(decor SOURCES decor.c USES game_api)

# What every game may use.
reef_library(game_shared 
    SOURCES data.c data_ini.c data_json.c data_value.c lane_row.c lane_seats.c lane_ui.c lanes.c offer.c ranking.c
            seat_ui.c start.c transform.c
    USES game_api pack_format particles PkgConfig::jansson)
reef_words(lanes words)
