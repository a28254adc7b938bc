add_subdirectory(protocol)
add_subdirectory(host)
add_subdirectory(device)
add_subdirectory(sim)
