#include "tools/editors/paths/edits.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"

enum { USUAL_SPEED = 110, COPY_OFFSET = 40 };

static const struct {
    Vec2 signs;
    const char *suffix;
} MIRRORS[] = {[PATH_MIRROR_NONE] = {{1, 1}, ""},
               [PATH_MIRROR_SIDEWAYS] = {{-1, 1}, "-mirrored"},
               [PATH_MIRROR_UPSIDE_DOWN] = {{1, -1}, "-flipped"},
               [PATH_MIRROR_HALF_TURN] = {{-1, -1}, "-turned"}};

static bool store_current(PathModel *model, Error *error)
{
    model_touch(model, model_current(model));
    return path_model_store(model, error);
}

static bool discard_edit(PathModel *model)
{
    model_take_back(model);
    return false;
}

void edit_try_transform(PathModel *model, bool nodes, PathTransform transform)
{
    const Path *current = model_current(model).path;
    for (PathCursor cursor = {0}; model_next_selected(model, &cursor);) {
        if (!nodes || cursor.path == current) {
            shape_transform(cursor.path, nodes ? model->picked : NULL, transform);
            model_touch(model, cursor);
        }
    }
}

bool edit_transform(PathModel *model, bool nodes, PathTransform transform, Error *error)
{
    edit_try_transform(model, nodes, transform);
    return path_model_store(model, error);
}

bool edit_reverse(PathModel *model, Error *error)
{
    for (PathCursor cursor = {0}; model_next_selected(model, &cursor);) {
        shape_reverse(cursor.path);
        model_touch(model, cursor);
    }
    model_pick_all(model, false);
    return path_model_store(model, error);
}

static void mirror_path(Path *path, PathMirror mirror)
{
    shape_transform(path, NULL, path_transform_scaling(STAGE_CENTRE, MIRRORS[mirror].signs));
    path->seats = seats_mirrored(path->seats, MIRRORS[mirror].signs);
}

bool edit_mirror(PathModel *model, PathMirror mirror, Error *error)
{
    for (PathCursor cursor = {0}; model_next_selected(model, &cursor);) {
        mirror_path(cursor.path, mirror);
        cursor.file->touched = true;
    }
    return path_model_store(model, error);
}

bool edit_delete_paths(PathModel *model, Error *error)
{
    for (PathFile *file = model->files; file < model->files + model->file_count; file++) {
        size_t kept = 0;
        for (size_t i = 0; i < file->set.count; i++) {
            if (file->analyses[i].selected) {
                free(file->set.paths[i].nodes);
                file->touched = true;
            } else {
                file->set.paths[kept++] = file->set.paths[i];
            }
        }
        file->set.count = kept;
    }
    model_select_none(model);
    return path_model_store(model, error);
}

static bool add_copy(PathModel *model, PathFile *file, size_t index, PathMirror mirror,
                     Error *error)
{
    const Path *path = &file->set.paths[index];
    const PathName name =
        model_free_name(model, file_path("%s%s", path->name, MIRRORS[mirror].suffix).text);
    Path *copy = path_set_copy(&file->set, path, name.text, error);
    if (copy && mirror == PATH_MIRROR_NONE) {
        shape_transform(copy, NULL, path_transform_moving((Vec2){COPY_OFFSET, COPY_OFFSET}));
    } else if (copy) {
        mirror_path(copy, mirror);
    }
    file->touched = true;
    return copy != NULL;
}

bool edit_copy(PathModel *model, const PathMirror *mirrors, size_t count, Error *error)
{
    /* How many paths each file had: those after are the copies. */
    size_t *had = memory_new(model->file_count, sizeof *had);
    bool ok = true;
    for (size_t s = 0; s < model->file_count; s++) {
        PathFile *file = &model->files[s];
        had[s] = file->analysis_count;
        /* Each selected path gets a copy for each mirror. */
        for (size_t i = 0; ok && i < had[s] * count; i++) {
            ok = !file->analyses[i / count].selected ||
                 add_copy(model, file, i / count, mirrors[i % count], error);
        }
    }
    ok = ok ? path_model_store(model, error) : discard_edit(model);
    /* The copies become the selection. */
    bool adding = false;
    for (PathCursor cursor = {0}; ok && model_next(model, &cursor);) {
        if ((size_t)(cursor.analysis - cursor.file->analyses) >= had[cursor.file - model->files]) {
            model_select(model, cursor, adding);
            adding = true;
        }
    }
    free(had);
    return ok;
}

