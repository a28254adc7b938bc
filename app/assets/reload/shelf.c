#include "app/assets/reload/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/unpack.h"
#include "common/base/memory.h"

bool shelf_open(Shelf *shelf, const char *pack, const char *keys, Error *error)
{
    PublicKey publisher;
    if (keys_load_publisher(keys, &publisher, error) &&
        pack_file_open(&shelf->pack, pack, &publisher, error)) {
        shelf->key = keys_load_content(keys, error);
    }
    return shelf->key != NULL;
}

void shelf_close(Shelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++) {
        contents_close(&shelf->groups[i]->packed);
        catalogue_free(&shelf->groups[i]->layout);
        assets_free(shelf->groups[i]->trial);
        free(shelf->groups[i]);
    }
    free(shelf->groups);
    guarded_free(shelf->key);
    pack_file_close(&shelf->pack);
    *shelf = (Shelf){0};
}

ShelfGroup *shelf_group(Shelf *shelf, const char *name)
{
    for (size_t i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->groups[i]->name.text, name) == 0) {
            return shelf->groups[i];
        }
    }
    ShelfGroup *group = memory_new(1, sizeof *group);
    snprintf(group->name.text, sizeof group->name.text, "%s", name);
    shelf->groups =
        memory_reserve(shelf->groups, &shelf->capacity, shelf->count + 1, sizeof(void *));
    shelf->groups[shelf->count++] = group;
    return group;
}

const Contents *shelf_packed(const Shelf *shelf, ShelfGroup *group, Error *error)
{
    const PackGroup *packed = pack_index_group(&shelf->pack.index, group->name.text, NULL);
    group->opened = group->opened || !packed ||
                    contents_open(&group->packed, &shelf->pack, packed, shelf->key, error);
    return group->opened ? &group->packed : NULL;
}

/* 0 for none, and the same in any order. */
static uint64_t stamp_of(Pieces pieces)
{
    uint64_t stamp = 0;
    for (size_t i = 0; i < pieces.count; i++) {
        stamp += pieces.items[i]->stamp;
    }
    return stamp;
}

const Assets *shelf_try(const Shelf *shelf, ShelfGroup *group, Pieces pieces, Error *error)
{
    const uint64_t stamp = stamp_of(pieces);
    if (group->given && group->given_stamp == stamp) {
        return group->given;
    }
    if (!group->trial || group->trial_stamp != stamp) {
        const Contents *packed = shelf_packed(shelf, group, error);
        assets_free(group->trial);
        group->trial_stamp = stamp;
        if (!packed) {
            group->trial = NULL;
        } else if (pieces.count == 0 && group->packed.plain.size > 0) {
            group->trial = unpack_all(buffer_bytes(&packed->plain), error);
        } else {
            group->trial =
                pieces_lay_over(packed, pieces.items, pieces.count, &group->layout, error);
        }
    }
    return group->trial;
}

bool shelf_give(const Shelf *shelf, ShelfGroup *group, Pieces pieces, Assets **assets)
{
    const uint64_t stamp = stamp_of(pieces);
    if (stamp == group->given_stamp) {
        return false;
    }
    *assets = NULL;
    if (pieces.count > 0 && shelf_try(shelf, group, pieces, NULL)) {
        *assets = group->trial;
        group->trial = NULL;
    }
    group->given = *assets;
    group->given_stamp = stamp;
    return true;
}
