reef_library(gfx_display SOURCES file.c screen.c window.c window_surfaces.c USES gfx_render_sdl)
