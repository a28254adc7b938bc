#include "particles/lib/effect.h"

#include <stdio.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { EFFECT_VERSION = 1, DISTANCE_LIMIT = 10000 };

typedef struct Key Key;

/* Reads `value` into the field at `out`. */
typedef bool (*KeyReader)(const Key *key, char *value, void *out, Error *error);

struct Key {
    const char *name;
    KeyReader read;
    size_t offset; /* in Emitter */
    float low;
    float high;
    bool degrees;
};

static bool read_number(const Key *key, char *value, void *out, Error *error)
{
    float *number = out;
    if (!number_read_float(value, key->low, key->high, number, error)) {
        return false;
    }
    *number = key->degrees ? RADIANS(*number) : *number;
    return true;
}

static bool read_count(const Key *key, char *value, void *out, Error *error)
{
    return number_read_u32(value, (uint32_t)key->low, (uint32_t)key->high, out, error);
}

static bool read_switch(const Key *key, char *value, void *out, Error *error)
{
    (void)key;
    return number_read_switch(value, out, error);
}

static bool read_duration(const Key *key, char *value, void *out, Error *error)
{
    *(float *)out = INFINITY;
    return text_is(value, "forever") || read_number(key, value, out, error);
}

static bool read_range(const Key *key, char *value, void *out, Error *error)
{
    Range *range = out;
    char *low = text_next_word(&value);
    char *high = text_next_word(&value);
    if (!low || text_next_word(&value)) {
        return error_set(error, "needs one number, or the least and the greatest");
    }
    return read_number(key, low, &range->low, error) &&
           read_number(key, high ? high : low, &range->high, error) &&
           (range->low <= range->high || error_set(error, "the least value must come first"));
}

static bool read_name(const Key *key, char *value, void *out, Error *error)
{
    (void)key;
    return snprintf(out, EFFECT_NAME_SIZE, "%s", value) < EFFECT_NAME_SIZE ||
           error_set(error, "is longer than %d bytes", EFFECT_NAME_SIZE - 1);
}

static bool read_blend(const Key *key, char *value, void *out, Error *error)
{
    (void)key;
    static const char *const names[] = {
        [BLEND_OVER] = "over", [BLEND_ADD] = "add", [BLEND_LIGHT] = "light"};
    size_t index = 0;
    bool ok = text_choose(value, names, COUNT_OF(names), &index, error);
    *(Blend *)out = (Blend)index;
    return ok;
}

static bool read_shape(const Key *key, char *value, void *out, Error *error)
{
    static const char *const names[] = {"point", "line", "ring", "box"};
    static const size_t number_counts[] = {0, 1, 2, 2};
    Emitter *emitter = out;
    const char *name = text_next_word(&value);
    size_t shape = 0;
    if (!text_choose(name ? name : "", names, COUNT_OF(names), &shape, error)) {
        return false;
    }
    emitter->shape = (Shape)shape;
    float *numbers[] = {&emitter->extent.x, &emitter->extent.y};
    size_t count = 0;
    for (char *word; (word = text_next_word(&value)); count++) {
        if (count < COUNT_OF(numbers) && !read_number(key, word, numbers[count], error)) {
            return false;
        }
    }
    return count == number_counts[shape] ||
           error_set(error, "write point, line LENGTH, ring INNER OUTER or box WIDTH HEIGHT");
}

/* Adds a key at the time in "TIME:VALUE", or at 0 for a bare VALUE, and moves `*word` to VALUE. */
static bool add_key(Curve *curve, char **word, Error *error)
{
    float time = 0;
    if (strchr(*word, ':') && !number_read_float(strsep(word, ":"), 0, 1, &time, error)) {
        return false;
    }
    if (curve->count == CURVE_KEY_LIMIT) {
        return error_set(error, "has more than %d keys", CURVE_KEY_LIMIT);
    }
    if (curve->count > 0 && time <= curve->times[curve->count - 1]) {
        return error_set(error,
                         "write one value, or TIME:VALUE pairs whose times rise from 0 to 1");
    }
    curve->times[curve->count++] = time;
    return true;
}

static bool read_curve(const Key *key, char *value, void *out, Error *error)
{
    Curve *curve = out;
    curve->count = 0;
    for (char *word; (word = text_next_word(&value));) {
        if (!add_key(curve, &word, error) ||
            !read_number(key, word, &curve->values[curve->count - 1], error)) {
            return false;
        }
    }
    return curve->count > 0 || error_set(error, "needs a value");
}

