reef_library(test_scene SOURCES scene.c USES gfx_raster test_support)

reef_test(draw_list USES test_scene)
reef_test(raster USES test_scene)
reef_test(font USES gfx_fonts test_scene)
reef_test(display USES gfx_display gfx_fonts test_scene)
reef_test(kms_mode USES gfx_kms)
