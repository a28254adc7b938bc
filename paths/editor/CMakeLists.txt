reef_program(reefcade-paths SOURCES main.c USES paths PkgConfig::jansson)
