/* The pack that a build is about to replace, as a store of work already done. Nothing here can
 * fail a build: what is missing, damaged or from another packer is just done again. */
#pragma once

#include "assets_packer/format/contents.h"
#include "assets_packer/import/stamps.h"

typedef struct PreviousPack {
    const char *path;
    const Keys *keys;
    Secret *stamp_key;
    Stamps known; /* of the old pack */
    Stamps made;  /* of the new */
    PackFile pack;
    const PackGroup *group; /* the one being built, or NULL if the old pack cannot give it */
    GroupContents contents; /* of that group, opened lazily */
} PreviousPack;

/* `path` and `keys` must last until previous_close(). `base` tells apart the packs that a project
 * may lie over, and is NULL for none: what was built over another base is of no use. */
void previous_open(PreviousPack *previous, const char *path, const Keys *keys, const Digest *base);
void previous_close(PreviousPack *previous);

/* A digest that took long to work out, which the next build can recall by its description. */
void previous_remember(PreviousPack *previous, Bytes description, Digest digest);
bool previous_recall(const PreviousPack *previous, Bytes description, Digest *digest);

/* The rest is about the group named here. */
void previous_enter(PreviousPack *previous, const char *group);

/* Notes a source of the new pack. Returns whether the old one had the very same. */
bool previous_stamp(PreviousPack *previous, Bytes description);

/* Each is NULL if there is none. The frame's rows have then been fetched. */
const CatalogueEntry *previous_entry(const PreviousPack *previous, const char *name,
                                     AssetKind kind);
const CatalogueFrame *previous_frame(PreviousPack *previous, const char *sprite, const char *name);

/* The sealed bytes of the chunk that holds `plain`; empty if there is none among the frames that
 * were asked for, the sounds and the data. */
Bytes previous_find_chunk(const PreviousPack *previous, Bytes plain);

/* Saves the stamps of the new pack, if that is in an ordinary file. */
bool previous_save_stamps(PreviousPack *previous, Bytes pack, Error *error);
