# The demo pack. Any folder adds files to its source with the two functions below, naming them from
# the top of that source: "fishing/sounds/shot.wav" is the sound "sounds/shot" of the group
# "fishing". The target `demo_pack` packs them. All of it is skipped under REEF_SHARE_FROM.

set(REEF_DEMO_SOURCE ${PROJECT_BINARY_DIR}/demo-source)
add_custom_target(demo_source)

# reef_demo_generate(FILES name... COMMAND word... [DEPENDS file...])
# COMMAND, run in the calling folder, writes each of FILES under ${REEF_DEMO_SOURCE}.
function(reef_demo_generate)
    if(REEF_SHARE_FROM)
        return()
    endif()
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "FILES;COMMAND;DEPENDS")
    list(GET arg_FILES 0 first)
    list(TRANSFORM arg_FILES PREPEND ${REEF_DEMO_SOURCE}/)
    add_custom_command(OUTPUT ${arg_FILES} COMMAND ${arg_COMMAND} DEPENDS ${arg_DEPENDS}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR} COMMENT "Making ${first}" VERBATIM)
    string(MAKE_C_IDENTIFIER demo_${first} target)
    add_custom_target(${target} DEPENDS ${arg_FILES})
    add_dependencies(demo_source ${target})
    set_property(GLOBAL APPEND PROPERTY REEF_DEMO_FILES ${arg_FILES})
endfunction()

# reef_demo_copy(FOLDER pattern...) copies the files that match into FOLDER, such as fishing/paths.
function(reef_demo_copy folder)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source FILENAME name)
        reef_demo_generate(FILES ${folder}/${name} DEPENDS ${source}
            COMMAND ${CMAKE_COMMAND} -E copy ${source} ${REEF_DEMO_SOURCE}/${folder}/${name})
    endforeach()
endfunction()

function(reef_demo_pack)
    if(REEF_SHARE_FROM OR NOT TARGET reefcade-pack)
        add_custom_target(demo_pack)
        return()
    endif()

    # The packer takes whatever is in the folder, so what is no longer listed has to go, and the
    # list is an input of the pack.
    get_property(files GLOBAL PROPERTY REEF_DEMO_FILES)
    file(GLOB_RECURSE stale ${REEF_DEMO_SOURCE}/*)
    list(REMOVE_ITEM stale ${files})
    if(stale)
        file(REMOVE ${stale})
    endif()
    set(listing ${PROJECT_BINARY_DIR}/demo-source.list)
    file(CONFIGURE OUTPUT ${listing} CONTENT "${files}\n" @ONLY)

    set(keys ${REEF_SHARE}/demo-keys)
    set(key_files ${keys}/content.key ${keys}/publisher.pub ${keys}/signing.key)
    add_custom_command(OUTPUT ${key_files}
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${keys}
        COMMAND reefcade-pack keygen -o ${keys}
        COMMENT "Making the demo keys" VERBATIM)
    add_custom_command(OUTPUT ${REEF_SHARE}/demo.pack
        COMMAND reefcade-pack build ${REEF_DEMO_SOURCE} --keys ${keys} -o ${REEF_SHARE}/demo.pack
        BYPRODUCTS ${REEF_SHARE}/demo.pack.stamps
        DEPENDS reefcade-pack ${key_files} ${listing} ${files}
        COMMENT "Packing the demo pack" VERBATIM)
    add_custom_target(demo_pack ALL DEPENDS ${REEF_SHARE}/demo.pack)
    add_dependencies(demo_pack demo_source)
endfunction()

# Once every folder has had its say.
cmake_language(DEFER CALL reef_demo_pack)
