# Assembles the example project as an artist would have it: the text files of examples/koi-pond,
# with the pictures and sounds that are made from this folder. See docs/art.md.

add_custom_target(koi_pond ALL)
if(REEF_SHARE_FROM)
    return()
endif()

set(art_top ${REEF_SHARE}/examples/koi-pond)
set(art_generate koi_generate)

# As reef_demo_generate(), but for files under ${art_top}.
function(koi_generate)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FILES;COMMAND;DEPENDS")
    list(GET arg_FILES 0 first)
    list(TRANSFORM arg_FILES PREPEND ${art_top}/)
    add_custom_command(OUTPUT ${arg_FILES} COMMAND ${arg_COMMAND} DEPENDS ${arg_DEPENDS}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Making koi-pond/${first}" VERBATIM)
    set_property(TARGET koi_pond APPEND PROPERTY SOURCES ${arg_FILES})
endfunction()

reef_art(. creatures.ini fishing/)
reef_art(. recipe.ini "")

# Each score makes the sounds that it lists, in the group of its own name.
foreach(group fishing fishing.lotus fishing.lanterns)
    set(scores ../sounds/instruments.score band.score ${group}.score)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${group}.score)
    file(STRINGS ${group}.score files REGEX "^sound ")
    list(TRANSFORM files REPLACE "^sound +([^ ]+).*" "${group}/\\1.ogg")
    koi_generate(FILES ${files} COMMAND sound_render ${scores} --ogg -o ${art_top}/${group}
        DEPENDS sound_render ${scores})
endforeach()

set(texts ${PROJECT_SOURCE_DIR}/examples/koi-pond)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${texts} ${texts}/*)
foreach(name IN LISTS names)
    koi_generate(FILES ${name} DEPENDS ${texts}/${name}
        COMMAND ${CMAKE_COMMAND} -E copy ${texts}/${name} ${art_top}/${name})
endforeach()

# A project is all that lies in its folder, so what is no longer made has to go.
get_property(files TARGET koi_pond PROPERTY SOURCES)
file(GLOB_RECURSE stale ${art_top}/*)
list(REMOVE_ITEM stale ${files})
if(stale)
    file(REMOVE ${stale})
endif()
