/* The artist's own folder of keys: finding it, making it, and keeping it out of the project. */
#pragma once

#include "assets_packer/format/keys.h"

#define PUBLISHER_FOLDER_NAME "reefcade-keys"

typedef enum PublisherState {
    PUBLISHER_READY,
    PUBLISHER_NONE,  /* the folder has no keys, and they may be made there */
    PUBLISHER_UNFIT, /* `problem` says why */
} PublisherState;

typedef struct Publisher {
    FilePath folder;
    PublisherState state;
    Fingerprint fingerprint;
    Error problem;
} Publisher;

/* The folder that was last used, or else one of that name in the user's home. */
FilePath publisher_usual_folder(void);

/* A folder that is found ready becomes the usual one. */
Publisher publisher_look(const char *folder, const char *project);

/* Makes keys in a folder that has none, and looks again. */
void publisher_make_keys(Publisher *publisher, const char *project);

/* Whether `path`, which need not exist yet, is the folder or lies within it, however it is spelt.
 */
bool path_lies_within(const char *path, const char *folder);
