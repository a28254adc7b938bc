# Games. docs/adding-a-game.md describes a game's folder.

# reef_game(NAME) adds the game in the folder NAME: its code, its words and its cover.
function(reef_game name)
    set(REEF_GAME ${name})
    set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    add_subdirectory(${name})
    reef_words(${name} ${folder}/words)
    reef_game_cover(${name} ${folder}/cover.svg)
    set_property(GLOBAL APPEND PROPERTY REEF_GAMES ${name})
endfunction()

# In a game's folder: reef_game_code(SOURCES file... [USES target...]) is the library game_NAME.
function(reef_game_code)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SOURCES;USES")
    reef_library(game_${REEF_GAME} SOURCES ${arg_SOURCES} USES game_shared ${arg_USES})
endfunction()

# In a game's folder: reef_game_files(FOLDER PATTERN) copies the files that match into that folder
# of the game's group in the pack. The fuzzer starts from the same files.
function(reef_game_files folder pattern)
    cmake_path(ABSOLUTE_PATH pattern)
    reef_demo_copy(${REEF_GAME}/${folder} ${pattern})
    set_property(GLOBAL APPEND_STRING PROPERTY REEF_GAME_FILES
        "{\"${REEF_GAME}\",\"${folder}\",\"${pattern}\"},")
endfunction()

# In a game's folder: reef_game_drawings(FOLDER PATTERN) renders the SVG files that match to PNG
# files in that folder of the game's group.
function(reef_game_drawings folder pattern)
    file(GLOB drawings CONFIGURE_DEPENDS ${pattern})
    foreach(drawing IN LISTS drawings)
        cmake_path(GET drawing STEM stem)
        set(picture ${REEF_GAME}/${folder}/${stem}.png)
        reef_demo_generate(FILES ${picture} DEPENDS ${drawing}
            COMMAND rsvg-convert ${drawing} --output ${REEF_DEMO_SOURCE}/${picture})
    endforeach()
endfunction()

# The chooser's picture of the game. The drawing may be put together from the game's finished
# sprites, and librsvg reads only what lies beneath a drawing's own folder, so a copy is rendered
# from beside the pack's source.
function(reef_game_cover name cover)
    cmake_path(GET REEF_DEMO_SOURCE PARENT_PATH beside)
    set(copy ${beside}/cover-${name}.svg)
    configure_file(${cover} ${copy} COPYONLY)
    file(READ ${cover} drawing)
    string(REGEX MATCHALL "demo-source/[^\"]+" sprites "${drawing}")
    list(TRANSFORM sprites PREPEND ${beside}/)
    reef_demo_generate(FILES cabinet/covers/${name}.png DEPENDS ${copy} ${sprites}
        COMMAND rsvg-convert ${copy} --output ${REEF_DEMO_SOURCE}/cabinet/covers/${name}.png)
endfunction()

# reef_list_games(TARGET) gives TARGET the array GAME_LIST, of all games added so far.
function(reef_list_games target)
    get_property(names GLOBAL PROPERTY REEF_GAMES)
    foreach(name IN LISTS names)
        string(APPEND declarations "extern const GameType ${name}_game;\n")
        string(APPEND items "&${name}_game, ")
        target_link_libraries(${target} PUBLIC game_${name})
    endforeach()
    list(LENGTH names count)
    file(CONFIGURE OUTPUT game_list.c CONTENT [[
#include "app/games/games.h"

@declarations@
const GameType *const GAME_LIST[] = {@items@};
const size_t GAME_LIST_COUNT = @count@;
]] @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/game_list.c)
endfunction()
