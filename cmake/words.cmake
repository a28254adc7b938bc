# Writes OUTPUT, a C file that holds the string FILES, each of which is app/words/LANGUAGE/NAME.txt.

set(source "#include \"common/i18n/word_files.h\"\n\nconst WordFile WORD_FILES[] = {\n")
foreach(file IN LISTS FILES)
    string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND source "    {\"${name}\", \"${bytes}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${source}    {0},\n};\n")
