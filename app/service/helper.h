/* The cabinet's side of reefcade-system, the service that does what takes root. docs/image.md has
 * its requests and answers. These calls wait, so they are for the service worker. */
#pragma once

#include <stdatomic.h>

#include "common/base/file.h"

enum { HELPER_ITEM_LIMIT = 48, HELPER_KEY_SIZE = 24 };

typedef struct HelperItem {
    char kind[HELPER_KEY_SIZE];
    char name[NAME_MAX + 1];
    char detail[128];
} HelperItem;

typedef struct HelperAnswer {
    bool ok;
    char key[HELPER_KEY_SIZE]; /* of the words "system.KEY"; empty until it has answered */
    char detail[NAME_MAX + 1];
    HelperItem items[HELPER_ITEM_LIMIT];
    size_t item_count;
    bool has_more; /* items than there is room for */
} HelperAnswer;

/* Shared with the main thread. */
typedef struct HelperWatch {
    atomic_int percent;     /* of the work in hand, or negative if it does not say */
    atomic_bool is_closing; /* stop waiting; the work itself goes on */
} HelperWatch;

/* `request` is a verb, and then perhaps a tab and an argument. */
void helper_ask(const char *socket, const char *request, HelperWatch *watch, HelperAnswer *answer);

/* Has a stick mounted, calls `write` with its folder, and has it synced and unmounted. `write`
 * gives its own error, and the answer is then that of the unmounting, which tells of a stick that
 * is gone. True if all went well. */
typedef bool (*StickWriter)(void *context, const char *folder);
bool helper_write_stick(const char *socket, StickWriter write, void *context, HelperWatch *watch,
                        HelperAnswer *answer);

/* The first of that kind, or NULL. */
const HelperItem *helper_find(const HelperAnswer *answer, const char *kind);
