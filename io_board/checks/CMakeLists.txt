reef_library(io_checks
    SOURCES findings.c outputs.c payout.c pulses.c selftest.c switches.c tester.c
    USES io_host)
