/* A pack's groups, finished and not yet sealed, as the cabinet would see them. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/import/seal.h"

typedef struct Draft {
    const char *source; /* the folder */
    const PlainGroup *groups;
    size_t count;
} Draft;

/* False, with an error that names the source file and the place, if the pack should not be made. */
typedef bool DraftCheck(const Draft *draft, Error *error);

/* For assets_free(). NULL if there is no such group. */
Assets *draft_open(const Draft *draft, const char *name);
