reef_library(console
    SOURCES console.c decor.c keyboard.c legend.c notices.c overlay.c pads.c screens.c
    USES cabinet gfx_display PkgConfig::sdl)
