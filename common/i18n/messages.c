#include "common/i18n/messages.h"

#include <string.h>

#include "common/base/buffer.h"
#include "common/base/text.h"

enum { VALUE_LIMIT = 9, MARK_SIZE = sizeof "{1}" - 1 };

typedef struct Piece {
    const char *text;
    size_t size;
} Piece;

typedef struct Translator {
    const Translations *words;
    const char *prefix;
    Buffer out;
} Translator;

static bool is_mark(const char *pattern)
{
    return pattern[0] == '{' && pattern[1] >= '1' && pattern[1] <= '9' && pattern[2] == '}';
}

/* A value ends where the words after its mark are first found, and the last one takes the rest. */
static bool match(const char *pattern, Piece rest, Piece values[VALUE_LIMIT])
{
    while (*pattern) {
        Piece *value = is_mark(pattern) ? &values[pattern[1] - '1'] : NULL;
        pattern += value ? MARK_SIZE : 0;
        const size_t size = strcspn(pattern + (*pattern == '{'), "{") + (*pattern == '{');
        if (size > rest.size) {
            return false;
        }
        const char *found = rest.text;
        if (value) {
            found = pattern[size] ? memmem(rest.text, rest.size, pattern, size)
                                  : rest.text + rest.size - size;
        }
        if (!found || memcmp(found, pattern, size) != 0) {
            return false;
        }
        const size_t skipped = (size_t)(found - rest.text);
        /* A value does not reach into the next part. */
        if (memmem(rest.text, skipped, "; ", 2) || memmem(rest.text, skipped, ": ", 2)) {
            return false;
        }
        if (value) {
            *value = (Piece){rest.text, skipped};
        }
        rest = (Piece){found + size, rest.size - skipped - size};
        pattern += size;
    }
    return rest.size == 0;
}

/* The longest pattern that fits, since it says the most. */
static const Translation *find_pattern(const Translator *translator, Piece piece)
{
    const Translations *words = translator->words;
    const Translation *best = NULL;
    for (size_t i = 0; i < words->counts[words->language]; i++) {
        const Translation *entry = &words->entries[words->language][i];
        Piece values[VALUE_LIMIT];
        if (strncmp(entry->key, translator->prefix, strlen(translator->prefix)) == 0 &&
            (!best || strlen(entry->english) > strlen(best->english)) &&
            match(entry->english, piece, values)) {
            best = entry;
        }
    }
    return best;
}

/* After the longest start that has a pattern, since one may span several parts. Failing that it is
 * after the first part, or NULL if there is only one. */
static const char *find_cut(const Translator *translator, Piece piece)
{
    const char *cut = NULL;
    for (size_t at = 0; at + 1 < piece.size; at++) {
        if ((piece.text[at] == ':' || piece.text[at] == ';') && piece.text[at + 1] == ' ' &&
            (!cut || find_pattern(translator, (Piece){piece.text, at}))) {
            cut = piece.text + at;
        }
    }
    return cut;
}

/* NOLINTNEXTLINE(misc-no-recursion): each call has a shorter piece */
static void translate(Translator *translator, Piece piece)
{
    const Translation *entry = find_pattern(translator, piece);
    if (entry) {
        Piece values[VALUE_LIMIT] = {{0}};
        match(entry->english, piece, values);
        for (const char *at = entry->text; *at; at += is_mark(at) ? MARK_SIZE : 1) {
            if (!is_mark(at)) {
                buffer_add(&translator->out, at, 1);
            } else if (values[at[1] - '1'].size > 0) {
                translate(translator, values[at[1] - '1']);
            }
        }
        return;
    }
    const char *cut = find_cut(translator, piece);
    if (!cut) {
        buffer_add(&translator->out, piece.text, piece.size);
        return;
    }
    const size_t before = (size_t)(cut - piece.text);
    translate(translator, (Piece){piece.text, before});
    buffer_add(&translator->out, cut, 2);
    translate(translator, (Piece){cut + 2, piece.size - before - 2});
}

Phrase words_translate_message(const Translations *words, const char *prefix, const char *message)
{
    Phrase phrase;
    Translator translator = {words, .prefix = prefix};
    if (words->language != LANGUAGE_ENGLISH) {
        translate(&translator, (Piece){message, strlen(message)});
        message = buffer_text(&translator.out);
    }
    text_copy(phrase.text, sizeof phrase.text, message);
    buffer_free(&translator.out);
    return phrase;
}
