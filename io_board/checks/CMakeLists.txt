reef_library(io_checks
    SOURCES device_check.c findings.c guide.c guide_report.c outputs.c payout.c pulses.c
            selftest.c switches.c tester.c
    USES io_host)
reef_library(io_stand_in SOURCES stand_in.c USES io_checks io_sim)
