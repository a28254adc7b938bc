/* The reader of each format, for read.c. An error holds only the cause, and leaves `text->line` at
 * the line to blame. */
#pragma once

#include "common/base/text.h"
#include "paths/lib/path.h"
#include "paths/lib/read_options.h"

bool path_read_native(PathSet *set, Text *text, Error *error);

/* Takes the words that follow a Keyword from KINDS on, and cuts them up. */
bool path_read_detail(Path *path, unsigned keyword, char *rest, unsigned line, Error *error);

/* The format has no names, so the path takes `name`. */
bool path_read_numeric(PathSet *set, const char *name, Text *text, Error *error);

bool path_read_svg(PathSet *set, const PathSource *source, Text *text, Error *error);
