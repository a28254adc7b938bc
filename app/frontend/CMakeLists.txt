reef_library(console
    SOURCES console.c game_cards.c keyboard.c legend.c notices.c overlay.c pads.c screens.c
    USES cabinet decor gfx_display PkgConfig::sdl)
