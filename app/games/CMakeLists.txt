add_subdirectory(shared)

# The games, in the order of the players' chooser. A new cabinet runs the first.
reef_game(fishing)
reef_game(bubbles)
reef_game(ski)

reef_library(games SOURCES games.c USES game_api)
reef_list_games(games)
