cmake_minimum_required(VERSION 3.25)
project(reefcade VERSION 0.2.0 LANGUAGES C)

option(REEF_TESTS "Build the tests" OFF)
option(REEF_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REEF_FUZZ "Build the fuzz targets for libFuzzer, which takes Clang" OFF)
option(REEF_THREADS "Build with ThreadSanitizer" OFF)
set(REEF_SHARE_FROM "" CACHE PATH
    "Use the demo pack and firmware in this share/ folder of another build, and build none here")

include(cmake/compiler.cmake)
include(cmake/packages.cmake)
include(cmake/targets.cmake)
include(cmake/demo.cmake)
include(cmake/words.cmake)
include(cmake/games.cmake)

add_subdirectory(common)
add_subdirectory(paths)
add_subdirectory(particles)
add_subdirectory(assets_packer)
add_subdirectory(io_board)
add_subdirectory(crypto_board)
add_subdirectory(app)
add_subdirectory(tools)

include(cmake/install.cmake)

if(REEF_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
