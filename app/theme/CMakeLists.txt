# Without the fonts' loader, which the packer has no use for.
reef_library(theme_data SOURCES check.c player_words.c schema.c USES game_shared games gfx_font_check words)
reef_library(theme SOURCES theme.c USES gfx_fonts theme_data)

reef_demo_copy(cabinet/data ${CMAKE_CURRENT_SOURCE_DIR}/data/*.ini)
