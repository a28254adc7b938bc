reef_library(money SOURCES audits.c command.c ledger.c readings.c till.c USES faults settings)
