# reef_art(FOLDER BOOK PREFIX) makes a rule for each section of the recipe file FOLDER/BOOK; see
# docs/art.md. PREFIX and a section's name together give its group and its name in the pack.
# The files go under ${art_top}, by the function that ${art_generate} names.
set(art_top ${REEF_DEMO_SOURCE})
set(art_generate reef_demo_generate)

# Renders again the pictures that are too slow for the build and are kept beside their sources.
add_custom_target(art_kept)

# The art depends on the tool's sources, not on the program, which is linked again whenever the
# base library changes.
file(GLOB art_tool_sources render/*.[ch] ${PROJECT_SOURCE_DIR}/app/games/shared/seat_colours.h)

# Appends the files of a sprite to the list named LIST.
function(reef_art_frames list stem count)
    if(count EQUAL 1)
        list(APPEND ${list} ${stem}.png)
    else()
        math(EXPR last "${count} + 99")
        foreach(padded RANGE 100 ${last})
            string(SUBSTRING ${padded} 1 2 number)
            list(APPEND ${list} ${stem}_${number}.png)
        endforeach()
    endif()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

function(reef_art_sprite folder book prefix sprite section)
    set(render art_render ${folder}/${book} ${sprite} -o)
    if(NOT section MATCHES "\nsource *= *([^ \n]+)\\.svg")
        message(FATAL_ERROR "${folder}/${book}: [${sprite}] needs a line 'source = NAME.svg'")
    endif()
    set(drawing ${folder}/${CMAKE_MATCH_1})
    set(stem ${prefix}${sprite})

    if(section MATCHES "\nkept *= *yes")
        string(MAKE_C_IDENTIFIER art_kept_${stem} target)
        add_custom_target(${target} COMMAND ${render} ${drawing} VERBATIM)
        add_dependencies(art_kept ${target})
        cmake_language(CALL ${art_generate} FILES ${stem}.png DEPENDS ${drawing}.png
            COMMAND ${CMAKE_COMMAND} -E copy ${drawing}.png ${art_top}/${stem}.png)
        return()
    endif()

    set(frames 1)
    if(section MATCHES "\nframes *= *([0-9]+)")
        set(frames ${CMAKE_MATCH_1})
    endif()
    set(files)
    file(GLOB kits ${folder}/kit.svg ${folder}/flesh.svg)
    if(section MATCHES "\n(eyes?|death) *=")
        # A creature. The counts are those of the stances in render/stance.c.
        reef_art_frames(files ${stem}/swim ${frames})
        reef_art_frames(files ${stem}/hit 2)
        reef_art_frames(files ${stem}/death 4)
    else()
        reef_art_frames(files ${stem} ${frames})
    endif()

    # A copy of the section, written only when it differs, so that one edit renders one sprite.
    set(copy ${CMAKE_CURRENT_BINARY_DIR}/${stem}.ini)
    file(CONFIGURE OUTPUT ${copy} CONTENT "${section}\n" @ONLY)
    cmake_language(CALL ${art_generate} FILES ${files} COMMAND ${render} ${art_top}/${stem}
        DEPENDS ${copy} ${drawing}.svg ${kits} ${art_tool_sources})
endfunction()

function(reef_art folder book prefix)
    cmake_path(ABSOLUTE_PATH folder)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${book})
    file(READ ${folder}/${book} recipe)
    string(REGEX REPLACE "[;#][^\n]*" "" recipe "${recipe}")
    string(REGEX MATCHALL "\\[[^]\n]+\\][^[]*" sections "${recipe}")
    foreach(section IN LISTS sections)
        string(STRIP "${section}" section)
        string(REGEX MATCH "^\\[([^]]+)" heading "${section}")
        reef_art_sprite(${folder} ${book} "${prefix}" ${CMAKE_MATCH_1} "${section}")
    endforeach()
endfunction()
