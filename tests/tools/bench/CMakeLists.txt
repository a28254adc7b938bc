reef_test(bench USES PkgConfig::jansson RUNS reefcade-bench)
reef_test(bench_cabinet REAL_CLOCK USES PkgConfig::jansson RUNS reefcade-bench)
reef_test(bench_verdicts USES bench_results)
