#include "assets_packer/project/starter.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

#include "assets_packer/import/names.h"
#include "assets_packer/import/source.h"
#include "common/base/file.h"

/* Hidden files are no part of a project, so a folder that is already under version control will do.
 */
static bool check_empty(const char *folder, Error *error)
{
    DIR *list = opendir(folder);
    if (!list) {
        return errno == ENOENT ||
               error_set(error, "%s: cannot use it: %s", folder, strerror(errno));
    }
    const struct dirent *entry = readdir(list);
    while (entry && entry->d_name[0] == '.') {
        entry = readdir(list);
    }
    const bool ok =
        !entry || error_set(error, "%s: it already holds '%s'; name a new or an empty folder",
                            folder, entry->d_name);
    closedir(list);
    return ok;
}

static bool copy(const SourceFile *file, const char *folder, Error *error)
{
    const FilePath path = file_path("%s/%s/%s", folder, file->group.text, file->name.text);
    Buffer content = {0};
    const bool ok =
        file_read(file->path, SOURCE_FILE_LIMIT, &content, error) &&
        file_make_folders(file_path("%.*s", name_folder_size(path.text), path.text).text, error) &&
        file_save(path.text, buffer_bytes(&content), error);
    buffer_free(&content);
    return ok;
}

/* The folder had none of these names before. */
static void take_back(const SourceTree *starter, const char *folder)
{
    for (const SourceFile *file = starter->files; file < starter->files + starter->count; file++) {
        const char *top = file->group.text[0] ? file->group.text : file->name.text;
        file_remove_folder(file_path("%s/%s", folder, top).text);
    }
}

bool starter_copy(const char *shipped, const char *folder, Error *error)
{
    SourceTree starter;
    if (!check_empty(folder, error) ||
        !source_scan(&starter, file_shipped(shipped).text, (const char *[]){NULL}, error)) {
        return false;
    }
    const bool has_folder = file_make_folders(folder, error);
    bool ok = has_folder;
    for (size_t i = 0; ok && i < starter.count; i++) {
        ok = copy(&starter.files[i], folder, error);
    }
    if (!ok && has_folder) {
        take_back(&starter, folder);
    }
    source_free(&starter);
    return ok;
}

bool starter_make(const char *folder, Error *error)
{
    return starter_copy("examples/starter", folder, error);
}
