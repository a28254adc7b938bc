/* Indices into one of the rules' tables, which a data file gives by name. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"

enum { INDEX_LIST_LIMIT = 64 };

typedef struct IndexList {
    uint32_t items[INDEX_LIST_LIMIT];
    uint32_t count;
} IndexList;

/* An array of structs, each of which starts with its name. */
typedef struct NamedItems {
    const char *what;
    const void *items;
    size_t item_size;
    size_t count;
} NamedItems;

#define NAMED_ITEMS(what, array, count) ((NamedItems){(what), (array), sizeof *(array), (count)})

/* Each takes the value of a key, and its error gives only the cause. */
bool index_list_read(NamedItems named, char *value, IndexList *list, Error *error);
bool index_read(NamedItems named, const char *value, uint32_t *index, Error *error);

/* Whether an item before `index` has the same name, so that this one could never be found. */
bool named_item_is_hidden(NamedItems named, size_t index);
