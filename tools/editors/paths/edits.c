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
} MIRRORS[] = {[MIRROR_NONE] = {{1, 1}, ""},
               [MIRROR_SIDEWAYS] = {{-1, 1}, "-mirrored"},
               [MIRROR_UPSIDE_DOWN] = {{1, -1}, "-flipped"},
               [MIRROR_HALF_TURN] = {{-1, -1}, "-turned"}};

static bool store_current(Desk *desk, Error *error)
{
    desk_touch(desk, desk_current(desk));
    return desk_store(desk, error);
}

static bool give_up(Desk *desk)
{
    desk_take_back(desk);
    return false;
}

void edit_try_transform(Desk *desk, bool nodes, Transform transform)
{
    const Path *current = desk_current(desk).path;
    for (Walk walk = {0}; desk_next_selected(desk, &walk);) {
        if (!nodes || walk.path == current) {
            shape_transform(walk.path, nodes ? desk->picked : NULL, transform);
            desk_touch(desk, walk);
        }
    }
}

bool edit_transform(Desk *desk, bool nodes, Transform transform, Error *error)
{
    edit_try_transform(desk, nodes, transform);
    return desk_store(desk, error);
}

bool edit_reverse(Desk *desk, Error *error)
{
    for (Walk walk = {0}; desk_next_selected(desk, &walk);) {
        shape_reverse(walk.path);
        desk_touch(desk, walk);
    }
    desk_pick_all(desk, false);
    return desk_store(desk, error);
}

static void mirror_path(Path *path, Mirror mirror)
{
    shape_transform(path, NULL, transform_scaling(STAGE_CENTRE, MIRRORS[mirror].signs));
    path->seats = seats_mirrored(path->seats, MIRRORS[mirror].signs);
}

bool edit_mirror(Desk *desk, Mirror mirror, Error *error)
{
    for (Walk walk = {0}; desk_next_selected(desk, &walk);) {
        mirror_path(walk.path, mirror);
        walk.sheet->touched = true;
    }
    return desk_store(desk, error);
}

bool edit_delete_paths(Desk *desk, Error *error)
{
    for (Sheet *sheet = desk->sheets; sheet < desk->sheets + desk->sheet_count; sheet++) {
        size_t kept = 0;
        for (size_t i = 0; i < sheet->set.count; i++) {
            if (sheet->studies[i].selected) {
                free(sheet->set.paths[i].nodes);
                sheet->touched = true;
            } else {
                sheet->set.paths[kept++] = sheet->set.paths[i];
            }
        }
        sheet->set.count = kept;
    }
    desk_select_none(desk);
    return desk_store(desk, error);
}

static bool add_copy(Desk *desk, Sheet *sheet, size_t index, Mirror mirror, Error *error)
{
    const Path *path = &sheet->set.paths[index];
    const PathName name =
        desk_free_name(desk, file_path("%s%s", path->name, MIRRORS[mirror].suffix).text);
    Path *copy = path_set_copy(&sheet->set, path, name.text, error);
    if (copy && mirror == MIRROR_NONE) {
        shape_transform(copy, NULL, transform_moving((Vec2){COPY_OFFSET, COPY_OFFSET}));
    } else if (copy) {
        mirror_path(copy, mirror);
    }
    sheet->touched = true;
    return copy != NULL;
}

bool edit_copy(Desk *desk, const Mirror *mirrors, size_t count, Error *error)
{
    size_t *had = memory_new(desk->sheet_count, sizeof *had);
    bool ok = true;
    for (size_t s = 0; s < desk->sheet_count; s++) {
        Sheet *sheet = &desk->sheets[s];
        had[s] = sheet->study_count;
        for (size_t i = 0; ok && i < had[s] * count; i++) {
            ok = !sheet->studies[i / count].selected ||
                 add_copy(desk, sheet, i / count, mirrors[i % count], error);
        }
    }
    ok = ok ? desk_store(desk, error) : give_up(desk);
    bool adding = false;
    for (Walk walk = {0}; ok && desk_next(desk, &walk);) {
        if ((size_t)(walk.study - walk.sheet->studies) >= had[walk.sheet - desk->sheets]) {
            desk_select(desk, walk, adding);
            adding = true;
        }
    }
    free(had);
    return ok;
}

