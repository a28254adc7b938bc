add_subdirectory(reef)
