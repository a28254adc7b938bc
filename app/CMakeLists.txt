add_subdirectory(assets)
add_subdirectory(audio)
add_subdirectory(games)
add_subdirectory(preview)
add_subdirectory(books)
add_subdirectory(cabinet)
add_subdirectory(console)

reef_program(reefcade SOURCES main.c USES cabinet console gfx_fonts)
