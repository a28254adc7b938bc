#include "particles/lib/keys.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { DISTANCE_LIMIT = 10000, SPIN_LIMIT = 36000 };

const char *const BLEND_NAMES[BLEND_COUNT] = {
    [BLEND_OVER] = "over", [BLEND_ADD] = "add", [BLEND_LIGHT] = "light"};
const char *const SHAPE_NAMES[SHAPE_COUNT] = {"point", "line", "ring", "box"};
const unsigned SHAPE_NUMBERS[SHAPE_COUNT] = {0, 1, 2, 2};

static bool read_number(const EmitterKey *key, char *value, void *out, Error *error)
{
    float *number = out;
    if (!number_read_float(value, key->low, key->high, number, error)) {
        return false;
    }
    *number = key->degrees ? RADIANS(*number) : *number;
    return true;
}

static bool read_count(const EmitterKey *key, char *value, void *out, Error *error)
{
    return number_read_u32(value, (uint32_t)key->low, (uint32_t)key->high, out, error);
}

static bool read_switch(const EmitterKey *key, char *value, void *out, Error *error)
{
    (void)key;
    return number_read_switch(value, out, error);
}

static bool read_duration(const EmitterKey *key, char *value, void *out, Error *error)
{
    /* This stands if the value is "forever". */
    *(float *)out = INFINITY;
    return text_is(value, "forever") || read_number(key, value, out, error);
}

static bool read_range(const EmitterKey *key, char *value, void *out, Error *error)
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

static bool read_name(const EmitterKey *key, char *value, void *out, Error *error)
{
    (void)key;
    return snprintf(out, EFFECT_NAME_SIZE, "%s", value) < EFFECT_NAME_SIZE ||
           error_set(error, "is longer than %d bytes", EFFECT_NAME_SIZE - 1);
}

static bool read_blend(const EmitterKey *key, char *value, void *out, Error *error)
{
    (void)key;
    size_t index = 0;
    bool ok = text_choose(value, BLEND_NAMES, BLEND_COUNT, &index, error);
    *(Blend *)out = (Blend)index;
    return ok;
}

