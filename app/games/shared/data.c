#include "app/games/shared/data.h"

#include <assert.h>
#include <stdio.h>

#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "particles/lib/effect.h"

enum { DATA_VERSION = 1, NAME_LIMIT = 32 };

typedef struct Reading {
    const Assets *assets;
    const void *context;
    DataSection *sections;
    size_t section_count;
    const DataSection *section; /* NULL before the first heading */
    char *item;
    unsigned line; /* of the heading */
    uint32_t keys_seen;
    Error gap; /* the first key found missing, with its line; empty if none */
} Reading;

bool data_find_sprite(const Assets *assets, const char *name, uint32_t least_frames,
                      const Sprite **out, Error *error)
{
    *out = assets_sprite(assets, name);
    if (!*out) {
        return error_set(error, "the pack has no sprite '%s'", name);
    }
    return (*out)->frame_count >= least_frames ||
           error_set(error, "the sprite '%s' needs %u frames", name, least_frames);
}

static bool read_effect(const Assets *assets, const char *name, Effect *effect, Error *error)
{
    const Bytes *content = assets_data(assets, name);
    if (!content) {
        return error_set(error, "the pack has no effect '%s'", name);
    }
    if (!effect_read(effect, name, *content, error)) {
        return false;
    }
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        Emitter *emitter = &effect->emitters[i];
        if (!data_find_sprite(assets, emitter->sprite_name, 1, &emitter->sprite, error)) {
            return error_wrap(error, "%s:%u", name, emitter->line);
        }
    }
    return true;
}

static bool split_in_two(char *value, const char *words[2])
{
    words[0] = text_next_word(&value);
    words[1] = text_next_word(&value);
    return words[1] && !text_next_word(&value);
}

static bool read_sound(const Assets *assets, char *value, SoundCue *cue, Error *error)
{
    const char *words[2];
    if (!split_in_two(value, words)) {
        return error_set(error, "needs a sound's name and its volume");
    }
    cue->sound = assets_sound(assets, words[0]);
    return cue->sound ? number_read_float(words[1], 0, 2, &cue->volume, error)
                      : error_set(error, "the pack has no sound '%s'", words[0]);
}

static bool read_pair(const DataField *field, char *value, Vec2 *pair, Error *error)
{
    const char *words[2];
    if (!split_in_two(value, words)) {
        return error_set(error, "needs two numbers");
    }
    return number_read_float(words[0], field->low, field->high, &pair->x, error) &&
           number_read_float(words[1], field->low, field->high, &pair->y, error);
}

static bool read_seconds(const DataField *field, const char *value, uint32_t *ticks, Error *error)
{
    float seconds = 0;
    bool read = number_read_float(value, field->low, field->high, &seconds, error);
    *ticks = read ? (uint32_t)roundf(seconds * TICKS_PER_SECOND) : 0;
    return read;
}

static bool read_choice(const DataField *field, const char *value, uint32_t *choice, Error *error)
{
    size_t count = 0;
    while (field->choices[count]) {
        count++;
    }
    size_t index = 0;
    bool read = text_choose(value, field->choices, count, &index, error);
    *choice = (uint32_t)index;
    return read;
}

static bool read_word(const char *value, char *out, Error *error)
{
    return snprintf(out, DATA_NAME_SIZE, "%s", value) < DATA_NAME_SIZE ||
           error_set(error, "the name is longer than %d bytes", DATA_NAME_SIZE - 1);
}

static bool read_colour(const char *value, Colour *colour, Error *error)
{
    uint32_t rgb = 0;
    bool read = number_read_colour(value, &rgb, error);
    *colour = COLOUR(rgb);
    return read;
}

static bool read_value(const Reading *reading, const DataField *field, char *value, Error *error)
{
    const Assets *assets = reading->assets;
    void *out = reading->item + field->offset;
    switch (field->kind) {
    case FIELD_WORD:
        return read_word(value, out, error);
    case FIELD_COLOUR:
        return read_colour(value, out, error);
    case FIELD_CUSTOM:
        return field->read(reading->context, value, out, error);
    case FIELD_COUNT:
        return number_read_u32(value, (uint32_t)field->low, (uint32_t)field->high, out, error);
    case FIELD_NUMBER:
        return number_read_float(value, field->low, field->high, out, error);
    case FIELD_SECONDS:
        return read_seconds(field, value, out, error);
    case FIELD_PAIR:
        return read_pair(field, value, out, error);
    case FIELD_CHOICE:
        return read_choice(field, value, out, error);
    case FIELD_SPRITE:
        return data_find_sprite(assets, value, (uint32_t)field->low, out, error);
    case FIELD_EFFECT:
        return read_effect(assets, value, out, error);
    case FIELD_SOUND:
        return read_sound(assets, value, out, error);
    default:
        return error_set(error, "belongs in the heading");
    }
}

