reef_library(crypto_checks SOURCES findings.c scan.c selftest.c USES crypto_host)
