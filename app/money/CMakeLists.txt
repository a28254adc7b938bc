reef_library(money SOURCES command.c ledger.c till.c USES faults settings)
