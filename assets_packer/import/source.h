/* The files of a pack's source folder, and the group that each belongs to. */
#pragma once

#include <sys/types.h>

#include "assets_packer/format/record.h"

enum { SOURCE_FILE_LIMIT = 256 << 20 };

typedef struct SourceFile {
    char *path; /* as the system knows it */
    Name group;
    Name name; /* within the group */
    dev_t device;
    ino_t inode;
} SourceFile;

typedef struct SourceTree {
    SourceFile *files;
    size_t count;
    size_t capacity;
    const char *encoding; /* of its text files; NULL, for UTF-8, until the caller sets it */
} SourceTree;

/* Lists `folder` and all below it, but for hidden files, the litter of file managers and editors,
 * and the paths in the NULL-ended `skipped`. After success, call source_free(). */
bool source_scan(SourceTree *source, const char *folder, const char *const *skipped, Error *error);
void source_free(SourceTree *source);

/* Whether a scan takes a file or a folder of that name, which must not be empty. */
bool source_wants_name(const char *name);

void source_drop(SourceTree *source, size_t index);
