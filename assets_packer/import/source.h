/* The files of a pack's source folder, and the group and asset that each belongs to. */
#pragma once

#include "assets_packer/format/assets.h"
#include "assets_packer/format/record.h"

typedef struct SourceFile {
    char *path;       /* as the system knows it */
    const char *name; /* the end of `path`: the name within the group */
    Name group;
    Name asset;
    AssetKind kind;
    size_t stem_size;   /* of `name` without its extension and a frame's number */
    size_t digit_count; /* of that number, which follows the stem */
} SourceFile;

typedef struct Source {
    SourceFile *files; /* by group, then as the catalogue wants, then by frame number */
    size_t count;
    size_t capacity;
} Source;

/* Lists `folder` and all below it, but for hidden files, the litter of file managers, and the paths
 * in the NULL-ended `skipped`. Two files that would be one asset, other than as frames of different
 * numbers, are an error. After success, call source_free(). */
bool source_scan(Source *source, const char *folder, const char *const *skipped, Error *error);
void source_free(Source *source);

/* Whether the name ends in `extension`, such as ".png", in either case. */
bool source_has_extension(const char *name, const char *extension);
