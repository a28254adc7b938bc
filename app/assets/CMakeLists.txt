reef_library(loader
    SOURCES cache.c group_load.c loader.c remote_pack.c
    USES base crypto_host crypto_sim pack_format)
reef_library(slots SOURCES slots.c USES audio loader)
