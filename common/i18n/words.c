#include "common/i18n/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* A .mo file's header gives the number of entries, and where the tables of their originals and of
 * their translations are. A row of either table is a string's length and its place. */
enum { MO_COUNT = 8, MO_ORIGINALS = 12, MO_TRANSLATIONS = 16, MO_ROW_SIZE = 8, MO_ROW_PLACE = 4 };

/* An original is its msgctxt, this, and its msgid. */
enum { MO_CONTEXT_END = '\4' };

static uint32_t mo_number(Bytes file, size_t at)
{
    ByteReader reader = bytes_reader((Bytes){file.data + at, file.size - at});
    return bytes_get_u32(&reader);
}

static const char *mo_string(Bytes file, size_t table, size_t row)
{
    const size_t row_at = mo_number(file, table) + row * MO_ROW_SIZE;
    return (const char *)file.data + mo_number(file, row_at + MO_ROW_PLACE);
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Translation *)a)->key, ((const Translation *)b)->key);
}

static bool add_domain(Translations *words, Language language, const WordDomain *domain,
                       size_t *capacity, Error *error)
{
    const Bytes file = domain->files[language];
    /* The first entry is the .po file's header. */
    for (size_t row = 1; row < mo_number(file, MO_COUNT); row++) {
        const char *original = mo_string(file, MO_ORIGINALS, row);
        const char *key_end = strchr(original, MO_CONTEXT_END);
        if (!key_end) {
            return error_set(error, "%s: '%s' has no msgctxt for its key", domain->folder,
                             original);
        }
        char *key = memory_copy_string(original);
        key[key_end - original] = '\0';
        words->entries[language] = memory_reserve(words->entries[language], capacity,
                                                  words->counts[language] + 1, sizeof(Translation));
        words->entries[language][words->counts[language]++] =
            (Translation){key, key_end + 1, mo_string(file, MO_TRANSLATIONS, row), domain->folder};
    }
    return true;
}

static bool add_language(Translations *words, Language language, const WordDomain *const *domains,
                         Error *error)
{
    size_t capacity = 1;
    words->entries[language] = memory_new(capacity, sizeof(Translation));
    for (; *domains; domains++) {
        if (!add_domain(words, language, *domains, &capacity, error)) {
            return false;
        }
    }
    /* gettext allows one msgctxt on several entries, and sees only one folder at a time. */
    Translation *entries = words->entries[language];
    qsort(entries, words->counts[language], sizeof *entries, by_key);
    for (size_t i = 1; i < words->counts[language]; i++) {
        if (by_key(&entries[i - 1], &entries[i]) == 0) {
            return error_set(error, "%s: the key '%s' is also in %s", entries[i].folder,
                             entries[i].key, entries[i - 1].folder);
        }
    }
    return true;
}

Translations *words_new(const WordDomain *const *domains, Error *error)
{
    Translations *words = memory_new(1, sizeof *words);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        if (!add_language(words, language, domains, error)) {
            words_free(words);
            return NULL;
        }
    }
    return words;
}

void words_free(Translations *words)
{
    for (Language language = 0; words && language < LANGUAGE_COUNT; language++) {
        for (size_t i = 0; i < words->counts[language]; i++) {
            free(words->entries[language][i].key);
        }
        free(words->entries[language]);
    }
    free(words);
}

const Translation *words_find(const Translations *words, Language language, const char *key)
{
    return bsearch(&(Translation){.key = (char *)key}, words->entries[language],
                   words->counts[language], sizeof(Translation), by_key);
}

static int by_layer_key(const void *key, const void *word)
{
    return strcasecmp(key, ((const LayerWord *)word)->key);
}

void word_layer_add(WordLayer *layer, Language language, const char *key, const char *text)
{
    size_t place = layer->counts[language]++;
    LayerWord *words = memory_reserve(layer->words[language], &layer->capacities[language],
                                      place + 1, sizeof *words);
    for (; place > 0 && by_layer_key(key, &words[place - 1]) < 0; place--) {
        words[place] = words[place - 1];
    }
    words[place] = (LayerWord){memory_copy_string(key), memory_copy_string(text)};
    layer->words[language] = words;
}

const char *word_layer_find(const WordLayer *layer, Language language, const char *key)
{
    if (!layer || layer->counts[language] == 0) {
        return NULL;
    }
    const LayerWord *word =
        bsearch(key, layer->words[language], layer->counts[language], sizeof *word, by_layer_key);
    return word ? word->text : NULL;
}

void word_layer_free(WordLayer *layer)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        for (size_t i = 0; i < layer->counts[language]; i++) {
            free(layer->words[language][i].key);
            free(layer->words[language][i].text);
        }
        free(layer->words[language]);
    }
    *layer = (WordLayer){0};
}

Phrase words_key(const char *format, ...)
{
    Phrase key;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key.text, sizeof key.text, format, arguments);
    va_end(arguments);
    return key;
}

/* The layer's, or else the built-in one, or else NULL. */
static const char *text_in(const Translations *words, Language language, const char *key)
{
    const char *laid_over = word_layer_find(words->layer, language, key);
    const Translation *entry = laid_over ? NULL : words_find(words, language, key);
    return entry ? entry->text : laid_over;
}

/* In the present language, or else in English, or else `fallback`. */
static const char *look_up(const Translations *words, const char *key, const char *fallback)
{
    const char *text = text_in(words, words->language, key);
    if (!text) {
        text = text_in(words, LANGUAGE_ENGLISH, key);
    }
    return text ? text : fallback;
}

const char *words_say(const Translations *words, const char *key)
{
    /* A test finds any key that is missing. A cabinet that earns money should not stop for one. */
    return look_up(words, key, key);
}

const char *words_or(const Translations *words, const char *english, const char *format, ...)
{
    char key[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(key, sizeof key, format, arguments);
    va_end(arguments);
    return look_up(words, key, english);
}

/* The values have a tab between each two. Beyond the last, this gives "". */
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

    /* There is room for one more value, so that the cut can be made at a whole character. */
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
