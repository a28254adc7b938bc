# Assembles what `reefcade-pack new` copies: the text files of examples/starter, and its fish.

add_custom_target(starter_project ALL)
if(REEF_SHARE_FROM)
    return()
endif()

set(top ${REEF_SHARE}/examples/starter)
set(texts ${PROJECT_SOURCE_DIR}/examples/starter)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${texts} ${texts}/*)
list(TRANSFORM names PREPEND ${texts}/ OUTPUT_VARIABLE sources)
list(TRANSFORM names PREPEND ${top}/ OUTPUT_VARIABLE files)
reef_art_frames(files ${top}/fishing/fish/tang/swim 8)

add_custom_command(OUTPUT ${files}
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${top}
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${texts} ${top}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${top}/fishing/fish/tang
    COMMAND art_render recipe.ini fish/tang/swim -o ${top}/fishing/fish/tang/swim
    DEPENDS ${sources} recipe.ini tang.svg ${art_tool_sources}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Making the starter project" VERBATIM)
target_sources(starter_project PRIVATE ${files})
