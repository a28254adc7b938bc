/* remove.txt, which lists the assets, folders and groups of the base that a project leaves out. */
#pragma once

#include "assets_packer/project/base_pack.h"

enum { REMOVAL_LIMIT = 4096 };

typedef struct Removal {
    char *typed;
    char *key; /* its text_name_key(), with no slash at either end */
    bool is_folder;
    unsigned line;
} Removal;

/* A zeroed one removes nothing. */
typedef struct Removals {
    char *path;
    Removal *items;
    size_t count;
    size_t capacity;
} Removals;

/* Fills the zeroed `removals`, which is to be freed after a failure too. `path` is the file's. */
bool removals_read(Removals *removals, const char *path, Bytes text, Error *error);
void removals_free(Removals *removals);

/* Call it after reading. A line that names no asset then stands for the folder of that name, and
 * one that matches nothing in the base is an error. */
bool removals_match(Removals *removals, BasePack *base, Error *error);

/* Whether that asset of the base is left out. */
bool removals_cover(const Removals *removals, const char *group, const CatalogueEntry *entry);

/* The first line that takes away all or a part of what `name` names from the top of the pack; or
 * NULL. It is for telling why something is missing. */
const Removal *removals_touching(const Removals *removals, const char *name);
