reef_library(crypto_protocol
    SOURCES errand.c message.c papers.c party.c permit.c provision.c session.c status.c
    USES base link pack_format PkgConfig::sodium)
