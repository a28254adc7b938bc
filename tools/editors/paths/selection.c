/* Walking through the desk's paths, and which of them are selected. */
#include <string.h>

#include "tools/editors/paths/desk.h"

Walk sheet_walk(Sheet *sheet, size_t index)
{
    return index < sheet->study_count
               ? (Walk){sheet, &sheet->set.paths[index], &sheet->studies[index]}
               : (Walk){.sheet = sheet};
}

static bool step_through(Sheet *sheets, size_t count, Walk *walk)
{
    Sheet *sheet = walk->sheet ? walk->sheet : sheets;
    size_t index = walk->path ? (size_t)(walk->study - sheet->studies) + 1 : 0;
    for (; count > 0 && sheet < sheets + count; sheet++, index = 0) {
        if (index < sheet->study_count) {
            *walk = sheet_walk(sheet, index);
            return true;
        }
    }
    *walk = (Walk){0};
    return false;
}

bool desk_next(const Desk *desk, Walk *walk)
{
    return step_through(desk->sheets, desk->sheet_count, walk);
}

bool desk_next_selected(const Desk *desk, Walk *walk)
{
    while (desk_next(desk, walk)) {
        if (walk->study->selected) {
            return true;
        }
    }
    return false;
}

bool desk_next_in_library(const Desk *desk, Walk *walk)
{
    if ((!walk->sheet || walk->sheet->document) && desk_next(desk, walk)) {
        return true;
    }
    while (step_through(desk->packed, desk->packed_count, walk)) {
        bool open = false;
        for (size_t i = 0; i < desk->sheet_count; i++) {
            open |= strcmp(desk->sheets[i].name, walk->sheet->name) == 0;
        }
        if (!open) {
            return true;
        }
    }
    return false;
}

Walk desk_current(const Desk *desk)
{
    for (size_t i = 0; i < desk->sheet_count; i++) {
        if (desk->sheets[i].document == desk->documents->current) {
            return sheet_walk(&desk->sheets[i],
                              desk->document == desk->documents->current ? desk->current : NO_PATH);
        }
    }
    return (Walk){0};
}

void desk_select(Desk *desk, Walk walk, bool adding)
{
    for (Walk other = {0}; !adding && desk_next(desk, &other);) {
        other.study->selected = false;
    }
    const size_t index = walk.path ? (size_t)(walk.study - walk.sheet->studies) : NO_PATH;
    if (desk->document != walk.sheet->document || desk->current != index) {
        memset(desk->picked, 0, sizeof desk->picked);
        desk->changes++;
    }
    desk->document = desk->documents->current = walk.sheet->document;
    desk->current = index;
    if (walk.path) {
        walk.study->selected = true;
    }
}

void desk_select_none(Desk *desk)
{
    desk_select(desk, (Walk){.sheet = desk_current(desk).sheet}, false);
}

void desk_deselect(Desk *desk, Walk walk)
{
    walk.study->selected = false;
    Walk other = {0};
    if (walk.path == desk_current(desk).path) {
        desk_select(desk, desk_next_selected(desk, &other) ? other : (Walk){.sheet = walk.sheet},
                    true);
    }
}

size_t desk_picked_count(const Desk *desk)
{
    size_t count = 0;
    for (size_t i = 0; i < PATH_NODE_LIMIT; i++) {
        count += desk->picked[i];
    }
    return count;
}

void desk_pick_all(Desk *desk, bool picked)
{
    const Path *path = desk_current(desk).path;
    memset(desk->picked, picked, path ? path->node_count : 0);
}

Rect desk_bounds(const Desk *desk)
{
    Walk walk = {0};
    Rect bounds = desk_next_selected(desk, &walk) ? walk.study->bounds : (Rect){0};
    while (walk.path && desk_next_selected(desk, &walk)) {
        const Rect more = walk.study->bounds;
        bounds = rect_take_in(rect_take_in(bounds, (Vec2){more.x, more.y}),
                              (Vec2){rect_right(more), rect_bottom(more)});
    }
    return bounds;
}
