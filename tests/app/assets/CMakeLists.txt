reef_test(cache USES loader test_crypto_fixture)
reef_test(loader USES loader test_crypto_fixture)
reef_test(loader_thread REAL_CLOCK
    USES link_serial loader test_pack_sample test_pty RUNS reefcade-board)
reef_test(loose USES content gfx_image RUNS reefcade-pack)

reef_library(test_watched_project SOURCES project_fixture.c
    USES content data_checks gfx_image test_support)
reef_test(loose_project USES test_watched_project RUNS demo_pack reefcade-pack starter_project)
