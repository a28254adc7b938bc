/* Writing a ski course into its file's text. */
#pragma once

#include "app/games/ski/segment.h"
#include "common/base/buffer.h"

/* Adds to `out` the text `old` with the cells of `segment`. Only the lines whose cells differ are
 * written afresh, and they keep their comments and ends. `old` must be one that can be read. */
void course_text_rewrite(Buffer *out, const char *old, const Segment *segment);
