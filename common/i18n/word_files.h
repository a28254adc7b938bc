/* The files of app/words/, which the build turns into this list. It ends with a zeroed one. */
#pragma once

typedef struct WordFile {
    const char *name; /* "zh/service.txt" */
    const char *text;
} WordFile;

extern const WordFile WORD_FILES[];
