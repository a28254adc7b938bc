/* A pack's groups, finished and not yet sealed, as the cabinet would see them. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/import/seal.h"

typedef struct Draft {
    const PlainGroup *groups;
    size_t count;
} Draft;

/* False if the pack should not be made. It then sets `*group`, and the error begins with the name
 * of a file within that group, and the line. */
typedef bool DraftCheck(const Draft *draft, const char **group, Error *error);

/* Whether it has that group just as a project's base had it. */
bool draft_has_kept(const Draft *draft, const char *name);

/* For assets_free(). NULL if there is no such group, or if the base's is damaged. */
Assets *draft_open(const Draft *draft, const char *name);

/* The same, quickly, with every pixel clear and every sound silent. */
Assets *draft_open_outline(const Draft *draft, const char *name);