static bool read_shape(const EmitterKey *key, char *value, void *out, Error *error)
{
    Emitter *emitter = out;
    const char *name = text_next_word(&value);
    size_t shape = 0;
    if (!text_choose(name ? name : "", SHAPE_NAMES, SHAPE_COUNT, &shape, error)) {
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
    return count == SHAPE_NUMBERS[shape] ||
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

static bool read_curve(const EmitterKey *key, char *value, void *out, Error *error)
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

/* "#rrggbb", or "R/G/B" for what lies between whole numbers. */
static bool read_colour(char *word, float rgb[3], Error *error)
{
    if (!strchr(word, '/')) {
        uint32_t packed = 0;
        const bool ok = number_read_colour(word, &packed, error);
        for (unsigned i = 0; i < 3; i++) {
            rgb[i] = (float)(packed >> (16 - 8 * i) & 0xFF);
        }
        return ok;
    }
    unsigned count = 0;
    for (; word && count < 3; count++) {
        if (!number_read_float(strsep(&word, "/"), 0, 255, &rgb[count], error)) {
            return false;
        }
    }
    return (count == 3 && !word) || error_set(error, "write #rrggbb, or RED/GREEN/BLUE");
}

static bool read_gradient(const EmitterKey *key, char *value, void *out, Error *error)
{
    (void)key;
    /* Red, green and blue are three curves that share their keys' times. */
    Curve *channels = out;
    Curve keys = {0};
    for (char *word; (word = text_next_word(&value));) {
        float rgb[3];
        if (!add_key(&keys, &word, error) || !read_colour(word, rgb, error)) {
            return false;
        }
        for (unsigned i = 0; i < 3; i++) {
            channels[i].count = keys.count;
            channels[i].times[keys.count - 1] = keys.times[keys.count - 1];
            channels[i].values[keys.count - 1] = rgb[i];
        }
    }
    return keys.count > 0 || error_set(error, "needs a colour such as #ffcc00");
}

static bool read_frame(const EmitterKey *key, char *value, void *out, Error *error)
{
    *(uint32_t *)out = ALL_FRAMES;
    return text_is(value, "all") || read_count(key, value, out, error);
}

#define AT(field) offsetof(Emitter, field)

const EmitterKey KEYS[] = {
    {"sprite", VALUE_NAME, AT(sprite_name), 0, 0, false},
    {"blend", VALUE_BLEND, AT(blend), 0, 0, false},
    {"frame", VALUE_FRAME, AT(frame), 0, 999, false},
    {"frame_rate", VALUE_NUMBER, AT(frame_rate), 0, 240, false},
    {"delay", VALUE_NUMBER, AT(delay), 0, 60, false},
    {"burst", VALUE_COUNT, AT(burst), 0, 2000, false},
    {"rate", VALUE_NUMBER, AT(rate), 0, 10000, false},
    {"duration", VALUE_DURATION, AT(duration), 0, 3600, false},
    {"limit", VALUE_COUNT, AT(limit), 0, 10000, false},
    {"life", VALUE_RANGE, AT(life), 0, 60, false},
    {"shape", VALUE_SHAPE, 0, 0, DISTANCE_LIMIT, false},
    {"direction", VALUE_NUMBER, AT(direction), -360, 360, true},
    {"spread", VALUE_NUMBER, AT(spread), 0, 360, true},
    {"outward", VALUE_SWITCH, AT(outward), 0, 0, false},
    {"relative", VALUE_SWITCH, AT(relative), 0, 0, false},
    {"speed", VALUE_RANGE, AT(speed), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"gravity", VALUE_RANGE, AT(gravity), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"radial", VALUE_RANGE, AT(radial), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"tangential", VALUE_RANGE, AT(tangential), -DISTANCE_LIMIT, DISTANCE_LIMIT, false},
    {"tethered", VALUE_SWITCH, AT(tethered), 0, 0, false},
    {"drag", VALUE_NUMBER, AT(drag), 0, 60, false},
    {"size", VALUE_RANGE, AT(size), 0, 100, false},
    {"angle", VALUE_RANGE, AT(angle), -360, 360, true},
    {"spin", VALUE_RANGE, AT(spin), -SPIN_LIMIT, SPIN_LIMIT, true},
    {"align", VALUE_SWITCH, AT(align), 0, 0, false},
    {"twist", VALUE_CURVE, AT(twist), -SPIN_LIMIT, SPIN_LIMIT, true},
    {"twist_variation", VALUE_NUMBER, AT(twist_variation), 0, 1, false},
    {"growth", VALUE_CURVE, AT(growth), 0, 100, false},
    {"growth_variation", VALUE_NUMBER, AT(growth_variation), 0, 1, false},
    {"alpha", VALUE_CURVE, AT(alpha), 0, 1, false},
    {"alpha_variation", VALUE_NUMBER, AT(alpha_variation), 0, 1, false},
    {"colour", VALUE_GRADIENT, AT(channels), 0, 0, false},
    {"colour_variation", VALUE_NUMBER, AT(colour_variation), 0, 1, false},
};

const EmitterKey *key_named(const char *name, Error *error)
{
    const char *names[EMITTER_KEY_COUNT];
    for (size_t i = 0; i < EMITTER_KEY_COUNT; i++) {
        names[i] = KEYS[i].name;
    }
    size_t index = 0;
    return text_choose(name, names, EMITTER_KEY_COUNT, &index, error) ? &KEYS[index] : NULL;
}

bool key_read(const EmitterKey *key, char *value, Emitter *emitter, Error *error)
{
    static bool (*const readers[])(const EmitterKey *, char *, void *, Error *) = {
        [VALUE_NAME] = read_name,        [VALUE_BLEND] = read_blend,
        [VALUE_FRAME] = read_frame,      [VALUE_NUMBER] = read_number,
        [VALUE_COUNT] = read_count,      [VALUE_DURATION] = read_duration,
        [VALUE_RANGE] = read_range,      [VALUE_SHAPE] = read_shape,
        [VALUE_SWITCH] = read_switch,    [VALUE_CURVE] = read_curve,
        [VALUE_GRADIENT] = read_gradient};
    /* Every value but a name is numbers and keywords. */
    if (key->kind != VALUE_NAME) {
        text_fold(value);
    }
    return readers[key->kind](key, value, key_field(key, emitter), error);
}
