/* The keys of an [emitter]: the one table that the reader, the writer and the editor go by. */
#pragma once

#include "particles/lib/effect.h"

enum { KEY_COUNT = 33, BLEND_COUNT = BLEND_LIGHT + 1, SHAPE_COUNT = SHAPE_BOX + 1 };

typedef enum ValueKind {
    VALUE_NAME,
    VALUE_BLEND,
    VALUE_FRAME,
    VALUE_NUMBER,
    VALUE_COUNT,
    VALUE_DURATION,
    VALUE_RANGE,
    VALUE_SHAPE,
    VALUE_SWITCH,
    VALUE_CURVE,
    VALUE_GRADIENT,
} ValueKind;

typedef struct Key {
    const char *name;
    ValueKind kind;
    uint32_t offset; /* in Emitter */
    float low;       /* in the file's units */
    float high;
    bool degrees; /* in the file; an Emitter has radians */
} Key;

/* In the order in which they are written. */
extern const Key KEYS[KEY_COUNT];

extern const char *const BLEND_NAMES[BLEND_COUNT];
extern const char *const SHAPE_NAMES[SHAPE_COUNT];
extern const unsigned SHAPE_NUMBERS[SHAPE_COUNT]; /* how many follow the name */

const Key *key_named(const char *name, Error *error);

static inline void *key_field(const Key *key, Emitter *emitter)
{
    return (char *)emitter + key->offset;
}

/* It cuts `value` into words. */
bool key_read(const Key *key, char *value, Emitter *emitter, Error *error);

/* Where each emitter's keys stand in a file, by their index in KEYS: a line from 1, or 0. */
typedef struct KeyLines {
    unsigned of[EFFECT_EMITTER_LIMIT][KEY_COUNT];
} KeyLines;

/* effect_read(), for those who go on to change the text. */
bool effect_read_with_lines(Effect *effect, KeyLines *lines, const char *name, Bytes content,
                            Error *error);
