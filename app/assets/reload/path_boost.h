/* One path among hundreds is seldom chosen. So those that an artist has just changed are offered to
 * the game once more, in a file of their own, with a great weight and for every seat. */
#pragma once

#include "app/assets/reload/imported_asset.h"
#include "paths/lib/path.h"

/* A zeroed one is empty. */
typedef struct PathBoost {
    PathSet paths;
    Name folder; /* within the group, with its slash */
} PathBoost;

/* Adds the paths of the file `name` that it did not hold, just so, when it was `before`. */
void path_boost_add_changes(PathBoost *path_boost, const char *name, Bytes before, Bytes after);

/* The further file, or NULL if there is no path. */
ImportedAsset *path_boost_asset(const PathBoost *path_boost);

void path_boost_clear(PathBoost *path_boost);
