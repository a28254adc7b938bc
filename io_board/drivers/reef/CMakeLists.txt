reef_library(io_host SOURCES bootloader_guard.c host.c USES io_protocol)
reef_library(driver_reef SOURCES audits.c driver.c profiles.c settings.c
    USES device_api io_host link_serial)
