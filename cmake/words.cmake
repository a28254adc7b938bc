# Translations, which are built into the programs because a fault must show with no pack.
# docs/languages.md describes the files.

foreach(tool msgcmp msgen msgfmt msggrep msgmerge xgettext)
    string(TOUPPER ${tool} variable)
    find_program(${variable} ${tool} REQUIRED)
endforeach()

# The translations, in the order of the enum Language, where they follow English.
set(REEF_LANGUAGES zh_CN)

# Brings every .po file up to date with its template.
add_custom_target(update_words)

# reef_words(NAME FOLDER) builds in FOLDER/words.pot and its translations, as the library
# words_NAME.
function(reef_words name folder)
    cmake_path(ABSOLUTE_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE place)
    set(template ${folder}/words.pot)
    set(out ${CMAKE_CURRENT_BINARY_DIR}/words_${name})

    # The English is the template's own text. What is only a copy, there for the translator to
    # read, is left out: the screen takes that from its table or its data file.
    add_custom_command(OUTPUT ${out}.en.mo DEPENDS ${template}
        COMMAND ${MSGGREP} --force-po --invert-match --extracted-comment -e "^A copy of"
                ${template} -o ${out}.own.pot
        COMMAND ${MSGEN} --force-po ${out}.own.pot -o ${out}.en.po
        COMMAND ${MSGFMT} --check-format --endianness=little --no-hash ${out}.en.po -o ${out}.en.mo
        BYPRODUCTS ${out}.own.pot ${out}.en.po VERBATIM)
    set(compiled ${out}.en.mo)

    foreach(language IN LISTS REEF_LANGUAGES)
        set(translation ${folder}/${language}.po)
        add_custom_command(OUTPUT ${out}.${language}.mo DEPENDS ${translation}
            COMMAND ${MSGFMT} --check --endianness=little --no-hash ${translation}
                    -o ${out}.${language}.mo
            VERBATIM)
        list(APPEND compiled ${out}.${language}.mo)
        add_custom_target(update_words_${name}_${language}
            COMMAND ${MSGMERGE} --quiet --update --previous --backup=none ${translation} ${template}
            VERBATIM)
        add_dependencies(update_words update_words_${name}_${language})
    endforeach()

    set(script ${PROJECT_SOURCE_DIR}/cmake/words_embed.cmake)
    add_custom_command(OUTPUT ${out}.c DEPENDS ${compiled} ${script}
        COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFOLDER=${place} "-DFILES=${compiled}"
                -DOUTPUT=${out}.c -P ${script}
        VERBATIM)
    reef_library(words_${name} SOURCES ${out}.c USES i18n)
    set_property(GLOBAL APPEND PROPERTY REEF_WORDS ${name})
endfunction()

# reef_list_words(TARGET) gives TARGET the array BUILT_IN_WORDS, of all words declared so far.
function(reef_list_words target)
    get_property(names GLOBAL PROPERTY REEF_WORDS)
    foreach(name IN LISTS names)
        string(APPEND declarations "extern const WordDomain ${name}_words;\n")
        string(APPEND items "&${name}_words, ")
        target_link_libraries(${target} PUBLIC words_${name})
    endforeach()
    file(CONFIGURE OUTPUT word_list.c CONTENT [[
#include "app/words/built_in.h"

@declarations@
const WordDomain *const BUILT_IN_WORDS[] = {@items@NULL};
]] @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/word_list.c)
endfunction()
