#include "assets_packer/import/source.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/format/catalogue.h"
#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"

typedef struct Scan {
    Source *source;
    const char *const *skipped;
    size_t root_size; /* of the source folder's path and the slash after it */
} Scan;

bool source_has_extension(const char *name, const char *extension)
{
    const char *dot = strrchr(name, '.');
    return dot && text_is(dot, extension);
}

static Name name_of(const char *text, size_t size)
{
    Name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)size, text);
    return name;
}

/* "swim_07.png" and "swim/07.png" are both frames of "swim". */
static void name_sprite(SourceFile *file)
{
    while (file->stem_size > 0 && isdigit((unsigned char)file->name[file->stem_size - 1])) {
        file->stem_size--;
        file->digit_count++;
    }
    size_t size = file->stem_size;
    while (file->digit_count > 0 && size > 0 && strchr("_-. /", file->name[size - 1])) {
        size--;
    }
    const char *unnamed = file->group.text[0] ? file->group.text : "sprite";
    file->asset = size > 0 ? name_of(file->name, size) : name_of(unnamed, strlen(unnamed));
}

static void classify(SourceFile *file)
{
    file->kind = source_has_extension(file->name, ".png")   ? ASSET_SPRITE
                 : source_has_extension(file->name, ".wav") ? ASSET_SOUND
                                                            : ASSET_DATA;
    const char *end = strrchr(file->name, file->kind == ASSET_DATA ? '\0' : '.');
    file->stem_size = (size_t)(end - file->name);
    file->asset = name_of(file->name, file->stem_size);
    if (file->kind == ASSET_SPRITE) {
        name_sprite(file);
    }
}

static bool add_file(const Scan *scan, const char *path, Error *error)
{
    Source *source = scan->source;
    source->files =
        memory_reserve(source->files, &source->capacity, source->count + 1, sizeof(SourceFile));
    SourceFile *file = &source->files[source->count++];
    *file = (SourceFile){.path = memory_copy_string(path)};
    file->name = file->path + scan->root_size;
    const char *slash = strchr(file->name, '/');
    if (slash) {
        file->group = name_of(file->name, (size_t)(slash - file->name));
        file->name = slash + 1;
    }
    if (strlen(file->name) > NAME_LIMIT) {
        return error_set(error, "%s: its name within the group is over the limit of %d bytes", path,
                         NAME_LIMIT);
    }
    classify(file);
    return true;
}

static int is_wanted(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && !text_is(entry->d_name, "Thumbs.db") &&
           !text_is(entry->d_name, "desktop.ini") && !text_is(entry->d_name, "__MACOSX");
}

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
    return S_ISREG(status.st_mode) ? add_file(scan, path, error)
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

static int compare_assets(const SourceFile *a, const SourceFile *b)
{
    int order = strcmp(a->group.text, b->group.text);
    return order != 0 ? order : catalogue_compare(a->asset.text, a->kind, b->asset.text, b->kind);
}

/* Digit `place`, counted from 1 at the right, of a number of any length. */
static int digit_at(const SourceFile *file, size_t place)
{
    return place > file->digit_count ? '0'
                                     : file->name[file->stem_size + file->digit_count - place];
}

static int compare_numbers(const SourceFile *a, const SourceFile *b)
{
    size_t place = a->digit_count > b->digit_count ? a->digit_count : b->digit_count;
    while (place > 0 && digit_at(a, place) == digit_at(b, place)) {
        place--;
    }
    return place > 0 ? digit_at(a, place) - digit_at(b, place) : 0;
}

static int compare_files(const void *left, const void *right)
{
    int order = compare_assets(left, right);
    return order != 0 ? order : compare_numbers(left, right);
}

static bool are_frames_of_one_series(const SourceFile *a, const SourceFile *b)
{
    return a->digit_count > 0 && b->digit_count > 0 && a->stem_size == b->stem_size &&
           memcmp(a->name, b->name, a->stem_size) == 0 && compare_numbers(a, b) != 0;
}

static bool put_in_order(Source *source, Error *error)
{
    qsort(source->files, source->count, sizeof(SourceFile), compare_files);
    for (const SourceFile *file = source->files + 1; file < source->files + source->count; file++) {
        if (compare_assets(file - 1, file) == 0 && !are_frames_of_one_series(file - 1, file)) {
            return error_set(error, "%s and %s: two %s named '%s'; rename one", file[-1].path,
                             file->path, file->kind == ASSET_SPRITE ? "sprites" : "sounds",
                             file->asset.text);
        }
    }
    return true;
}

bool source_scan(Source *source, const char *folder, const char *const *skipped, Error *error)
{
    *source = (Source){0};
    FilePath root = file_path("%s", folder);
    size_t size = strlen(root.text);
    while (size > 1 && root.text[size - 1] == '/') {
        root.text[--size] = '\0';
    }
    bool ok = scan_folder(&(Scan){source, skipped, size + 1}, root.text, error) &&
              (source->count > 0 ? put_in_order(source, error)
                                 : error_set(error, "%s: holds no file to pack", folder));
    if (!ok) {
        source_free(source);
    }
    return ok;
}

void source_free(Source *source)
{
    for (size_t i = 0; i < source->count; i++) {
        free(source->files[i].path);
    }
    free(source->files);
    *source = (Source){0};
}
