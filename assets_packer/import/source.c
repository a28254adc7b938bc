#include "assets_packer/import/source.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/import/names.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

typedef struct Scan {
    SourceTree *source;
    const char *const *skipped;
    size_t root_size; /* of the source folder's path and the slash after it */
} Scan;

static bool add_file(const Scan *scan, const char *path, const struct stat *status, Error *error)
{
    SourceTree *source = scan->source;
    source->files =
        memory_reserve(source->files, &source->capacity, source->count + 1, sizeof(SourceFile));
    SourceFile *file = &source->files[source->count++];
    *file = (SourceFile){
        .path = memory_copy_string(path), .device = status->st_dev, .inode = status->st_ino};
    const char *name = path + scan->root_size;
    /* An archive from Windows may leave its names in a local encoding, and games ask in UTF-8. */
    if (text_find_bad_byte(name)) {
        return error_set(error, "%s: the file's name is not UTF-8; rename it", path);
    }
    /* The first folder is the group. A file at the top is in the group with no name. */
    const char *slash = strchr(name, '/');
    bool ok = (!slash || name_make(&file->group, error, "%.*s", (int)(slash - name), name)) &&
              name_make(&file->name, error, "%s", slash ? slash + 1 : name);
    return ok || error_wrap(error, "%s", path);
}

bool source_wants_name(const char *name)
{
    static const char *const system_files[] = {
        "Thumbs.db", "ehthumbs.db", "desktop.ini", "__MACOSX", "Icon\r", "$RECYCLE.BIN", "@eaDir"};
    size_t index;
    /* Hidden files and editors' backups are left out too. */
    return name[0] != '.' && name[strlen(name) - 1] != '~' &&
           !text_choose(name, system_files, COUNT_OF(system_files), &index, NULL);
}

static int is_wanted(const struct dirent *entry)
{
    return source_wants_name(entry->d_name);
}

/* By device and inode, so that it does not matter how a path was spelt. */
static bool is_skipped(const Scan *scan, const struct stat *status)
{
    struct stat other;
    for (const char *const *path = scan->skipped; *path; path++) {
        if (stat(*path, &other) == 0 && other.st_dev == status->st_dev &&
            other.st_ino == status->st_ino) {
            return true;
        }
    }
    return false;
}

static bool scan_folder(const Scan *scan, const char *folder, Error *error);

static bool scan_path(const Scan *scan, const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return error_set(error, "%s: cannot open: %s", path, strerror(errno));
    }
    if (is_skipped(scan, &status)) {
        return true;
    }
    if (S_ISDIR(status.st_mode)) {
        return scan_folder(scan, path, error);
    }
    return S_ISREG(status.st_mode) ? add_file(scan, path, &status, error)
                                   : error_set(error, "%s: is neither a file nor a folder", path);
}

static bool scan_folder(const Scan *scan, const char *folder, Error *error)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    bool ok = count >= 0 || error_set(error, "%s: cannot list: %s", folder, strerror(errno));
    for (int i = 0; i < count; i++) {
        ok = ok && scan_path(scan, file_path("%s/%s", folder, entries[i]->d_name).text, error);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool source_scan(SourceTree *source, const char *folder, const char *const *skipped, Error *error)
{
    *source = (SourceTree){0};
    FilePath root = file_path("%s", folder);
    size_t size = strlen(root.text);
    /* Names are cut from paths at a fixed length, which a slash at the end would spoil. */
    while (size > 1 && root.text[size - 1] == '/') {
        root.text[--size] = '\0';
    }
    bool ok = scan_folder(&(Scan){source, skipped, size + 1}, root.text, error) &&
              (source->count > 0 || error_set(error, "%s: holds no file to pack", folder));
    if (!ok) {
        source_free(source);
    }
    return ok;
}

void source_free(SourceTree *source)
{
    for (size_t i = 0; i < source->count; i++) {
        free(source->files[i].path);
    }
    free(source->files);
    *source = (SourceTree){0};
}

void source_drop(SourceTree *source, size_t index)
{
    free(source->files[index].path);
    source->count--;
    memmove(&source->files[index], &source->files[index + 1],
            (source->count - index) * sizeof(SourceFile));
}
