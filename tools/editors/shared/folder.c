#include "tools/editors/shared/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/base/memory.h"
#include "common/base/text.h"

bool folder_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static const char *extension_of(const char *path)
{
    const char *dot = strrchr(last_part(path), '.');
    /* The dot that starts a hidden file's name is no extension. */
    return dot && dot > last_part(path) ? dot : path + strlen(path);
}

bool folder_has_extension(const char *path, const char *extension)
{
    return text_is(extension_of(path), extension);
}

FilePath folder_without_extension(const char *path)
{
    return file_path("%.*s", (int)(extension_of(path) - path), path);
}

FilePath folder_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return file_path(".");
    }
    /* The root keeps its slash. */
    return file_path("%.*s", slash > path ? (int)(slash - path) : 1, path);
}

FilePath folder_absolute(const char *path)
{
    FilePath real;
    if (realpath(path, real.text)) {
        return real;
    }
    if (strcmp(path, ".") == 0 || strcmp(path, "/") == 0) {
        return file_path("/");
    }
    /* A file that does not exist yet is resolved through its folder. */
    const FilePath folder = folder_absolute(folder_of(path).text);
    return file_path("%s/%s", folder.text[1] ? folder.text : "", last_part(path));
}

/* Folders first, and "path-2" before "path-10". */
static int in_order(const void *left, const void *right)
{
    const ListingEntry *a = left;
    const ListingEntry *b = right;
    return a->is_folder != b->is_folder ? b->is_folder - a->is_folder
                                        : strverscmp(a->name, b->name);
}

bool folder_list(Listing *listing, const char *folder, const char *const *extensions, Error *error)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return error_set(error, "%s: cannot open the folder: %s", folder, strerror(errno));
    }
    listing->count = 0;
    for (const struct dirent *found; (found = readdir(entries));) {
        ListingEntry entry = {.is_folder =
                                  folder_exists(file_path("%s/%s", folder, found->d_name).text)};
        bool wanted = entry.is_folder;
        for (const char *const *extension = extensions; *extension; extension++) {
            wanted |= folder_has_extension(found->d_name, *extension);
        }
        if (wanted && found->d_name[0] != '.') {
            snprintf(entry.name, sizeof entry.name, "%s", found->d_name);
            listing->items = memory_reserve(listing->items, &listing->capacity, listing->count + 1,
                                            sizeof entry);
            listing->items[listing->count++] = entry;
        }
    }
    closedir(entries);
    if (listing->count > 0) {
        qsort(listing->items, listing->count, sizeof *listing->items, in_order);
    }
    return true;
}

FilePath folder_find(const char *path)
{
    FilePath found = file_path("%s", path);
    if (file_exists(path)) {
        return found;
    }
    const FilePath folder = folder_of(path);
    Listing listing = {0};
    folder_list(&listing, folder.text, (const char *const[]){extension_of(path), NULL}, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        if (text_is(listing.items[i].name, last_part(path))) {
            found = file_path("%s/%s", folder.text, listing.items[i].name);
        }
    }
    free(listing.items);
    return found;
}
