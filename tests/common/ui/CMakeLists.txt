reef_test(widgets USES ui gfx_raster)
