reef_library(preview SOURCES preview.c preview_view.c USES game_fishing gfx_fonts pack_format ui words)
