/* How long work tells where it is. */
#pragma once

#include <stddef.h>

/* Called only on the thread that asked for the work. */
typedef void Progress(const char *action, size_t done, size_t total);

/* Takes NULL. */
static inline void progress_tell(Progress *progress, const char *action, size_t done, size_t total)
{
    if (progress) {
        progress(action, done, total);
    }
}
