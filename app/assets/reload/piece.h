/* One asset made from loose files by the packer's importer, and a group made of the pack's assets
 * with such pieces laid over them. */
#pragma once

#include "assets_packer/import/import.h"

typedef struct Piece {
    Builder builder; /* which holds one entry */
    uint64_t stamp;  /* of the files that it was made from */
} Piece;

/* Reads the items of one asset. `importer` only keeps sheets open from piece to piece. */
Piece *piece_import(Importer *importer, const PlanItem *items, size_t count, Error *error);
Piece *piece_of_data(const char *name, Bytes content);

bool piece_is_same_data(const Piece *piece, const Piece *other);

/* NULL is allowed. */
void piece_free(Piece *piece);

static inline const CatalogueEntry *piece_entry(const Piece *piece)
{
    return piece->builder.catalogue.entries;
}

/* Of a sound or of data. */
static inline Bytes piece_payload(const Piece *piece)
{
    return buffer_bytes(piece->builder.payloads.items);
}

/* The group `base` with the pieces in place of its assets of their names. A sprite whose frames all
 * have the names of the old one's replaces only those frames. It sorts `pieces`. `layout` starts
 * zeroed and keeps the atlas for the next time; free it with catalogue_free(). */
Assets *pieces_lay_over(const Contents *base, const Piece **pieces, size_t count, Catalogue *layout,
                        Error *error);
