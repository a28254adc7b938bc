reef_library(crypto_host
    SOURCES fetch.c host.c admin_job.c admin_client.c upload.c
    USES base link crypto_protocol PkgConfig::sodium)
