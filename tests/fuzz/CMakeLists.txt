reef_library(fuzz_support SOURCES target.c USES base)
target_compile_definitions(fuzz_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
reef_library(fuzz_meddler SOURCES meddler.c USES diag_monitor fuzz_support)
reef_library(fuzz_publisher SOURCES publisher.c USES fuzz_support pack_import)

get_property(game_files GLOBAL PROPERTY REEF_GAME_FILES)
file(CONFIGURE OUTPUT game_files.c CONTENT [[
#include "tests/fuzz/game_files.h"

const GameFiles GAME_FILES[] = {@game_files@{0}};
]] @ONLY)
reef_library(fuzz_stand_in SOURCES stand_in.c ${CMAKE_CURRENT_BINARY_DIR}/game_files.c
    USES fuzz_publisher game_api)

# A target, from fuzz_NAME.c. With REEF_FUZZ, it is also the program libexec/fuzz_NAME.
function(reef_fuzz name)
    reef_library(fuzzed_${name} SOURCES fuzz_${name}.c USES fuzz_support ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY FUZZED fuzzed_${name})
    if(REEF_FUZZ)
        string(TOUPPER FUZZ_${name} target)
        reef_program(fuzz_${name} SOURCES libfuzzer.c USES fuzzed_${name})
        target_compile_definitions(fuzz_${name} PRIVATE TARGET=${target})
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    endif()
endfunction()

reef_fuzz(cabinet cabinet)
reef_fuzz(cctalk driver_cctalk)
reef_fuzz(crypto crypto_device crypto_host fuzz_meddler fuzz_publisher)
reef_fuzz(effects particle_import)
reef_fuzz(encoders driver_usb)
reef_fuzz(frames link)
reef_fuzz(games cabinet fuzz_stand_in gfx_fonts)
reef_fuzz(io fuzz_meddler io_host io_sim)
reef_fuzz(jvs driver_jvs jvs_sim)
reef_fuzz(levels game_bubbles game_ski)
reef_fuzz(pack fuzz_publisher test_ogg_sample)
reef_fuzz(paths game_api path_import)
reef_fuzz(pictures picture)
reef_fuzz(project fuzz_publisher pack_project)
reef_fuzz(rankings rankings)
reef_fuzz(records books crypto_device diag_monitor fuzz_publisher io_core ui_documents)
reef_fuzz(sources pack_import test_sheet_samples)

get_property(fuzzed DIRECTORY PROPERTY FUZZED)
reef_test(fuzz USES ${fuzzed})
