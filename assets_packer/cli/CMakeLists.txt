reef_library(pack_commands SOURCES commands.c extract.c list.c list_json.c
    USES base gfx_image pack_format pack_import project_build PkgConfig::jansson)
