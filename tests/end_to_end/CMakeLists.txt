reef_library(test_run SOURCES run.c USES test_support PkgConfig::jansson)
add_dependencies(test_run reefcade demo_pack)
