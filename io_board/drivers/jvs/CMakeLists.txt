reef_library(driver_jvs
    SOURCES board.c config.c driver.c line.c master.c probe.c search.c slot.c switches.c
    USES device_api jvs_protocol link_serial)
