/* Path files in any format, told apart by their content. docs/paths.md describes the formats. */
#pragma once

#include "common/base/text.h"
#include "paths/lib/path.h"
#include "paths/lib/read_options.h"

typedef enum PathFormat { PATH_NATIVE, PATH_NUMERIC, PATH_SVG } PathFormat;

PathFormat path_format_of(Bytes content);

/* Adds the paths in `content` to `set`, each checked. `name` is the file's. After a failure the set
 * holds what it held before. */
bool path_set_read(PathSet *set, const char *name, Bytes content, Error *error);
bool path_set_read_with(PathSet *set, const char *name, Bytes content,
                        const PathReadOptions *options, Error *error);

/* An error holds only the cause, and leaves `text->line` at the line to blame. */
typedef bool PathReader(PathSet *set, const PathSource *source, Text *text, Error *error);

/* The same again, for a format that a pack never holds. */
bool path_set_read_by(PathReader *reader, PathSet *set, const char *name, Bytes content,
                      const PathReadOptions *options, Error *error);
