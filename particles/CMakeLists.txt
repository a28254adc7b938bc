add_subdirectory(lib)
