/* A particle effect, and the reading of the .fx file that describes it. */
#pragma once

#include "common/base/bytes.h"
#include "common/base/error.h"
#include "particles/lib/emitter.h"

enum { EFFECT_VERSION = 1, EFFECT_EMITTER_LIMIT = 24 };

typedef struct Effect {
    Emitter emitters[EFFECT_EMITTER_LIMIT];
    uint32_t emitter_count;
} Effect;

/* Reads an .fx file's `content`; `name` is the file's. An Effect holds nothing to free. */
bool effect_read(Effect *effect, const char *name, Bytes content, Error *error);

/* Where each emitter's keys stand in a file, by their index in KEYS: a line from 1, or 0. */
typedef struct KeyLines {
    unsigned of[EFFECT_EMITTER_LIMIT][EMITTER_KEY_COUNT];
} KeyLines;

/* effect_read(), for those who go on to change the text. */
bool effect_read_with_lines(Effect *effect, KeyLines *lines, const char *name, Bytes content,
                            Error *error);

/* In seconds from the firing, or INFINITY. An effect lasts until its last particle has died. */
float effect_length(const Effect *effect);
