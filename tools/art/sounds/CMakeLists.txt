reef_library(synth SOURCES score.c synth.c USES base)
reef_program(sound_render SOURCES main.c USES audio_wav synth PkgConfig::sndfile)

# Each score makes the sounds that it lists, in the pack's group of its own name up to any "-".
foreach(score cabinet bubbles ski fishing fishing-fights fishing-goals fishing-music
        fishing.reef fishing.wreck fishing.kelp fishing.abyss fishing.temple)
    string(REGEX REPLACE "-.*" "" group ${score})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${score}.score)
    file(STRINGS ${score}.score files REGEX "^sound ")
    list(TRANSFORM files REPLACE "^sound +([^ ]+).*" "${group}/\\1.wav")
    reef_demo_generate(FILES ${files}
        COMMAND sound_render instruments.score ${score}.score -o ${REEF_DEMO_SOURCE}/${group}
        DEPENDS sound_render instruments.score ${score}.score)
endforeach()
