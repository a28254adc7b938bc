/* Who judges the data of each group of a pack. */
#pragma once

#include "app/assets/check.h"

enum { GROUP_CHECK_LIMIT = 32 };

typedef struct GroupCheck {
    const char *group;
    DataCheck check;
    /* It looks into further groups, and so a change to any group may fail it. Those groups may come
     * with every pixel clear and every sound silent. */
    bool opens_others;
} GroupCheck;

typedef struct GroupChecks {
    GroupCheck items[GROUP_CHECK_LIMIT];
    size_t count;
} GroupChecks;

/* A folder of pictures may bear a game's name without being meant to run it. Only a group that has
 * a data/ folder is checked. */
bool group_wants_check(const Assets *assets);
