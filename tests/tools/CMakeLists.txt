add_subdirectory(sounds)
add_subdirectory(art)
