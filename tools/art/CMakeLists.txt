add_subdirectory(render)
include(recipes.cmake)

reef_art(fishing)
