/* Emitters as .fx text, which reads back as the same numbers. */
#pragma once

#include "common/base/buffer.h"
#include "particles/lib/effect.h"
#include "particles/lib/keys.h"

/* A field's number in the file's units: of angles, the shortest that reads back the same. */
float key_number(const EmitterKey *key, float field);

/* Adds what stands after the key's "=". */
void key_write(const EmitterKey *key, const Emitter *emitter, Buffer *out);

bool key_differs(const EmitterKey *key, const Emitter *one, const Emitter *other);

/* Adds the heading, and the keys that are not at their defaults. */
void emitter_write(const Emitter *emitter, const char *line_end, Buffer *out);
