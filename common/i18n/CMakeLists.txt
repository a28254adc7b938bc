# The string files are built in, since a fault must show with no pack.
file(GLOB word_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/words/*/*.txt)
add_custom_command(OUTPUT word_files.c DEPENDS ${word_files} ${PROJECT_SOURCE_DIR}/cmake/words.cmake
    COMMAND ${CMAKE_COMMAND} "-DFILES=${word_files}" -DOUTPUT=word_files.c
            -P ${PROJECT_SOURCE_DIR}/cmake/words.cmake
    VERBATIM)

reef_library(i18n SOURCES words.c word_files.c USES base)
