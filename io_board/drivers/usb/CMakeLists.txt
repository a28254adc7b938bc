reef_library(driver_usb
    SOURCES bus.c config.c driver.c encoders.c input.c layout.c lesson.c mapping.c node.c panel.c
    USES device_api io_core PkgConfig::evdev)
