# The rasteriser and its test alone, for tools/cross-raster.
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
project(reefcade-raster VERSION 0 LANGUAGES C)

set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
include(${root}/cmake/compiler.cmake)
include(${root}/cmake/targets.cmake)
include_directories(${root})

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(png REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

include(${root}/common/gfx/pictures.cmake)
add_subdirectory(${root}/common/base base)
add_subdirectory(${root}/common/gfx/raster raster)

reef_program(test_raster
    SOURCES ${root}/tests/common/gfx/scene.c ${root}/tests/common/gfx/test_raster.c
            ${root}/tests/support/test.c
    USES gfx_raster PkgConfig::cmocka)
target_compile_definitions(test_raster PRIVATE SOURCE_DIR="${root}" BUILD_DIR="${PROJECT_BINARY_DIR}")
