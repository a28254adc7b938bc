reef_library(service
    SOURCES accounts.c worker.c dial.c draw.c findings.c home.c io_tests.c lock.c logs.c look.c menu.c
            settings.c tests.c
    USES audio decor io_checks loader reports till ui_stick)
