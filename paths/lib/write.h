/* Paths as the text of a .path file, which reads back exactly. */
#pragma once

#include "common/base/buffer.h"
#include "paths/lib/path.h"

#define PATH_FILE_START "version 1\n"

/* Adds a whole file to `out`. */
void path_set_write(const PathSet *set, Buffer *out);

/* Adds to `out` the file `old`, changed to hold `set` and in no other way: comments, spacing and
 * line ends stay, and so does each line whose meaning has not changed. `old` is a sound file as
 * text_to_utf8() gives it. The `line` of each path and node says which of `old` it was; paths with
 * none go to the end. */
void path_set_rewrite(const PathSet *set, const char *old, Buffer *out);
