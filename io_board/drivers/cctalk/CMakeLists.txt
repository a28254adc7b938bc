reef_library(driver_cctalk
    SOURCES acceptor.c bus.c coinage.c config.c driver.c events.c frame.c gate.c health.c line.c
            probe.c search.c session.c survey.c takings.c
    USES device_api link_serial)
