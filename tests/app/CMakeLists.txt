add_subdirectory(assets)
add_subdirectory(audio)
add_subdirectory(games)
add_subdirectory(till)
