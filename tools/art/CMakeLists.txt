add_subdirectory(render)
add_subdirectory(sounds)
include(recipes.cmake)
add_subdirectory(starter)

reef_art(fishing recipe.ini fishing/)
reef_art(fishing creatures.ini fishing/)
reef_art(scenes recipe.ini "")
reef_art(bubbles recipe.ini bubbles/)
reef_art(ski recipe.ini ski/)

add_subdirectory(koi)
