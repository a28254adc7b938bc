/* How long work on a pack tells where it is and what it finds, and is told to stop. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PACK_WORK_CANCELLED "it was cancelled"

/* Either function may be NULL. They are called only on the thread that asked for the work. */
typedef struct PackWatcher {
    /* A build stops if it returns false. */
    bool (*progress)(void *context, const char *action, size_t done, size_t total);
    /* A line for each thing that is perhaps not meant. */
    void (*note)(void *context, const char *lines);
    void *context;
} PackWatcher;

/* Takes NULL. Returns whether to go on. */
static inline bool pack_watcher_progress(const PackWatcher *watcher, const char *action,
                                         size_t done, size_t total)
{
    return !watcher || !watcher->progress ||
           watcher->progress(watcher->context, action, done, total);
}

static inline void pack_watcher_note(const PackWatcher *watcher, const char *lines)
{
    if (watcher->note && lines[0]) {
        watcher->note(watcher->context, lines);
    }
}
