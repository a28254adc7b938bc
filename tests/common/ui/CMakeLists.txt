reef_test(documents USES ui_documents)
reef_test(widgets USES ui gfx_raster)
