reef_library(console
    SOURCES console.c keyboard.c legend.c pads.c screens.c
    USES cabinet gfx_display PkgConfig::sdl)
