/* What loose.c, which reads the folder, shares with loose_admit.c, which judges what it read. */
#pragma once

#include "app/assets/reload/loose_options.h"
#include "app/assets/reload/overlay.h"
#include "app/assets/reload/path_boost.h"
#include "assets_packer/project/project.h"

/* An asset that the folder holds, or held. */
typedef struct LooseAsset {
    OverlayGroup *group;
    Name name;
    AssetKind kind;
    char *file;          /* its first */
    ImportedAsset *good; /* in use; NULL for the pack's */
    uint64_t stamp;      /* of the files that last gave it */
    ImportedAsset *next; /* while it is pending; NULL if it was removed */
    bool seen;           /* in this look */
    bool pending;        /* it has changed, and is still to be judged */
    bool set_aside;      /* it is pending, and left out of this trial */
    bool being_tried;    /* `next` stands in for `good` */
} LooseAsset;

typedef struct Loose {
    LooseOptions options;
    bool is_project;
    Project project;   /* as it was when the pack was opened */
    Removals removals; /* a project's, as they were last tried */
    PackOverlay overlay;
    LooseAsset *assets;
    size_t count;
    size_t capacity;
    ImportedAsset *path_boost;
    Buffer notes; /* that have been passed on */
    bool looked;
    uint64_t stamp_seen;
    uint64_t stamp_read;
} Loose;
