reef_library(pack_commands SOURCES commands.c list.c USES base pack_format pack_import)
