reef_library(device_api SOURCES device.c device_config.c USES base)

add_subdirectory(protocol)
add_subdirectory(jvs_protocol)
add_subdirectory(firmware/core)
add_subdirectory(firmware/mega2560)
add_subdirectory(drivers)
add_subdirectory(checks)
add_subdirectory(sim)
