reef_library(till SOURCES ../faults/alarms.c cashier.c till.c USES books io_host)
reef_library(cabinet
    SOURCES boot.c bots.c cabinet.c changeover.c chooser.c config.c governor.c options.c plan.c recorder.c
            recording.c reload.c report.c rig.c script.c session.c sounds.c
    USES audio games io_sim link_serial loader service slots till words PkgConfig::jansson)
reef_library(slots SOURCES slots.c USES audio content game_api loader)
