reef_program(reefcade-diag
    SOURCES chore.c crypto_commands.c crypto_rig.c describe.c io_commands.c io_rig.c live.c
            live_crypto.c live_frames.c live_io.c main.c monitor.c monitor_commands.c port_advice.c
            request.c screen.c stop.c take_over.c verdicts.c
    USES cabinet crypto_checks crypto_sim io_checks PkgConfig::ncurses)