bool edit_delete_nodes(Desk *desk, Error *error)
{
    const Walk walk = desk_current(desk);
    if (walk.path->node_count - desk_picked_count(desk) < 2) {
        desk_select(desk, walk, false);
        return edit_delete_paths(desk, error);
    }
    for (size_t i = walk.path->node_count; i-- > 0;) {
        if (desk->picked[i]) {
            shape_remove(walk.path, i);
            desk->picked[i] = false;
        }
    }
    return store_current(desk, error);
}

bool edit_set_joints(Desk *desk, Joint joint, Error *error)
{
    Path *path = desk_current(desk).path;
    const bool all = desk_picked_count(desk) == 0;
    for (size_t i = 0; i < path->node_count; i++) {
        if (all || desk->picked[i]) {
            shape_set_joint(path, i, joint);
        }
    }
    return store_current(desk, error);
}

bool edit_insert_at(Desk *desk, Spot spot, Error *error)
{
    if (!shape_insert(desk_current(desk).path, spot, error)) {
        return false;
    }
    desk_pick_all(desk, false);
    desk->picked[spot.segment + 1] = true;
    return store_current(desk, error);
}

bool edit_insert_after_picked(Desk *desk, Error *error)
{
    const Walk walk = desk_current(desk);
    const bool alone = desk_picked_count(desk) == 1;
    walk.sheet->touched = true;
    for (size_t segment = walk.path->node_count - 1; segment-- > 0;) {
        bool *from = &desk->picked[segment];
        if (!from[0] || !(from[1] || alone)) {
            continue;
        }
        if (!shape_insert(walk.path, (Spot){segment, 0.5F}, error)) {
            return give_up(desk);
        }
        memmove(from + 1, from, walk.path->node_count - segment - 1);
    }
    return store_current(desk, error);
}

bool edit_rename(Desk *desk, const char *name, Error *error)
{
    Path *path = desk_current(desk).path;
    const PathName clean = path_free_name(NULL, name);
    if (name[strspn(name, " ")] == '\0' || strchr(name, '#')) {
        return error_set(error, "a path needs a name, with no # in it");
    }
    if (desk_has_name(desk, clean.text, path)) {
        return error_set(error, "there is already a path named '%s'", clean.text);
    }
    memcpy(path->name, clean.text, sizeof path->name);
    return store_current(desk, error);
}

bool edit_set_kinds(Desk *desk, const char *words, Error *error)
{
    const Walk walk = desk_current(desk);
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
    walk.sheet->touched = true;
    walk.path->kind_count = 0;
    bool ok = true;
    for (const char *word; ok && line && (word = text_next_word(&line));) {
        ok = path_add_kind(walk.path, word, error);
    }
    text_free(&text);
    return ok ? store_current(desk, error) : give_up(desk);
}

void edit_try_speed(Desk *desk, float speed)
{
    const Walk walk = desk_current(desk);
    desk_touch(desk, walk);
    const float seconds = roundf(walk.study->baked.length / speed * 10) / 10;
    walk.path->seconds = clamp(seconds, 0.1F, PATH_SECONDS_LIMIT);
    desk_touch(desk, walk);
}

bool edit_start_path(Desk *desk, PathNode first, PathNode second, Error *error)
{
    Sheet *sheet = desk_current(desk).sheet;
    PathNode nodes[] = {first, second};
    const Path model = {.kinds = {"small", "medium"},
                        .kind_count = 2,
                        .seconds = 1,
                        .weight = 1,
                        .nodes = nodes,
                        .node_count = COUNT_OF(nodes)};
    const PathName name = desk_free_name(desk, folder_without_extension(sheet->name).text);
    sheet->touched = true;
    if (!path_set_copy(&sheet->set, &model, name.text, error)) {
        return give_up(desk);
    }
    if (!desk_store(desk, error)) {
        return false;
    }
    sheet = desk_current(desk).sheet;
    const Walk walk = sheet_walk(sheet, sheet->study_count - 1);
    desk_select(desk, walk, false);
    walk.path->seats = walk.study->seats;
    edit_try_speed(desk, USUAL_SPEED);
    return desk_store(desk, error);
}
