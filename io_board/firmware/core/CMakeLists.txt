reef_library(io_core
    SOURCES coin.c comms.c controls.c core.c dispenser.c journal.c meter.c money.c notch.c pace.c
            payout.c retained.c seat_memory.c supply.c
    USES io_protocol)
