add_subdirectory(shared)
add_subdirectory(particles)
add_subdirectory(paths)
add_subdirectory(studio)
