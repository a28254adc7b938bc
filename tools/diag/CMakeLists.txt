reef_library(diag_monitor SOURCES describe.c monitor.c USES crypto_protocol io_checks)
reef_program(reefcade-diag
    SOURCES chore.c crypto_commands.c crypto_rig.c io_commands.c io_rig.c live.c live_crypto.c
            live_frames.c live_io.c main.c monitor_commands.c port_advice.c request.c screen.c
            stop.c take_over.c verdicts.c
    USES cabinet crypto_checks crypto_sim diag_monitor io_checks PkgConfig::ncurses)
