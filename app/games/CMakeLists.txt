add_subdirectory(shared)
add_subdirectory(covers)

add_subdirectory(bubbles)
add_subdirectory(fishing)
add_subdirectory(ski)

reef_library(games SOURCES games.c USES game_bubbles game_fishing game_ski)
