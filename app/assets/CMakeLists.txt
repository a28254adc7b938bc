reef_library(loader
    SOURCES group_load.c loader.c remote_pack.c
    USES base crypto_host crypto_sim pack_format)
reef_library(slots SOURCES slots.c USES audio loader)
