add_subdirectory(render)
add_subdirectory(sounds)
