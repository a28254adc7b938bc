reef_test(bench REAL_CLOCK USES PkgConfig::jansson RUNS reefcade-bench)
reef_test(bench_verdicts USES bench_results)
