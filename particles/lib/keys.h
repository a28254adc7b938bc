/* The keys of an [emitter]: the one table that the reader, the writer and the editor go by. */
#pragma once

#include "common/base/error.h"
#include "particles/lib/emitter.h"

enum { BLEND_COUNT = BLEND_LIGHT + 1, SHAPE_COUNT = SHAPE_BOX + 1 };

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

typedef struct EmitterKey {
    const char *name;
    ValueKind kind;
    uint32_t offset; /* in Emitter */
    float low;       /* in the file's units */
    float high;
    bool degrees; /* in the file; an Emitter has radians */
} EmitterKey;

/* In the order in which they are written. */
extern const EmitterKey KEYS[EMITTER_KEY_COUNT];

extern const char *const BLEND_NAMES[BLEND_COUNT];
extern const char *const SHAPE_NAMES[SHAPE_COUNT];
extern const unsigned SHAPE_NUMBERS[SHAPE_COUNT]; /* how many follow the name */

const EmitterKey *key_named(const char *name, Error *error);

static inline void *key_field(const EmitterKey *key, Emitter *emitter)
{
    return (char *)emitter + key->offset;
}

/* It cuts `value` into words. */
bool key_read(const EmitterKey *key, char *value, Emitter *emitter, Error *error);
