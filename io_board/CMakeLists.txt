add_subdirectory(protocol)
add_subdirectory(firmware/core)
add_subdirectory(host)
add_subdirectory(sim)
