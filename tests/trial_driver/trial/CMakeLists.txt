reef_library(driver_trial SOURCES bus.c driver.c USES device_api)
