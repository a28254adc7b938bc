reef_library(service
    SOURCES accounts.c change.c device_test.c devices.c dial.c dispensers.c draw.c encoders.c
            findings.c guided_check.c helper.c home.c io_tests.c lock.c logs.c menu.c names.c owed.c
            page.c payout.c rankings.c saving.c setting_row.c settings.c setup.c switch_grid.c system.c tests.c
            widgets.c worker.c
    USES decor drivers io_checks loader payout rankings reports ui_stick)
