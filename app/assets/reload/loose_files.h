/* The files of an artist's folder, and the assets of the pack that they stand for. */
#pragma once

#include "assets_packer/format/contents.h"
#include "assets_packer/import/source.h"

/* What a folder that is not laid out as a pack's source is measured against. */
typedef struct LooseLayout {
    const PackIndex *pack;
    const char *game;           /* the name of its group */
    const Catalogue *catalogue; /* of that group */
} LooseLayout;

/* As source_scan(), but an empty folder will do. */
bool loose_files_scan(SourceTree *source, const char *folder, const char *const *skipped,
                      Error *error);

/* Leaves out what editors leave lying. */
void loose_files_drop_leftovers(SourceTree *source);

/* Gives the game's group every file that has no other. A file at the top goes into the folder in
 * which the game keeps files of its type. */
void loose_files_place(SourceTree *source, const LooseLayout *layout);

/* Each changes when a file is saved, added or removed. */
uint64_t loose_file_stamp(const SourceFile *file);
uint64_t loose_files_stamp(const SourceTree *source);
