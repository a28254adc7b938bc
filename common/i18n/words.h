/* All that the cabinet's screens say, in each language, from the string files in app/words/.
 * docs/languages.md has their format. Words are only looks: no rule may depend on them. */
#pragma once

#include <stddef.h>

#include "common/base/error.h"

/* In the order of the setting's choices. */
typedef enum Language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT } Language;

typedef struct Translation {
    const char *key;
    const char *text;
} Translation;

typedef struct Translations {
    Language language;                    /* its owner may change this at any time */
    Translation *entries[LANGUAGE_COUNT]; /* by key */
    size_t counts[LANGUAGE_COUNT];
    char *texts[LANGUAGE_COUNT];
} Translations;

typedef struct Phrase {
    char text[400];
} Phrase;

/* In English at first. NULL, naming the file and line, if a string file is malformed. */
Translations *words_load(Error *error);

/* NULL is allowed. */
void words_free(Translations *words);

/* The text of `key`, which must be in the English files. It is English where it is untranslated. */
const char *words_say(const Translations *words, const char *key);

/* The same with {1}, {2}… filled in. `format` prints the values, with a tab between each two:
 * words_fill(words, "seat.coins", "%u\t%u", seat, coins) */
Phrase words_fill(const Translations *words, const char *key, const char *format, ...)
    PRINTF_LIKE(3);

/* For what has its English in a table or in a game's data: the text of the key that `format`
 * prints, such as "fault.E10.title", or else `english`. */
const char *words_or(const Translations *words, const char *english, const char *format, ...)
    PRINTF_LIKE(3);
