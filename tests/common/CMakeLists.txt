add_subdirectory(base)
add_subdirectory(link)
add_subdirectory(gfx)
add_subdirectory(ui)
