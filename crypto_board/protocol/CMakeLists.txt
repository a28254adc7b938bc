reef_library(crypto_protocol
    SOURCES message.c party.c permit.c provision.c session.c
    USES base link pack_format PkgConfig::sodium)
