add_subdirectory(render)
add_subdirectory(sounds)
include(recipes.cmake)

reef_art(fishing recipe.ini)
reef_art(fishing creatures.ini)
