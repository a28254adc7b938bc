reef_program(reefcade-books
    SOURCES accounts.c arguments.c configure.c confirm.c pack_choice.c main.c rankings.c safekeeping.c simulate.c
            simulate_report.c simulate_rows.c summary.c
    USES cabinet gfx_fonts metrics payout reports PkgConfig::jansson)
