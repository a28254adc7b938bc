#include "app/assets/reload/path_boost.h"

#include <stdio.h>

#include "assets_packer/import/names.h"
#include "common/base/hash.h"
#include "common/base/panel.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"

/* Shared among the paths. The shipped library weighs about as much for any one fish and seat. */
static const float WEIGHT = 30;

enum { BOOST_LIMIT = 16 };

static uint64_t hash_of(const Path *path)
{
    Path only = *path;
    Buffer text = {0};
    path_set_write(&(PathSet){&only, 1, 1}, &text);
    Hash hash = {0};
    hash_add_bytes(&hash, buffer_bytes(&text));
    buffer_free(&text);
    return hash.value;
}

void path_boost_add_changes(PathBoost *path_boost, const char *name, Bytes before, Bytes after)
{
    PathSet old = {0};
    PathSet fresh = {0};
    if (before.size > 0) {
        path_set_read(&old, name, before, NULL);
    }
    path_set_read(&fresh, name, after, NULL);
    for (size_t i = 0; i < fresh.count && path_boost->paths.count < BOOST_LIMIT; i++) {
        const Path *path = &fresh.paths[i];
        const Path *was = path_set_find(&old, path->name);
        if (path->weight > 0 && (!was || hash_of(was) != hash_of(path))) {
            path_set_copy(&path_boost->paths, path, path->name, NULL);
            snprintf(path_boost->folder.text, sizeof path_boost->folder.text, "%.*s",
                     name_folder_size(name), name);
        }
    }
    path_set_free(&old);
    path_set_free(&fresh);
}

ImportedAsset *path_boost_asset(const PathBoost *path_boost)
{
    const PathSet *paths = &path_boost->paths;
    Name name;
    /* The scan passes over hidden files, so no loose one has this name. */
    if (paths->count == 0 || !name_make(&name, NULL, "%s.boost.path", path_boost->folder.text)) {
        return NULL;
    }
    PathSet copies = {0};
    for (size_t i = 0; i < paths->count; i++) {
        Path *copy = path_set_copy(&copies, &paths->paths[i], "boosted", NULL);
        copy->weight = WEIGHT / (float)paths->count;
        copy->seats = (1U << SEAT_LIMIT) - 1;
    }
    Buffer text = {0};
    path_set_write(&copies, &text);
    ImportedAsset *import = imported_asset_of_data(name.text, buffer_bytes(&text));
    buffer_free(&text);
    path_set_free(&copies);
    return import;
}

void path_boost_clear(PathBoost *path_boost)
{
    path_set_free(&path_boost->paths);
}
