/* Changes to an .fx file that leave the rest of it as it was typed: comments, spacing, line ends
 * and the spelling of every value that stays the same.
 *
 * `text` is UTF-8 as text_to_utf8() gives it. Each adds the whole new text to the empty `out`, or
 * fails, leaving it empty, if that would not be a sound effect. Emitters count from 0. */
#pragma once

#include "common/base/buffer.h"
#include "particles/lib/effect.h"

bool rewrite_change(const char *text, uint32_t index, const Emitter *emitter, Buffer *out,
                    Error *error);

/* After the last. */
bool rewrite_add(const char *text, const Emitter *emitter, Buffer *out, Error *error);

/* In these, the comments that touch an emitter go with it. A copy comes after its original. */
bool rewrite_duplicate(const char *text, uint32_t index, const char *name, Buffer *out,
                       Error *error);
bool rewrite_remove(const char *text, uint32_t index, Buffer *out, Error *error);
bool rewrite_swap_with_next(const char *text, uint32_t index, Buffer *out, Error *error);
