#include "particles/lib/effect.h"

#include <stdio.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "particles/lib/keys.h"

typedef struct EffectReading {
    Effect *effect;
    KeyLines *lines;
} EffectReading;

static bool add_emitter(Effect *effect, const IniEntry *heading, Error *error)
{
    char words[INI_LINE_LIMIT];
    snprintf(words, sizeof words, "%s", heading->section);
    char *cursor = words;
    const char *first = text_next_word(&cursor);
    if (!first || !text_is(first, "emitter")) {
        return error_set(error, "[%s] is not known; expected [emitter NAME]", heading->section);
    }
    if (effect->emitter_count == EFFECT_EMITTER_LIMIT) {
        return error_set(error, "more than %d emitters", EFFECT_EMITTER_LIMIT);
    }
    const char *name = text_trim(cursor);
    if (strlen(name) >= EFFECT_NAME_SIZE) {
        return error_set(error, "the name is longer than %d bytes", EFFECT_NAME_SIZE - 1);
    }
    Emitter *emitter = &effect->emitters[effect->emitter_count++];
    *emitter = emitter_default();
    emitter->line = heading->line;
    text_copy(emitter->name, sizeof emitter->name, name);
    return true;
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    const EffectReading *reading = context;
    Effect *effect = reading->effect;
    if (!entry->key) {
        return add_emitter(effect, entry, error);
    }
    if (effect->emitter_count == 0) {
        uint32_t version = 0;
        if (!text_is(entry->key, "version")) {
            return error_set(error, "needs an [emitter NAME] heading before it");
        }
        return number_read_u32(entry->value, EFFECT_VERSION, EFFECT_VERSION, &version, NULL) ||
               error_set(error, "this program reads version %d", EFFECT_VERSION);
    }
    const EmitterKey *key = key_named(entry->key, error);
    if (!key) {
        return false;
    }
    const uint32_t last = effect->emitter_count - 1;
    reading->lines->of[last][key - KEYS] = entry->line;
    return key_read(key, entry->value, &effect->emitters[last], error);
}

bool effect_read_with_lines(Effect *effect, KeyLines *lines, const char *name, Bytes content,
                            Error *error)
{
    *effect = (Effect){0};
    *lines = (KeyLines){0};
    if (!ini_read(name, content, read_entry, &(EffectReading){effect, lines}, error)) {
        return false;
    }
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        const Emitter *emitter = &effect->emitters[i];
        /* This goes by the lines and not the values, since a rate of 0 is allowed if it is
         * given. */
        const bool paced = lines->of[i][key_named("burst", NULL) - KEYS] ||
                           lines->of[i][key_named("rate", NULL) - KEYS];
        if (!emitter->sprite_name[0] || !paced) {
            return error_set(error, "%s:%u: an emitter needs a sprite, and a burst or a rate", name,
                             emitter->line);
        }
    }
    return effect->emitter_count > 0 || error_set(error, "%s:1: there is no [emitter NAME]", name);
}

bool effect_read(Effect *effect, const char *name, Bytes content, Error *error)
{
    KeyLines lines;
    return effect_read_with_lines(effect, &lines, name, content, error);
}

float effect_length(const Effect *effect)
{
    float length = 0;
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        const Emitter *emitter = &effect->emitters[i];
        length = fmaxf(length, emitter_last_birth(emitter) + emitter->life.high);
    }
    return length;
}
