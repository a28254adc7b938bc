reef_library(preview SOURCES game_still.c live_game.c preview.c preview_view.c rehearsal.c scene_reel.c
    USES audio game_fishing games gfx_fonts pack_format theme ui words)
