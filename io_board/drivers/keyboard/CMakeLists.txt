reef_library(driver_keyboard SOURCES driver.c keys.c pads.c USES device_api io_sim PkgConfig::sdl)
