# A script for cmake/words.cmake. It writes OUTPUT, a C file that defines the WordDomain NAME_words
# from FILES: the .mo files that were compiled from FOLDER, one for each language.

set(source "#include \"common/i18n/words.h\"\n\n")
set(index 0)
foreach(file IN LISTS FILES)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND source "static const uint8_t MO_${index}[] = {${bytes}};\n")
    string(APPEND languages "{MO_${index}, sizeof MO_${index}}, ")
    math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${OUTPUT} "${source}
_Static_assert(LANGUAGE_COUNT == ${index}, \"REEF_LANGUAGES must match the enum Language\");

const WordDomain ${NAME}_words = {\"${FOLDER}\", {${languages}}};
")
