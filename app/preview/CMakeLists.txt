reef_library(preview SOURCES preview.c USES game_fishing gfx_fonts pack_format)
