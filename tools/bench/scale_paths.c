/* A library of paths, in one file. */
#include <stdio.h>

#include "app/games/shared/table.h"
#include "common/base/random.h"
#include "common/base/text.h"
#include "paths/lib/bake.h"
#include "paths/lib/export.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"
#include "tools/bench/scale.h"

#define NATIVE_FILE "%s/library.path"
#define SVG_FILE "%s/library.svg"

enum { NODES = 5, HANDLE = 120 };

static bool add_path(PathSet *set, Random *random, Error *error)
{
    char name[PATH_NAME_SIZE];
    snprintf(name, sizeof name, "crossing-%zu", set->count);
    Path *path = path_set_add(set, name, error);
    bool ok = path != NULL;
    for (int i = 0; ok && i < NODES; i++) {
        const Vec2 at = {(float)i * STAGE_WIDTH / (NODES - 1),
                         (float)random_below(random, STAGE_HEIGHT)};
        path->seconds = 20;
        ok = path_add_node(
            path, path_node(at, (Vec2){at.x - HANDLE, at.y}, (Vec2){at.x + HANDLE, at.y}), error);
    }
    return ok;
}

static bool make(const char *folder, unsigned path_count, Error *error)
{
    PathSet set = {0};
    Random random = random_seeded(1, 0);
    bool ok = true;
    while (ok && set.count < path_count) {
        ok = add_path(&set, &random, error);
    }
    Buffer native = {0};
    Buffer svg = {0};
    path_set_write(&set, &native);
    path_set_write_svg(&set, table_pose, &svg);
    ok = ok && file_save(file_path(NATIVE_FILE, folder).text, buffer_bytes(&native), error) &&
         file_save(file_path(SVG_FILE, folder).text, buffer_bytes(&svg), error);
    buffer_free(&native);
    buffer_free(&svg);
    path_set_free(&set);
    return ok;
}

static void bake(PathSet *set, const Buffer *content)
{
    (void)content;
    for (size_t i = 0; i < set->count; i++) {
        BakedPath baked = path_bake(&set->paths[i]);
        path_free_baked(&baked);
    }
}

static void change_one(PathSet *set, const Buffer *content)
{
    Buffer changed = {0};
    set->paths[0].seconds++;
    path_set_rewrite(set, buffer_text(content), &changed);
    buffer_free(&changed);
}

static bool read_and(void (*use)(PathSet *, const Buffer *), const char *path, Error *error)
{
    Buffer content = {0};
    PathSet set = {0};
    const bool ok = file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
                    path_set_read(&set, path, buffer_bytes(&content), error);
    if (ok) {
        use(&set, &content);
    }
    path_set_free(&set);
    buffer_free(&content);
    return ok;
}

static bool load(const char *folder, Error *error)
{
    return read_and(bake, file_path(NATIVE_FILE, folder).text, error);
}

static bool import(const char *folder, Error *error)
{
    return read_and(bake, file_path(SVG_FILE, folder).text, error);
}

static bool edit(const char *folder, Error *error)
{
    return read_and(change_one, file_path(NATIVE_FILE, folder).text, error);
}

const ScaleData SCALE_PATHS = {
    "paths",
    40,
    make,
    {{"paths-load", "Reading and baking a library of paths", load},
     {"paths-import", "The same from SVG", import},
     {"paths-edit", "Changing one path in its text, as the editor does", edit}}};
