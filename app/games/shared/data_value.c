#include "app/games/shared/data_value.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "app/audio/cue.h"
#include "app/games/shared/light.h"
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "particles/lib/effect.h"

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

static bool read_sprite(const Assets *assets, const DataField *field, const char *name,
                        const Sprite **out, Error *error)
{
    const uint32_t frames = (uint32_t)field->low;
    if (!data_find_sprite(assets, name, frames, out, error)) {
        return false;
    }
    for (uint32_t i = 0; field->width > 0 && i < frames; i++) {
        if ((*out)->frames[i].width != field->width || (*out)->frames[i].height != field->height) {
            return error_set(error, "each frame of '%s' must be %d by %d", name, field->width,
                             field->height);
        }
    }
    return true;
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
    /* An effect's file only names its sprites. */
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        Emitter *emitter = &effect->emitters[i];
        if (!data_find_sprite(assets, emitter->sprite_name, 1, &emitter->sprite, error)) {
            return error_wrap(error, "%s:%u", name, emitter->line);
        }
    }
    return true;
}

/* False unless there are just two words. */
static bool split_in_two(char *value, const char *words[2])
{
    words[0] = text_next_word(&value);
    words[1] = text_next_word(&value);
    return words[1] && !text_next_word(&value);
}

static bool read_sound(const Assets *assets, char *value, SoundCue *cue, Error *error)
{
    /* The volume is the last word, so the name may hold spaces. */
    char *name = text_trim(value);
    char *gap = NULL;
    for (const char *at = name; *at;) {
        char *start = name + (at - name);
        gap = text_next_sign(&at) == ' ' ? start : gap;
    }
    if (!gap) {
        return error_set(error, "needs a sound's name and its volume");
    }
    const char *volume = text_trim(gap);
    *gap = '\0';
    cue->sound = assets_sound(assets, text_trim(name));
    return cue->sound ? number_read_float(volume, 0, 2, &cue->volume, error)
                      : error_set(error, "the pack has no sound '%s'", name);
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

static bool read_text(const DataField *field, const char *value, char *out, Error *error)
{
    const size_t most = (size_t)field->high;
    if (strlen(value) > most) {
        return error_set(error, "the name is longer than %zu bytes", most);
    }
    text_copy(out, most + 1, value);
    return true;
}

static bool read_colour(const char *value, Colour *colour, Error *error)
{
    uint32_t rgb = 0;
    bool read = number_read_colour(value, &rgb, error);
    *colour = COLOUR(rgb);
    return read;
}

static bool read_light(char *value, LightCue *cue, Error *error)
{
    static const char *const patterns[LIGHT_PATTERN_COUNT] = {"none", "fade",  "pulse",
                                                              "fill", "sweep", "chase"};
    const char *pattern = text_next_word(&value);
    const char *colour = text_next_word(&value);
    const char *seconds = text_next_word(&value);
    size_t index = 0;
    if (!text_choose(pattern ? pattern : "", patterns, LIGHT_PATTERN_COUNT, &index, error)) {
        return false;
    }
    *cue = (LightCue){(LightPattern)index, .has_seat_colour = colour && text_is(colour, "seat")};
    if (cue->pattern == LIGHT_NONE) {
        return !colour || error_set(error, "nothing may follow 'none'");
    }
    if (!seconds || text_next_word(&value)) {
        return error_set(error, "needs a pattern, a colour and seconds, such as 'fade #ffc020 1'");
    }
    return (cue->has_seat_colour || number_read_colour(colour, &cue->rgb, error)) &&
           read_seconds(&(DataField){.low = 0.2F, .high = 30}, seconds, &cue->ticks, error);
}

bool data_read_value(const DataReader *reader, const DataField *field, char *value, void *item,
                     Error *error)
{
    void *out = (char *)item + field->offset;
    switch (field->kind) {
    case FIELD_TITLE:
    case FIELD_TEXT:
        return read_text(field, value, out, error);
    case FIELD_LINE: /* the reader of the file sets it */
        return true;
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
    case FIELD_COLOUR:
        return read_colour(value, out, error);
    case FIELD_SPRITE:
        return read_sprite(reader->assets, field, value, out, error);
    case FIELD_EFFECT:
        return read_effect(reader->assets, value, out, error);
    case FIELD_SOUND:
        return read_sound(reader->assets, value, out, error);
    case FIELD_LIGHT:
        return read_light(value, out, error);
    default:
        assert(field->read);
        return field->read(reader, value, out, error);
    }
}

bool data_may_lack(const DataReader *reader, const DataField *field)
{
    return field->optional || field->initial || field->since > reader->rules_version;
}

bool data_fill_in(const DataReader *reader, const DataField *field, void *item, Error *error)
{
    const bool migrating = field->since > reader->rules_version && field->legacy;
    const char *fallback = migrating ? field->legacy : field->initial;
    if (!fallback) {
        return true;
    }
    /* A default goes the same way as what a person writes, and that may cut it into words. */
    char value[INI_LINE_LIMIT];
    text_copy(value, sizeof value, fallback);
    return data_read_value(reader, field, value, item, error);
}

/* Were it let through, one version number would stand for two ways of playing, and a recording
 * could no longer tell which it needs. */
bool data_check_since(const DataReader *reader, uint32_t since, Error *error)
{
    return since <= reader->rules_version ||
           error_set(error, "this needs 'rules_version = %u', and the game's data has version %u",
                     since, reader->rules_version);
}

bool data_find_field(const DataField *fields, const char *key, size_t *index, Error *error)
{
    /* Titles and lines are fields but no keys, and the error must not offer them. */
    const char *keys[DATA_FIELD_LIMIT];
    size_t places[DATA_FIELD_LIMIT];
    size_t count = 0;
    for (size_t i = 0; fields[i].key; i++) {
        assert(i < DATA_FIELD_LIMIT);
        if (field_is_key(&fields[i])) {
            keys[count] = fields[i].key;
            places[count++] = i;
        }
    }
    size_t chosen = 0;
    if (!text_choose(key, keys, count, &chosen, error)) {
        return false;
    }
    *index = places[chosen];
    return true;
}
