reef_library(crypto_sim SOURCES sim.c USES base link crypto_device pack_format PkgConfig::sodium)
