#include "app/theme/player_words.h"

#include <string.h>
#include <strings.h>

#include "app/games/games.h"
#include "app/theme/group.h"
#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { KEY_SIZE_LIMIT = 120, WORD_LIMIT = 2000 };

const char *const LANGUAGE_HEADINGS[LANGUAGE_COUNT] = {"english", "chinese"};

static bool starts_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

bool player_words_include(const Translation *entry)
{
    /* What stands among a player's words, but is for the operator or the artist. */
    static const char *const others[] = {"setting.", "value.", "cabinet.loose.",
                                         "cabinet.overlay."};
    bool included = !starts_with(entry->folder, "app/words/") ||
                    strcmp(entry->folder, "app/words/cabinet") == 0;
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        included = included && !starts_with(entry->key, others[i]);
    }
    return included;
}

bool player_words_is_named(const char *key)
{
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *game = games_at(i);
        for (const char *const *kind = game->named_kinds; kind && *kind; kind++) {
            const Phrase start = words_key("%s.%s.", game->name, *kind);
            if (starts_with(key, start.text) && key[strlen(start.text)]) {
                return true;
            }
        }
    }
    return false;
}

/* The Chinese has every entry, even those whose English is in a table. NULL if there is none. */
static const Translation *find_entry(const Translations *built_in, const char *key)
{
    const Translation *entry = words_find(built_in, LANGUAGE_CHINESE, key);
    for (size_t i = 0; !entry && i < built_in->counts[LANGUAGE_CHINESE]; i++) {
        const Translation *other = &built_in->entries[LANGUAGE_CHINESE][i];
        if (player_words_include(other) && text_is(other->key, key)) {
            entry = other;
        }
    }
    return entry;
}

/* A mistyped key most often starts as the one that was meant. */
static const char *nearest_key(const Translations *built_in, const char *key)
{
    const char *nearest = "fishing.title";
    size_t longest = 0;
    for (size_t i = 0; i < built_in->counts[LANGUAGE_CHINESE]; i++) {
        const Translation *entry = &built_in->entries[LANGUAGE_CHINESE][i];
        while (player_words_include(entry) && key[longest] &&
               strncasecmp(entry->key, key, longest + 1) == 0) {
            nearest = entry->key;
            longest++;
        }
    }
    return nearest;
}

/* A bit for each of {1} to {9}, and bit 0 for a brace that starts none of them. */
static unsigned marks_of(const char *text)
{
    unsigned marks = 0;
    for (; (text = strchr(text, '{')); text++) {
        const bool is_mark = text[1] >= '1' && text[1] <= '9' && text[2] == '}';
        marks |= is_mark ? 1U << (text[1] - '0') : 1;
    }
    return marks;
}

static bool check_marks(const char *text, const char *english, Error *error)
{
    const unsigned given = marks_of(text);
    const unsigned needed = marks_of(english);
    if (given & 1) {
        return error_set(error, "a '{' must start a mark such as {1}");
    }
    for (unsigned mark = 1; mark <= 9; mark++) {
        if ((given & ~needed) >> mark & 1) {
            return error_set(error, "the game has no value for {%u} here", mark);
        }
        if ((needed & ~given) >> mark & 1) {
            return error_set(error, "it needs the mark {%u}, as in '%s'", mark, english);
        }
    }
    return true;
}

bool player_words_check(const Translations *built_in, const char *key, const char *text,
                        const FontCoverage *coverage, Error *error)
{
    const Translation *entry = find_entry(built_in, key);
    if (entry && !player_words_include(entry)) {
        return error_set(error, "this word is not a player's, so no pack can change it");
    }
    if (!entry && (!player_words_is_named(key) || strlen(key) > KEY_SIZE_LIMIT)) {
        return error_set(error, "there is no such word; the nearest is '%s'",
                         nearest_key(built_in, key));
    }
    if (strlen(text) > PLAYER_WORD_SIZE_LIMIT) {
        return error_set(error, "a word may have up to %d bytes", PLAYER_WORD_SIZE_LIMIT);
    }
    const uint32_t gap = coverage ? font_coverage_first_gap(coverage, text) : 0;
    if (gap != 0) {
        return error_set(error, "no font has the character U+%04X", gap);
    }
    return check_marks(text, entry ? entry->english : "", error);
}

typedef struct WordReader {
    WordLayer *layer;
    const Translations *built_in;
    const FontCoverage *coverage;
    size_t language; /* LANGUAGE_COUNT before the first heading */
} WordReader;

static bool read_word(WordReader *reader, const IniEntry *line, Error *error)
{
    const Language language = (Language)reader->language;
    const Translation *entry = find_entry(reader->built_in, line->key);
    const char *key = entry ? entry->key : line->key;
    /* A heading may stand twice, and the reader of INI sees one at a time. */
    if (word_layer_find(reader->layer, language, key)) {
        return error_set(error, "it is given twice in [%s]", LANGUAGE_HEADINGS[language]);
    }
    if (reader->layer->counts[language] == WORD_LIMIT) {
        return error_set(error, "a language may have up to %d words", WORD_LIMIT);
    }
    if (!player_words_check(reader->built_in, key, line->value, reader->coverage, error)) {
        return false;
    }
    word_layer_add(reader->layer, language, key, line->value);
    return true;
}

static bool on_entry(void *context, const IniEntry *line, Error *error)
{
    WordReader *reader = context;
    if (!line->key) {
        return text_choose(line->section, LANGUAGE_HEADINGS, LANGUAGE_COUNT, &reader->language,
                           error);
    }
    if (reader->language < LANGUAGE_COUNT) {
        return read_word(reader, line, error);
    }
    uint32_t version = 0;
    return (text_is(line->key, "version") && number_read_u32(line->value, 1, 1, &version, NULL)) ||
           error_set(error, "only 'version = 1' may stand before [english] or [chinese]");
}

bool player_words_read(WordLayer *layer, const Assets *assets, const Translations *built_in,
                       const FontCoverage *coverage, Error *error)
{
    const Bytes *content = assets ? assets_data(assets, THEME_WORDS_FILE) : NULL;
    WordReader reader = {layer, built_in, coverage, LANGUAGE_COUNT};
    return !content || ini_read(THEME_WORDS_FILE, *content, on_entry, &reader, error);
}
