/* What the screens say, in each language, looked up by key in files that gettext has compiled. The
 * language belongs to the Translations and not to the process, since the service menu changes it
 * while the cabinet runs. No rule of a game may depend on a word. See docs/languages.md. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"

/* In the order of the setting's choices. */
typedef enum Language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT } Language;

/* The words of one folder, as cmake/words.cmake builds them in. */
typedef struct WordDomain {
    const char *folder;          /* from the top of the source tree */
    Bytes files[LANGUAGE_COUNT]; /* in gettext's .mo format, little-endian */
} WordDomain;

typedef struct Translation {
    char *key;           /* gettext's msgctxt */
    const char *english; /* msgid: the English from which it was translated */
    const char *text;    /* msgstr */
    const char *folder;
} Translation;

typedef struct Translations {
    Language language;                    /* its owner may change this at any time */
    Translation *entries[LANGUAGE_COUNT]; /* sorted by key */
    size_t counts[LANGUAGE_COUNT];
    const struct WordLayer *layer; /* what is said in their place, or NULL; it may change too */
} Translations;

typedef struct LayerWord {
    char *key;
    char *text;
} LayerWord;

/* Words that lie over the built-in ones, such as a pack's. Zeroed, it is empty. */
typedef struct WordLayer {
    LayerWord *words[LANGUAGE_COUNT]; /* sorted by key, whatever its letter case */
    size_t counts[LANGUAGE_COUNT];
    size_t capacities[LANGUAGE_COUNT];
} WordLayer;

typedef struct Phrase {
    char text[400];
} Phrase;

/* `domains` ends with NULL, and each must outlast the result, which is in English at first. NULL,
 * naming the folder, if an entry has no key or two have the same. */
Translations *words_new(const WordDomain *const *domains, Error *error);

/* NULL is allowed. */
void words_free(Translations *words);

/* Copies the strings. The layer must not have the key in that language yet. */
void word_layer_add(WordLayer *layer, Language language, const char *key, const char *text);

/* The text of `key` in that very language, or NULL. `layer` may be NULL. */
const char *word_layer_find(const WordLayer *layer, Language language, const char *key);

/* Leaves it empty. */
void word_layer_free(WordLayer *layer);

/* Puts a key together, such as "fault.E10.title". */
Phrase words_key(const char *format, ...) PRINTF_LIKE(1);

/* The built-in entry of `key` in that very language, or NULL. */
const Translation *words_find(const Translations *words, Language language, const char *key);

/* The text of `key`, which must be in a template. It is English where it is untranslated. */
const char *words_say(const Translations *words, const char *key);

/* The same with {1}, {2}… filled in. `format` prints the values, with a tab between each two:
 * words_fill(words, "seat.coins", "%u\t%u", seat, coins) */
Phrase words_fill(const Translations *words, const char *key, const char *format, ...)
    PRINTF_LIKE(3);

/* For what has its English in a table or in a game's data: the text of the key that `format`
 * prints, such as "fault.E10.title", or else `english`. */
const char *words_or(const Translations *words, const char *english, const char *format, ...)
    PRINTF_LIKE(3);
