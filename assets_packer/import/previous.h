/* The pack that a build is about to replace, as a store of work already done. Nothing here can
 * fail a build: what is missing, damaged or from another packer is just done again. */
#pragma once

#include "assets_packer/format/contents.h"
#include "assets_packer/import/seal.h"
#include "assets_packer/import/stamps.h"

typedef struct PreviousPack {
    const char *path;
    const Keys *keys;
    Secret *stamp_key;
    Stamps known; /* of the old pack */
    Stamps made;  /* of the new */
    PackFile pack;
    const PackGroup *group; /* the one being built, or NULL if the old pack cannot give it */
    GroupContents contents; /* of that group */
} PreviousPack;

/* `path` and `keys` must last until previous_close(). */
void previous_open(PreviousPack *previous, const char *path, const Keys *keys);
void previous_close(PreviousPack *previous);

/* The rest is about the group named here. */
void previous_enter(PreviousPack *previous, const char *group);

/* Notes a source of the new pack. Returns whether the old one had the very same. */
bool previous_stamp(PreviousPack *previous, Bytes description);

/* Each is NULL if there is none. */
const CatalogueEntry *previous_entry(const PreviousPack *previous, const char *name,
                                     AssetKind kind);
const CatalogueFrame *previous_frame(const PreviousPack *previous, const char *sprite,
                                     const char *name);

/* Sets the group's `sealed`, for free(). Returns how many chunks it found, and sets how many the
 * group has. */
size_t previous_find_chunks(const PreviousPack *previous, PlainGroup *group, size_t *count);

/* Saves the stamps of the new pack, if that is in an ordinary file. */
bool previous_save_stamps(PreviousPack *previous, Bytes pack, Error *error);