bool edit_delete_nodes(PathModel *model, Error *error)
{
    const PathCursor cursor = model_current(model);
    /* Fewer than two nodes would be left, so the whole path goes. */
    if (cursor.path->node_count - model_picked_count(model) < 2) {
        model_select(model, cursor, false);
        return edit_delete_paths(model, error);
    }
    /* From the end, so that a removal moves no node that is still to come. */
    for (size_t i = cursor.path->node_count; i-- > 0;) {
        if (model->picked[i]) {
            shape_remove(cursor.path, i);
            model->picked[i] = false;
        }
    }
    return store_current(model, error);
}

bool edit_set_joints(PathModel *model, Joint joint, Error *error)
{
    Path *path = model_current(model).path;
    const bool all = model_picked_count(model) == 0;
    for (size_t i = 0; i < path->node_count; i++) {
        if (all || model->picked[i]) {
            shape_set_joint(path, i, joint);
        }
    }
    return store_current(model, error);
}

bool edit_insert_at(PathModel *model, CurveSpot spot, Error *error)
{
    if (!shape_insert(model_current(model).path, spot, error)) {
        return false;
    }
    model_pick_all(model, false);
    model->picked[spot.segment + 1] = true;
    return store_current(model, error);
}

bool edit_insert_after_picked(PathModel *model, Error *error)
{
    const PathCursor cursor = model_current(model);
    const bool alone = model_picked_count(model) == 1;
    cursor.file->touched = true;
    /* From the end, so that an insertion moves no segment that is still to come. */
    for (size_t segment = cursor.path->node_count - 1; segment-- > 0;) {
        bool *from = &model->picked[segment];
        /* A node goes between two picked neighbours, or after the only one that is picked. */
        if (!from[0] || !(from[1] || alone)) {
            continue;
        }
        if (!shape_insert(cursor.path, (CurveSpot){segment, 0.5F}, error)) {
            return discard_edit(model);
        }
        memmove(from + 1, from, cursor.path->node_count - segment - 1);
    }
    return store_current(model, error);
}

bool edit_rename(PathModel *model, const char *name, Error *error)
{
    Path *path = model_current(model).path;
    const PathName clean = path_free_name(NULL, name);
    /* In the file a '#' of either width would start a comment. */
    if (name[strspn(name, " ")] == '\0' || strchr(name, '#') || strstr(name, "＃")) {
        return error_set(error, "a path needs a name, with no # in it");
    }
    if (model_has_name(model, clean.text, path)) {
        return error_set(error, "there is already a path named '%s'", clean.text);
    }
    memcpy(path->name, clean.text, sizeof path->name);
    return store_current(model, error);
}

bool edit_set_kinds(PathModel *model, const char *words, Error *error)
{
    const PathCursor cursor = model_current(model);
    Text text;
    if (!text_decode(&text, "kinds", (Bytes){(const uint8_t *)words, strlen(words)}, error)) {
        return false;
    }
    char *line = text_next_line(&text);
    /* A kind can hold neither of these signs, in either width, so they part words. */
    for (const char *at = line; at && *at;) {
        char *start = line + (at - line);
        const uint32_t sign = text_next_sign(&at);
        if (sign == ',' || sign == '#') {
            memset(start, ' ', (size_t)(at - start));
        }
    }
    cursor.file->touched = true;
    cursor.path->kind_count = 0;
    bool ok = true;
    for (const char *word; ok && line && (word = text_next_word(&line));) {
        ok = path_add_kind(cursor.path, word, error);
    }
    text_free(&text);
    return ok ? store_current(model, error) : discard_edit(model);
}

void edit_try_speed(PathModel *model, float speed)
{
    const PathCursor cursor = model_current(model);
    model_touch(model, cursor);
    /* To a tenth of a second, so that the file stays tidy. */
    const float seconds = roundf(cursor.analysis->baked.length / speed * 10) / 10;
    cursor.path->seconds = clamp(seconds, 0.1F, PATH_SECONDS_LIMIT);
    model_touch(model, cursor);
}

bool edit_start_path(PathModel *model, PathNode first, PathNode second, Error *error)
{
    PathFile *file = model_current(model).file;
    PathNode nodes[] = {first, second};
    const Path blank = {.kinds = {"small", "medium"},
                        .kind_count = 2,
                        .seconds = 1,
                        .weight = 1,
                        .nodes = nodes,
                        .node_count = COUNT_OF(nodes)};
    const PathName name = model_free_name(model, folder_without_extension(file->name).text);
    file->touched = true;
    if (!path_set_copy(&file->set, &blank, name.text, error)) {
        return discard_edit(model);
    }
    if (!path_model_store(model, error)) {
        return false;
    }
    /* Storing has read the file again, and only now is the curve analysed, to give its seats and
     * length. */
    file = model_current(model).file;
    const PathCursor cursor = file_cursor(file, file->analysis_count - 1);
    model_select(model, cursor, false);
    cursor.path->seats = cursor.analysis->seats;
    edit_try_speed(model, USUAL_SPEED);
    return path_model_store(model, error);
}
