reef_program(reefcade-books
    SOURCES accounts.c arguments.c configure.c main.c safekeeping.c simulate.c simulation.c summary.c
    USES cabinet gfx_fonts metrics reports PkgConfig::jansson)
