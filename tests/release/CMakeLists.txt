reef_test(stored USES test_run RUNS reefcade-books reefcade-pack reefcade-particles reefcade-paths)
reef_test(text_upgrade USES pack_format particles paths
    RUNS reefcade-books reefcade-pack reefcade-paths)
