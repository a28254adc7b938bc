add_subdirectory(games)
