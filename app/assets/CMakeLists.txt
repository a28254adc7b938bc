reef_library(loader
    SOURCES cache.c group_load.c inspection.c loader.c remote_pack.c
    USES base crypto_checks crypto_host crypto_sim pack_format)
reef_library(slots SOURCES slots.c USES audio content loader)
reef_library(content
    SOURCES content.c loose.c loose_admit.c loose_files.c piece.c shelf.c spotlight.c
    USES audio game_api pack_import paths)
