reef_library(service
    SOURCES accounts.c dial.c draw.c findings.c home.c io_tests.c lock.c logs.c menu.c owed.c page.c
            settings.c tests.c widgets.c worker.c
    USES decor io_checks loader reports ui_stick)
