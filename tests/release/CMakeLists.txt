reef_test(stored USES test_run RUNS reefcade-books reefcade-pack reefcade-particles reefcade-paths)
