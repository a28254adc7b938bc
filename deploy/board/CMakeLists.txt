# Builds and installs the crypto board's program alone, on a board that has no SDL.
cmake_minimum_required(VERSION 3.25)
cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../..)
file(STRINGS ${root}/CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9.]+" version ${version})
project(reefcade-board VERSION ${version} LANGUAGES C)

set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
include(${root}/cmake/compiler.cmake)
include(${root}/cmake/targets.cmake)
include_directories(${root})
# So that a 32-bit board goes on after 2038.
add_compile_definitions(_TIME_BITS=64)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)

# The board checks packs and never unpacks them. The linker drops the one function that would, and
# with it any need of graphics and sound.
set(format chunk.c index.c keys.c pack_file.c record.c)
list(TRANSFORM format PREPEND ${root}/assets_packer/format/)
reef_library(pack_format SOURCES ${format} USES base PkgConfig::sodium PkgConfig::zlib)
target_compile_options(pack_format PRIVATE -ffunction-sections)
target_link_options(pack_format INTERFACE LINKER:--gc-sections)

foreach(part common/base common/link crypto_board/protocol)
    add_subdirectory(${root}/${part} ${part} EXCLUDE_FROM_ALL)
endforeach()
add_subdirectory(${root}/crypto_board/device crypto_board/device)

# The units name /usr/local, the default prefix.
include(${root}/cmake/install_manual.cmake)
reef_install_program(reefcade-board "serve a pack from the crypto board" Unspecified)
install(PROGRAMS reefcade-gadget TYPE BIN)
install(FILES reefcade-gadget.1 DESTINATION share/man/man1)
install(FILES reefcade-board.service reefcade-gadget.service DESTINATION lib/systemd/system)
