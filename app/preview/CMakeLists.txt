reef_library(preview SOURCES preview.c stagehand.c USES game_fishing gfx_fonts pack_format ui)
