reef_library(test_run SOURCES run.c USES test_support PkgConfig::jansson)
reef_test(money USES test_run RUNS reefcade-books)
add_dependencies(test_run reefcade demo_pack)
