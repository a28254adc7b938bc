/* The .psi presets of the HGE engine. They are read by being turned into .fx text, so a preset and
 * its import are the same effect. */
#pragma once

#include "common/base/buffer.h"
#include "particles/lib/effect.h"

/* Our own pictures for the cells of a preset's texture, which has four rows of four. */
#define PSI_SPRITE "specks/cells"
enum { PSI_CELLS_ACROSS = 4, PSI_CELL_COUNT = 16 };

/* Whether `content` can be no text, and so is a preset if it is anything. */
bool psi_is_binary(Bytes content);

/* Adds the text of an .fx file that effect_read() takes. `name` is the preset's. */
bool psi_convert(const char *name, Bytes content, Buffer *out, Error *error);
