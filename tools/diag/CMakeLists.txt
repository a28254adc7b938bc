reef_library(diag_monitor SOURCES describe.c monitor.c USES crypto_protocol io_checks)
reef_program(reefcade-diag
    SOURCES task.c crypto_commands.c crypto_connection.c device_commands.c find.c
            io_commands.c io_connection.c io_guide.c live.c live_crypto.c
            live_frames.c live_io.c live_state.c main.c monitor_commands.c port_advice.c options.c terminal.c
            stop.c take_over.c print_findings.c
    USES cabinet crypto_checks crypto_sim diag_monitor io_stand_in PkgConfig::ncurses)
