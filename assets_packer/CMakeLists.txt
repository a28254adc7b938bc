add_subdirectory(format)
add_subdirectory(atlas)
add_subdirectory(import)
add_subdirectory(cli)
