reef_library(crypto_host
    SOURCES fetch.c host.c job.c service.c upload.c
    USES base link crypto_protocol PkgConfig::sodium)
