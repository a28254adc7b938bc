# A small game, written from docs/adding-a-game.md, that shows that a game is one folder and one
# line. The real programs are linked again with it. It is in no program or pack that ships.

# Its files go to a pack source of its own, even in a build that borrows the demo pack.
set(REEF_DEMO_SOURCE ${CMAKE_CURRENT_BINARY_DIR}/demo-source)
set(REEF_SHARE_FROM "")
get_property(shipped_files GLOBAL PROPERTY REEF_DEMO_FILES)

reef_game(trial)

set_property(GLOBAL PROPERTY REEF_DEMO_FILES ${shipped_files})

# The lists of games and words, as they are with that line. A linker takes an object before any
# library, and so leaves out the lists that ship.
add_library(trial_lists OBJECT)
reef_list_games(trial_lists)
reef_list_words(trial_lists)

# libexec/trial-NAME is the program NAME, from the same sources and libraries.
function(reef_with_trial name)
    get_target_property(folder ${name} SOURCE_DIR)
    get_target_property(sources ${name} SOURCES)
    get_target_property(libraries ${name} LINK_LIBRARIES)
    list(TRANSFORM sources PREPEND ${folder}/)
    reef_program(trial-${name} SOURCES ${sources} USES trial_lists ${libraries})
endfunction()

set(programs reefcade reefcade-books reefcade-pack test_every_game test_schema_docs test_words)
foreach(program IN LISTS programs)
    reef_with_trial(${program})
endforeach()
list(TRANSFORM programs PREPEND trial-)

reef_test(trial_game USES pack_format PkgConfig::jansson
    RUNS ${programs} demo_pack demo_source reefcade reefcade-pack)
target_compile_definitions(test_trial_game PRIVATE TRIAL_SOURCE="${REEF_DEMO_SOURCE}")
