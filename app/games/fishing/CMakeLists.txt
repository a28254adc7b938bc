reef_library(game_fishing
    SOURCES bot.c bullets.c burn_in.c design.c draw_panels.c draw_prizes.c draw_signs.c draw_water.c
            fishing.c gunner.c looks.c rules.c shoal.c spawner.c
    USES game_api game_data particles paths)

reef_demo_copy(fishing/data data/*.ini)
reef_demo_copy(fishing/paths ${PROJECT_SOURCE_DIR}/paths/library/*.path)
reef_demo_copy(fishing/effects ${PROJECT_SOURCE_DIR}/particles/effects/*.fx)
