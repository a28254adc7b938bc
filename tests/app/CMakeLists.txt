add_subdirectory(audio)
add_subdirectory(games)
