reef_library(money SOURCES ledger.c USES faults settings)
