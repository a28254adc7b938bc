/* Path files in any format, told apart by their content. docs/paths.md describes the formats. */
#pragma once

#include "common/base/bytes.h"
#include "paths/lib/path.h"

typedef enum PathFormat { PATH_NATIVE, PATH_NUMERIC } PathFormat;

PathFormat path_format_of(Bytes content);

/* Adds the paths in `content` to `set`, each checked. `name` is the file's. After a failure the set
 * holds what it held before. */
bool path_set_read(PathSet *set, const char *name, Bytes content, Error *error);
