/* Folders and file names, as the editors' dialogues show them. */
#pragma once

#include "common/base/file.h"

typedef struct ListingEntry {
    char name[NAME_MAX + 1];
    bool is_folder;
} ListingEntry;

typedef struct Listing {
    ListingEntry *items; /* for free() */
    size_t count;
    size_t capacity;
} Listing;

/* Replaces the listing with the folder's folders, then its files that have one of `extensions`,
 * which end with NULL. Each part is in natural order, and hidden entries are left out. */
bool folder_list(Listing *listing, const char *folder, const char *const *extensions, Error *error);

/* The file that `path` means, whose name on the disk may be spelt another way; or else `path`. */
FilePath folder_find(const char *path);

bool folder_exists(const char *path);
bool folder_has_extension(const char *path, const char *extension);

/* From the root, with links followed as far as the path exists. */
FilePath folder_absolute(const char *path);

FilePath folder_of(const char *path);
FilePath folder_without_extension(const char *path);
