/* The words that a player meets, and the file in which a pack changes them. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/gfx/font_check.h"
#include "common/i18n/words.h"

enum { PLAYER_WORD_SIZE_LIMIT = 200 }; /* in bytes */

/* The headings of words.ini. */
extern const char *const LANGUAGE_HEADINGS[LANGUAGE_COUNT];

/* Whether a pack may change this built-in entry. */
bool player_words_include(const Translation *entry);

/* Whether the key is that of something which a game's data names, as "fishing.species.koi" is. */
bool player_words_is_named(const char *key);

/* Whether `text` may be the word of `key`. `coverage` may be NULL. An error gives only the cause.
 */
bool player_words_check(const Translations *built_in, const char *key, const char *text,
                        const FontCoverage *coverage, Error *error);

/* Adds the words of the cabinet's group, if it has any, to `layer`, which the caller frees whatever
 * the result. */
bool player_words_read(WordLayer *layer, const Assets *assets, const Translations *built_in,
                       const FontCoverage *coverage, Error *error);
