reef_library(gfx_render SOURCES cpu.c fit.c USES gfx_raster)
reef_library(gfx_render_sdl SOURCES gpu.c sdl_context.c sdl_software.c USES gfx_render PkgConfig::sdl)
