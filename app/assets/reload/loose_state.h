/* What loose.c, which reads the folder, shares with loose_admit.c, which judges what it read. */
#pragma once

#include "app/assets/reload/loose.h"
#include "app/assets/reload/shelf.h"
#include "app/assets/reload/spotlight.h"

/* An asset that the folder holds, or held. */
typedef struct LooseAsset {
    ShelfGroup *group;
    Name name;
    AssetKind kind;
    char *file;     /* its first */
    Piece *good;    /* in use; NULL for the pack's */
    uint64_t stamp; /* of the files that last gave it */
    Piece *next;    /* while it is pending; NULL if it was removed */
    bool seen;      /* in this look */
    bool pending;   /* it has changed, and is still to be judged */
    bool on_trial;  /* `next` stands in for `good` */
} LooseAsset;

struct Loose {
    LooseOptions options;
    Shelf shelf;
    LooseAsset *assets;
    size_t count;
    size_t capacity;
    Piece *spotlight;
    bool looked;
    uint64_t stamp_seen;
    uint64_t stamp_read;
};

void edition_add_problem(Edition *edition, const Error *problem);

/* Settles every pending asset, and puts the outcome into the edition. */
void loose_admit(Loose *loose, Edition *edition);