static bool read_key(Reading *reading, const IniEntry *entry, Error *error)
{
    if (!reading->section) {
        uint32_t version = 0;
        return (text_is(entry->key, "version") &&
                number_read_u32(entry->value, DATA_VERSION, DATA_VERSION, &version, NULL)) ||
               error_set(error, "only 'version = %d' may stand before the first heading",
                         DATA_VERSION);
    }
    const DataField *fields = reading->section->fields;
    const char *keys[NAME_LIMIT];
    size_t count = 0;
    for (; fields[count].key; count++) {
        assert(count < NAME_LIMIT);
        keys[count] = fields[count].key;
    }
    size_t index = 0;
    if (!text_choose(entry->key, keys, count, &index, error)) {
        return false;
    }
    reading->keys_seen |= 1U << index;
    return read_value(reading, &fields[index], entry->value, error);
}

/* A gap is reported at the end, so as to name its own heading's line and not the next one's. */
static void close_section(Reading *reading)
{
    const DataSection *section = reading->section;
    for (size_t i = 0; section && section->fields[i].key && !reading->gap.text[0]; i++) {
        const DataField *field = &section->fields[i];
        if (field->kind != FIELD_TITLE && field->kind != FIELD_LINE && field->kind != FIELD_SOUND &&
            !field->optional && !(reading->keys_seen & 1U << i)) {
            error_write(&reading->gap, "%u: this [%s] lacks '%s'", reading->line, section->kind,
                        field->key);
        }
    }
}

static bool open_section(Reading *reading, const IniEntry *heading, Error *error)
{
    char words[INI_LINE_LIMIT];
    snprintf(words, sizeof words, "%s", heading->section);
    char *title = words;
    const char *kind = text_next_word(&title);
    const char *kinds[NAME_LIMIT];
    for (size_t i = 0; i < reading->section_count; i++) {
        kinds[i] = reading->sections[i].kind;
    }
    size_t index = 0;
    if (!text_choose(kind ? kind : "", kinds, reading->section_count, &index, error)) {
        return false;
    }
    DataSection *section = &reading->sections[index];
    if (section->count == section->limit) {
        return error_set(error, "there can be at most %u of [%s]", section->limit, section->kind);
    }
    reading->section = section;
    reading->item = (char *)section->items + section->item_size * section->count++;
    reading->line = heading->line;
    reading->keys_seen = 0;
    for (const DataField *field = section->fields; field->key; field++) {
        void *out = reading->item + field->offset;
        if (field->kind == FIELD_LINE) {
            *(uint32_t *)out = heading->line;
        } else if (field->kind == FIELD_TITLE && !read_word(text_trim(title), out, error)) {
            return false;
        }
    }
    return true;
}

static bool on_entry(void *context, const IniEntry *entry, Error *error)
{
    if (entry->key) {
        return read_key(context, entry, error);
    }
    close_section(context);
    return open_section(context, entry, error);
}

bool data_read(const Assets *assets, const char *name, DataSection *sections, size_t section_count,
               const void *context, Error *error)
{
    assert(section_count <= NAME_LIMIT);
    const Bytes *content = assets_data(assets, name);
    if (!content) {
        return error_set(error, "the pack has no file '%s'", name);
    }
    Reading reading = {
        .assets = assets, .context = context, .sections = sections, .section_count = section_count};
    if (!ini_read(name, *content, on_entry, &reading, error)) {
        return false;
    }
    close_section(&reading);
    if (reading.gap.text[0]) {
        return error_set(error, "%s:%s", name, reading.gap.text);
    }
    for (size_t i = 0; i < section_count; i++) {
        if (sections[i].count == 0) {
            return error_set(error, "%s: there is no [%s]", name, sections[i].kind);
        }
    }
    return true;
}
