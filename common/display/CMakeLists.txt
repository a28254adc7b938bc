reef_library(gfx_display
    SOURCES display.c fit.c painter.c screen_cpu.c screen_gpu.c screen_software.c
    USES gfx_raster PkgConfig::sdl)
