reef_library(loader
    SOURCES cache.c group_load.c inspection.c loader.c remote_pack.c
    USES base crypto_checks crypto_host crypto_sim pack_format)
reef_library(group_checks SOURCES group_checks.c USES pack_format)

add_subdirectory(reload)
