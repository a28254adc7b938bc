reef_library(test_diag_rig SOURCES rig.c USES io_sim link_serial pty_shim test_pty test_run)
add_dependencies(test_diag_rig reefcade-diag)

reef_test(diag_books ALONE USES test_diag_rig test_watch)
reef_test(diag_command USES test_diag_rig)
reef_test(diag_crypto USES test_diag_rig RUNS reefcade-board reefcade-pack)
reef_test(diag_io ALONE USES test_diag_rig)
