/* Keys that name other sections, such as a scene's cast, and keeping them true. */
#pragma once

#include "tools/editors/studio/data_edit.h"

enum { NAME_LIST_LIMIT = 64 };

typedef struct NameList {
    char names[NAME_LIST_LIMIT][ITEM_NAME_SIZE];
    size_t count;
    bool has_overflowed; /* so it cannot be written */
} NameList;

/* Sets `like` to the place of the group's sections that have names and are of that kind. */
bool links_find_kind(const char *group, const char *kind, Item *like);

/* The names in a key whose value lists things of `kind`. */
NameList links_read(DataFiles *data, const Item *item, const char *key, const char *kind);
bool links_write(DataFiles *data, const Item *item, const char *key, const NameList *list,
                 Error *error);

/* Its place in the list, or the list's count. */
size_t name_list_find(const NameList *list, const char *name);
void name_list_add(NameList *list, const char *name);
void name_list_remove(NameList *list, size_t index);

/* Has every key that names it name `name` instead. Of a path, give the group, kind and name. */
bool links_follow(DataFiles *data, const Item *item, const char *name, Error *error);

/* Renames it, and wherever it is named. */
bool links_rename(DataFiles *data, const Item *item, const char *name, Error *error);

/* Takes it out of every key that names it, and removes the waves that need it. If anything else
 * cannot do without it, the error names that, and nothing changes. */
bool links_release(DataFiles *data, const Item *item, Error *error);

/* The same, and then removes it. */
bool links_remove(DataFiles *data, const Item *item, Error *error);
