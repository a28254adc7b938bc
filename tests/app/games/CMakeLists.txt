reef_library(test_parlour SOURCES parlour.c USES game_api gfx_fonts pack_format test_support)
add_dependencies(test_parlour demo_pack)

reef_test(game_api USES game_api)
reef_test(fishing_data USES game_fishing gfx_image test_parlour RUNS reefcade-pack)
reef_test(fishing_seat USES game_fishing test_parlour)
reef_test(fishing_sea USES game_fishing test_parlour)
reef_test(fishing_looks USES game_fishing gfx_raster test_parlour)
