reef_library(test_parlour SOURCES parlour.c USES game_api gfx_fonts pack_format test_support)
add_dependencies(test_parlour demo_pack)
