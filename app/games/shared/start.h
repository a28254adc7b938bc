/* Finding the scene or level that a setup's `start` names. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"

/* The names in an array of a game's rules. */
typedef struct StartNames {
    const char *kind;  /* "scene" or "level" */
    const char *first; /* the first item's name */
    size_t item_size;
    uint32_t count;
} StartNames;

/* For an array whose items have the member `name`. */
#define START_NAMES(kind, array, count)                                                            \
    ((StartNames){kind, (array)[0].name, sizeof *(array), count})

/* The name without the number that puts its file in order. */
const char *start_short_name(const char *name);

/* `start` is a name, the same without a number before it ("kite" for "08-kite"), or a number
 * from 1. NULL leaves `index` as it is. The error lists the names. */
bool start_find(const char *start, StartNames names, uint32_t *index, Error *error);
