/* A group of a pack file for tools that list it, take it apart or build on it. It is as it is
 * stored, but that the text of version 1 is migrated. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/pack_file.h"

typedef struct GroupContents {
    Buffer plain;
    Catalogue catalogue;
    Bytes *rows;      /* of each picture, within `plain` */
    Bytes *payloads;  /* of each entry */
    Buffer *migrated; /* for each entry: its payload, if it is text of version 1 */

    /* Where the rest is to come from, if it was opened lazily. */
    const PackFile *pack;
    const PackGroup *group;
    ChunkKeys *keys;
    bool *has_chunk; /* for each of the group's: whether it is in `plain` yet */
} GroupContents;

/* After success, call contents_close(). After failure `contents` is zeroed, which is empty. */
bool contents_open(GroupContents *contents, const PackFile *pack, const PackGroup *group,
                   const Secret *content, Error *error);
bool contents_of_plain(GroupContents *contents, Bytes plain, Error *error);
void contents_close(GroupContents *contents);

/* As contents_open(), but it inflates only the catalogue and the data. Rows and sounds are zeros
 * until they are fetched. `pack` must outlast it, and stay where it is. */
bool contents_open_lazily(GroupContents *contents, const PackFile *pack, const PackGroup *group,
                          const Secret *content, Error *error);

/* Inflates whatever is still missing of `part`, which lies within `plain`. */
bool contents_fetch(GroupContents *contents, Bytes part, Error *error);

/* Among the chunks that have been fetched, the one that holds exactly `plain`; or NULL. */
const PackChunk *contents_find_chunk(const GroupContents *contents, Bytes plain);
