reef_library(test_port_board SOURCES port_board.c USES io_sim link_serial test_pty test_run)
add_dependencies(test_port_board reefcade-diag)

reef_test(diag_books REAL_CLOCK USES test_port_board test_watch)
reef_test(diag_command USES test_port_board)
reef_test(diag_crypto USES test_port_board RUNS reefcade-board reefcade-pack)
reef_test(diag_device REAL_CLOCK USES test_port_board)
reef_test(diag_io REAL_CLOCK USES test_port_board)
