/* One path among hundreds is seldom chosen. So those that an artist has just changed are offered to
 * the game once more, in a file of their own, with a great weight and for every seat. */
#pragma once

#include "app/assets/reload/piece.h"
#include "paths/lib/path.h"

/* A zeroed one is empty. */
typedef struct Spotlight {
    PathSet paths;
    Name folder; /* within the group, with its slash */
} Spotlight;

/* Adds the paths of the file `name` that it did not hold, just so, when it was `before`. */
void spotlight_add_changes(Spotlight *spotlight, const char *name, Bytes before, Bytes after);

/* The further file, or NULL if there is no path. */
Piece *spotlight_piece(const Spotlight *spotlight);

void spotlight_clear(Spotlight *spotlight);
