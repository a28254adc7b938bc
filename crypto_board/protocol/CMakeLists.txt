reef_library(crypto_protocol
    SOURCES admin_message.c message.c permit_file.c identity_key.c permit.c provision.c secure_session.c status.c
    USES base link pack_format PkgConfig::sodium)
