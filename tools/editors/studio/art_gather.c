#include "tools/editors/studio/art_gather.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/import/names.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/art_kinds.h"

enum { FILE_LIMIT = 2048 };

/* `name` is the one that the file will have in the project. */
static bool check_name(const char *path, const char *name, Error *error)
{
    if (text_find_bad_byte(name)) {
        return error_set(error, "%s: its name is not in UTF-8; rename it", path);
    }
    FilePath parts = file_path("%s", name);
    for (char *rest = parts.text; rest;) {
        const char *part = strsep(&rest, "/");
        if (*part && !source_wants_name(part)) {
            return error_set(
                error, "%s: a pack leaves out hidden files and backups, such as '%s'; rename it",
                path, part);
        }
    }
    return true;
}

bool art_gather_file(SourceTree *source, const char *path, const char *group, const char *name,
                     Error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return error_set(error, "%s: cannot read it: %s", path, strerror(errno));
    }
    for (size_t i = 0; i < source->count; i++) {
        if (source->files[i].inode == status.st_ino && source->files[i].device == status.st_dev) {
            return true;
        }
    }
    if (source->count == FILE_LIMIT) {
        return error_set(error, "%s: at most %d files can be taken at once", path, FILE_LIMIT);
    }
    if (!check_name(path, name, error)) {
        return false;
    }
    SourceFile file = {.device = status.st_dev, .inode = status.st_ino};
    if (!name_make(&file.group, error, "%s", group) || !name_make(&file.name, error, "%s", name)) {
        return error_wrap(error, "%s", path);
    }
    file.path = memory_copy_string(path);
    source->files =
        memory_reserve(source->files, &source->capacity, source->count + 1, sizeof file);
    source->files[source->count++] = file;
    return true;
}

static bool gather_folder(SourceTree *source, const char *path, const char *group,
                          const char *folder, Error *error)
{
    Listing listing = {0};
    bool ok = folder_list(&listing, path,
                          (const char *const[]){PICTURE_EXTENSIONS, SHEET_EXTENSIONS, NULL}, error);
    /* A folder of folders is taken one level down, as "koi/swim/0.png" needs, and no further. */
    for (size_t i = 0; ok && i < listing.count; i++) {
        const FilePath inner = file_path("%s/%s", path, listing.items[i].name);
        const FilePath name = file_path("%s/%s", folder, listing.items[i].name);
        Listing below = {0};
        ok = listing.items[i].is_folder
                 ? folder_list(&below, inner.text, (const char *const[]){PICTURE_EXTENSIONS, NULL},
                               error)
                 : art_gather_file(source, inner.text, group, name.text, error);
        for (size_t k = 0; ok && k < below.count; k++) {
            const char *last = below.items[k].name;
            ok = below.items[k].is_folder ||
                 art_gather_file(source, file_path("%s/%s", inner.text, last).text, group,
                                 file_path("%s/%s", name.text, last).text, error);
        }
        free(below.items);
    }
    free(listing.items);
    return ok;
}

static bool have_same_stem(const char *name, const char *other)
{
    return text_is(folder_without_extension(name).text, folder_without_extension(other).text);
}

/* Whether `other`, which lies beside the file `name`, belongs with it. */
static bool belongs_with(const char *name, bool is_alone, Bytes sheet, const char *other)
{
    if (art_is_sheet(name)) {
        return art_is_picture(other) &&
               (have_same_stem(name, other) ||
                (sheet.size > 0 && memmem(sheet.data, sheet.size, other, strlen(other))));
    }
    if (art_is_sheet(other)) {
        return have_same_stem(name, other);
    }
    const Numbering own = name_numbering(name);
    const Numbering others = name_numbering(other);
    return is_alone && own.digit_count > 0 && others.digit_count > 0 &&
           name_same_stem(name, own, other, others);
}

bool art_gather(SourceTree *source, const char *path, bool is_alone, const char *group,
                const char *folder, Error *error)
{
    if (folder_exists(path)) {
        return gather_folder(source, path, group, folder, error);
    }
    const FilePath home = folder_of(path);
    const char *name = path + name_folder_size(path);
    Buffer sheet = {0};
    Listing listing = {0};
    bool ok = art_gather_file(source, path, group, file_path("%s/%s", folder, name).text, error) &&
              (!art_is_sheet(name) || file_read(path, TEXT_SIZE_LIMIT, &sheet, error));
    /* A folder that cannot be listed only has no companions to give. */
    folder_list(&listing, home.text,
                (const char *const[]){PICTURE_EXTENSIONS, SHEET_EXTENSIONS, NULL}, NULL);
    for (size_t i = 0; ok && i < listing.count; i++) {
        const char *other = listing.items[i].name;
        if (!listing.items[i].is_folder &&
            belongs_with(name, is_alone, buffer_bytes(&sheet), other)) {
            ok = art_gather_file(source, file_path("%s/%s", home.text, other).text, group,
                                 file_path("%s/%s", folder, other).text, error);
        }
    }
    free(listing.items);
    buffer_free(&sheet);
    return ok;
}
