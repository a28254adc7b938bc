/* --content, as the main thread sees it: the groups that loose files have changed, and what is
 * wrong with the rest. A thread of its own watches the folder, so nothing here waits for a disk. */
#pragma once

#include "app/assets/reload/loose.h"
#include "app/audio/audio.h"
#include "common/base/clock.h"

typedef struct ContentOptions {
    LooseOptions loose;
    bool once;          /* read the folder at the start, and never again */
    bool virtual_clock; /* start no thread: content_take() does the work */
} ContentOptions;

typedef struct Content Content;

Content *content_new(const ContentOptions *options);

/* The game must be gone and the audio stopped. NULL is allowed. */
void content_free(Content *content);

/* Takes the next revision if there is one. Before the next call, all must stop using the groups
 * that it replaces: they are then freed, once their sounds have died away. */
bool content_take(Content *content, Audio *audio, Micros now);

/* The rest take NULL too, for a run with no loose files. */

/* The last revision that was taken, without its assets; NULL before the first. */
const Revision *content_revision(const Content *content);

/* The whole group of that name, or NULL if the pack's own will do. */
const Assets *content_group(const Content *content, const char *name);
