/* The pack's groups as loose pieces change them. Each is made only when its pieces have changed. */
#pragma once

#include "app/assets/reload/piece.h"

typedef struct ShelfGroup {
    Name name;
    Contents packed; /* read when first needed; empty if the pack has no such group */
    bool opened;
    Catalogue layout;
    Assets *trial; /* the shelf's own */
    uint64_t trial_stamp;
    const Assets *given; /* its taker keeps it until another is given */
    uint64_t given_stamp;
} ShelfGroup;

typedef struct Shelf {
    PackFile pack;
    Secret *key;
    ShelfGroup **groups;
    size_t count;
    size_t capacity;
} Shelf;

typedef struct Pieces {
    const Piece **items;
    size_t count;
    size_t capacity;
} Pieces;

/* For a zeroed shelf. Whatever happens, call shelf_close(). */
bool shelf_open(Shelf *shelf, const char *pack, const char *keys, Error *error);
void shelf_close(Shelf *shelf);

/* Adds it if it is new. It lasts as long as the shelf. */
ShelfGroup *shelf_group(Shelf *shelf, const char *name);

/* NULL if the pack is damaged. */
const Contents *shelf_packed(const Shelf *shelf, ShelfGroup *group, Error *error);

/* The group with those pieces, until the next call for it. */
const Assets *shelf_try(const Shelf *shelf, ShelfGroup *group, Pieces pieces, Error *error);

/* False if the group was last given with these very pieces. Otherwise `*assets` is the caller's, or
 * NULL if the pack's own group will do. */
bool shelf_give(const Shelf *shelf, ShelfGroup *group, Pieces pieces, Assets **assets);
