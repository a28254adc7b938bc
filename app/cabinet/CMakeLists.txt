reef_library(till SOURCES alarms.c cashier.c till.c USES books io_host)
reef_library(cabinet
    SOURCES bots.c cabinet.c config.c games.c options.c recorder.c recording.c report.c rig.c
            script.c session.c
    USES audio game_fishing io_sim link_serial loader till PkgConfig::jansson)
