reef_program(reefcade-books SOURCES configure.c csv.c main.c summary.c USES books PkgConfig::jansson)
