reef_test(paths USES paths)
reef_test(paths_command USES PkgConfig::jansson RUNS reefcade-paths)
reef_test(svg USES game_api paths)
