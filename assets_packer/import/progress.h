/* How long work tells where it is, and is told to stop. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define PROGRESS_STOPPED "it was cancelled"

/* Called only on the thread that asked for the work. A build stops if it returns false. */
typedef bool Progress(const char *action, size_t done, size_t total);

/* Takes NULL. Returns whether to go on. */
static inline bool progress_tell(Progress *progress, const char *action, size_t done, size_t total)
{
    return !progress || progress(action, done, total);
}
