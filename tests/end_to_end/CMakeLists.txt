reef_library(test_run SOURCES run.c USES test_support PkgConfig::jansson)
reef_test(money USES test_run RUNS reefcade-books)
add_dependencies(test_run reefcade demo_pack)

reef_library(test_watch SOURCES watch.c USES test_run)
add_dependencies(test_watch reefcade-books)
reef_program(io_board_on_port SOURCES io_board_on_port.c USES base io_sim link_serial)

reef_test(headless USES pack_import test_run)
reef_library(test_loose_files SOURCES loose_files.c USES gfx_image test_support)
reef_test(cases USES test_pack_trip test_tone
    RUNS demo_pack reefcade reefcade-pack reefcade-particles reefcade-paths)
reef_test(content USES test_loose_files test_run)
reef_test(start USES test_cabinet_fixture test_run)
reef_test(looks USES test_cabinet_fixture RUNS demo_pack)
target_compile_definitions(test_looks PRIVATE SOME_FONT="${REEF_FONT_LABEL}")
reef_test(reload USES test_loose_files test_cabinet_fixture RUNS demo_pack)
target_link_options(test_reload PRIVATE LINKER:--wrap=log_info,--wrap=log_error)
reef_test(bad_input USES test_run RUNS reefcade-board reefcade-books reefcade-pack reefcade-paths)
target_compile_definitions(test_bad_input PRIVATE REEF_VERSION="${PROJECT_VERSION}")
reef_test(outputs USES gfx_image test_run
    RUNS reefcade-books reefcade-pack reefcade-particles reefcade-paths)
reef_test(boards REAL_CLOCK USES test_pty test_watch
    RUNS io_board_on_port reefcade-board reefcade-pack)
reef_test(cctalk_cabinet REAL_CLOCK USES test_cctalk_sim test_pty test_run test_watch RUNS reefcade-books reefcade-diag)
reef_test(jvs_cabinet REAL_CLOCK USES jvs_sim test_run)
reef_test(window REAL_CLOCK USES test_loose_files test_watch)
reef_test(protection REAL_CLOCK
    USES crypto_host link_serial test_pack_sample test_pty test_run RUNS reefcade-board)
reef_test(bubbles USES test_watch)
reef_test(ski USES test_watch)
reef_test(threads REAL_CLOCK USES test_watch)
