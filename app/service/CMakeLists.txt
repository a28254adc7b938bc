reef_library(service
    SOURCES accounts.c change.c dial.c dispensers.c draw.c findings.c guided_check.c helper.c home.c
            encoders.c io_tests.c lock.c logs.c menu.c
            owed.c page.c payout.c saving.c setting_row.c settings.c setup.c
            system.c tests.c widgets.c worker.c
    USES decor driver_usb io_checks loader payout reports ui_stick)
