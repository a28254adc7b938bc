reef_program(reefcade-notice SOURCES main.c USES gfx_fonts gfx_kms service words)
