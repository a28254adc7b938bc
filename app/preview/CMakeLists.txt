reef_library(preview SOURCES game_still.c preview.c preview_view.c
    USES game_fishing games gfx_fonts pack_format theme ui words)
