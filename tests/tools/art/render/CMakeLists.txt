reef_test(art_render USES gfx_image RUNS art_render)
