/* Changes to one section of a project's data. Each writes as little as it can into the project's
 * own file, and fails, changing nothing, while that file cannot be read. */
#pragma once

#include "tools/editors/studio/data_files.h"

/* An empty value drops the key. A section that is not there yet is added. */
bool item_set(DataFiles *data, const Item *item, const char *key, const char *value, Error *error);

/* Adds `item` with the keys of `model`, which may be NULL. One with no name is given its number. */
bool item_add(DataFiles *data, Item *item, const Item *model, Error *error);

/* These two leave alone whatever names it; see data_links.h. */
bool item_remove(DataFiles *data, const Item *item, Error *error);
bool item_rename(DataFiles *data, const Item *item, const char *name, Error *error);

/* Puts it before `next`. Both have names. */
bool item_move(DataFiles *data, const Item *item, const Item *next, Error *error);

/* Puts a dash for each character that a name cannot have. */
void item_make_name_plain(char *plain);

/* An item of the kind of `like`, with a name that is near to `wanted`, fits, and is not taken. */
Item item_with_free_name(DataFiles *data, const Item *like, const char *wanted);
