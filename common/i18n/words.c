#include "common/i18n/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/i18n/word_files.h"

static const char *const FOLDERS[LANGUAGE_COUNT] = {"en/", "zh/"};

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Translation *)a)->key, ((const Translation *)b)->key);
}

static bool is_in(const WordFile *file, Language language)
{
    return strncmp(file->name, FOLDERS[language], strlen(FOLDERS[language])) == 0;
}

/* Not through text_decode(), which would turn Chinese punctuation into ASCII. */
static bool read_file(Translations *words, Language language, const char *name, char *text,
                      size_t *capacity, Error *error)
{
    static const char BOM[] = "\xEF\xBB\xBF";
    text += strncmp(text, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    for (unsigned number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        text_cut_comment(line, "\r");
        line = text_trim(line);
        if (*line == '\0' || *line == '#') {
            continue;
        }
        char *key = strsep(&line, "=");
        if (!line) {
            return error_set(error, "app/words/%s:%u: expected KEY = TEXT", name, number);
        }
        words->entries[language] = memory_reserve(words->entries[language], capacity,
                                                  words->counts[language] + 1, sizeof(Translation));
        words->entries[language][words->counts[language]++] =
            (Translation){text_trim(key), text_trim(line)};
    }
    return true;
}

static bool read_language(Translations *words, Language language, Error *error)
{
    size_t size = 1;
    for (const WordFile *file = WORD_FILES; file->name; file++) {
        size += is_in(file, language) ? strlen(file->text) + 1 : 0;
    }
    char *text = words->texts[language] = memory_new(size, 1);
    size_t capacity = 0;
    for (const WordFile *file = WORD_FILES; file->name; file++) {
        if (is_in(file, language)) {
            char *copy = text;
            text = stpcpy(copy, file->text) + 1;
            if (!read_file(words, language, file->name, copy, &capacity, error)) {
                return false;
            }
        }
    }
    const Translation *entries = words->entries[language];
    qsort(words->entries[language], words->counts[language], sizeof *entries, by_key);
    for (size_t i = 1; i < words->counts[language]; i++) {
        if (by_key(&entries[i - 1], &entries[i]) == 0) {
            return error_set(error, "app/words/%s: '%s' is given twice", FOLDERS[language],
                             entries[i].key);
        }
    }
    return true;
}

Translations *words_load(Error *error)
{
    Translations *words = memory_new(1, sizeof *words);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (!read_language(words, language, error)) {
            words_free(words);
            return NULL;
        }
    }
    return words;
}

void words_free(Translations *words)
{
    for (Language language = 0; words && language < LANGUAGE_COUNT; language++) {
        free(words->entries[language]);
        free(words->texts[language]);
    }
    free(words);
}

static const char *find(const Translations *words, const char *key)
{
    const Language tried[] = {words->language, LANGUAGE_ENGLISH};
    for (size_t i = 0; i < COUNT_OF(tried); i++) {
        const Translation *entry = bsearch(&(Translation){.key = key}, words->entries[tried[i]],
                                           words->counts[tried[i]], sizeof *entry, by_key);
        if (entry) {
            return entry->text;
        }
    }
    return NULL;
}

const char *words_say(const Translations *words, const char *key)
{
    /* A test finds every such key in the files; a table that earns money should not stop for one.
     */
    const char *text = find(words, key);
    return text ? text : key;
}

const char *words_or(const Translations *words, const char *english, const char *format, ...)
{
    char key[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    const char *text = find(words, key);
    return text ? text : english;
}

static const char *value_at(const char *values, int index)
{
    for (; index > 0; index--) {
        values += strcspn(values, "\t");
        values += *values != '\0';
    }
    return values;
}

Phrase words_fill(const Translations *words, const char *key, const char *format, ...)
{
    Phrase values;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(values.text, sizeof values.text, format, arguments);
    va_end(arguments);

    char filled[2 * sizeof(Phrase)];
    size_t used = 0;
    for (const char *at = words_say(words, key); *at && used < sizeof(Phrase);) {
        const bool is_mark = at[0] == '{' && at[1] >= '1' && at[1] <= '9' && at[2] == '}';
        const char *part = is_mark ? value_at(values.text, at[1] - '1') : at;
        const size_t size = is_mark ? strcspn(part, "\t") : 1;
        memcpy(filled + used, part, size);
        used += size;
        at += is_mark ? 3 : 1;
    }
    filled[used] = '\0';
    Phrase phrase;
    text_copy(phrase.text, sizeof phrase.text, filled);
    return phrase;
}
