reef_test(bench USES PkgConfig::jansson RUNS reefcade-bench)
