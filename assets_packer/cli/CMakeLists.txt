reef_program(reefcade-pack SOURCES list.c main.c USES base pack_format pack_import)
