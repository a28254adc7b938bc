/* How the packer and the loose files ask a game whether its data is right. */
#pragma once

#include "assets_packer/format/assets.h"
#include "common/base/error.h"

/* Gives a group of the pack, which lasts until the next call, or NULL if there is none. */
typedef const Assets *(*GroupOpener)(void *context, const char *name);

/* Whether the data in `assets` is right, and the pack has all that it names. An error starts with
 * the file's name within `assets`, and its line. */
typedef bool (*DataCheck)(const Assets *assets, GroupOpener open, void *context, Error *error);
