# The work behind the page Ship, with no window.
reef_library(studio_ship
    SOURCES balance.c publisher.c to_board.c to_stick.c tasks.c trial_pack.c verdict.c
    USES crypto_host draft_check link_serial payout project_build ui_documents)
