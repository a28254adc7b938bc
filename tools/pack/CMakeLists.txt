reef_library(draft_check SOURCES draft_check.c USES data_checks pack_import)
reef_program(reefcade-pack SOURCES main.c USES draft_check pack_commands)