static bool read_gradient(const Key *key, char *value, void *out, Error *error)
{
    (void)key;
    Curve *channels = out;
    Curve keys = {0};
    for (char *word; (word = text_next_word(&value));) {
        if (!add_key(&keys, &word, error)) {
            return false;
        }
        uint32_t rgb = 0;
        if (!number_read_colour(word, &rgb, error)) {
            return false;
        }
        for (unsigned i = 0; i < 3; i++) {
            channels[i].count = keys.count;
            channels[i].times[keys.count - 1] = keys.times[keys.count - 1];
            channels[i].values[keys.count - 1] = (float)(rgb >> (16 - 8 * i) & 0xFF);
        }
    }
    return keys.count > 0 || error_set(error, "needs a colour such as #ffcc00");
}

#define AT(field) offsetof(Emitter, field)

static const Key KEYS[] = {
    {"sprite", read_name, AT(sprite_name), 0, 0, false},
    {"blend", read_blend, AT(blend), 0, 0, false},
    {"frame_rate", read_number, AT(frame_rate), 0, 240, false},
    {"delay", read_number, AT(delay), 0, 60, false},
    {"burst", read_count, AT(burst), 0, 2000, false},
    {"rate", read_number, AT(rate), 0, 10000, false},
    {"duration", read_duration, AT(duration), 0, 3600, false},
    {"life", read_range, AT(life), 0.01F, 60, false},
    {"shape", read_shape, 0, 0, DISTANCE_LIMIT, false},
    {"direction", read_number, AT(direction), -360, 360, true},
    {"spread", read_number, AT(spread), 0, 360, true},
    {"outward", read_switch, AT(outward), 0, 0, false},
    {"speed", read_range, AT(speed), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"gravity", read_range, AT(gravity), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"radial", read_range, AT(radial), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"tangential", read_range, AT(tangential), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"drag", read_number, AT(drag), 0, 60, false},
    {"size", read_range, AT(size), 0, 100, false},
    {"angle", read_range, AT(angle), -360, 360, true},
    {"spin", read_range, AT(spin), -36000, 36000, true},
    {"align", read_switch, AT(align), 0, 0, false},
    {"growth", read_curve, AT(growth), 0, 100, false},
    {"alpha", read_curve, AT(alpha), 0, 1, false},
    {"colour", read_gradient, AT(channels), 0, 0, false},
};

static Curve flat(float value)
{
    return (Curve){.values = {value}, .count = 1};
}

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
    effect->emitters[effect->emitter_count++] = (Emitter){
        .line = heading->line,
        .duration = INFINITY,
        .life = {1, 1},
        .spread = 2 * PI,
        .size = {1, 1},
        .growth = flat(1),
        .alpha = flat(1),
        .channels = {flat(255), flat(255), flat(255)},
    };
    return true;
}

static bool read_entry(void *context, const IniEntry *entry, Error *error)
{
    Effect *effect = context;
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
    const char *names[COUNT_OF(KEYS)];
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        names[i] = KEYS[i].name;
    }
    size_t index = 0;
    if (!text_choose(entry->key, names, COUNT_OF(names), &index, error)) {
        return false;
    }
    char *emitter = (char *)&effect->emitters[effect->emitter_count - 1];
    return KEYS[index].read(&KEYS[index], entry->value, emitter + KEYS[index].offset, error);
}

bool effect_read(Effect *effect, const char *name, Bytes content, Error *error)
{
    *effect = (Effect){0};
    if (!ini_read(name, content, read_entry, effect, error)) {
        return false;
    }
    for (uint32_t i = 0; i < effect->emitter_count; i++) {
        const Emitter *emitter = &effect->emitters[i];
        if (!emitter->sprite_name[0] || (emitter->burst == 0 && emitter->rate == 0)) {
            return error_set(error, "%s:%u: an emitter needs a sprite, and a burst or a rate", name,
                             emitter->line);
        }
    }
    return effect->emitter_count > 0 || error_set(error, "%s:1: there is no [emitter NAME]", name);
}

float curve_at(const Curve *curve, float time)
{
    uint32_t next = 0;
    while (next < curve->count && curve->times[next] <= time) {
        next++;
    }
    if (next == 0 || next == curve->count) {
        return curve->values[next == 0 ? 0 : next - 1];
    }
    float share = (time - curve->times[next - 1]) / (curve->times[next] - curve->times[next - 1]);
    return mix(curve->values[next - 1], curve->values[next], share);
}
