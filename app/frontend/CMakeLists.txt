reef_library(frontend
    SOURCES frame_graph.c frontend.c game_cards.c legend.c notices.c pacer.c panel_lights.c
            sample_screens.c score_cards.c screens.c
    USES cabinet decor gfx_kms PkgConfig::sdl)
