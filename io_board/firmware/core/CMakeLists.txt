reef_library(io_core
    SOURCES coin.c controls.c core.c dispenser.c journal.c meter.c retained.c comms.c
    USES io_protocol)
