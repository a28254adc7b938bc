/* Stepping through the model's paths, and which of them are selected. */
#include <string.h>

#include "tools/editors/paths/model.h"

PathCursor file_cursor(PathFile *file, size_t index)
{
    return index < file->analysis_count
               ? (PathCursor){file, &file->set.paths[index], &file->analyses[index]}
               : (PathCursor){.file = file};
}

static bool step_through(PathFile *files, size_t count, PathCursor *cursor)
{
    PathFile *file = cursor->file ? cursor->file : files;
    size_t index = cursor->path ? (size_t)(cursor->analysis - file->analyses) + 1 : 0;
    for (; count > 0 && file < files + count; file++, index = 0) {
        if (index < file->analysis_count) {
            *cursor = file_cursor(file, index);
            return true;
        }
    }
    *cursor = (PathCursor){0};
    return false;
}

bool model_next(const PathModel *model, PathCursor *cursor)
{
    return step_through(model->files, model->file_count, cursor);
}

bool model_next_selected(const PathModel *model, PathCursor *cursor)
{
    while (model_next(model, cursor)) {
        if (cursor->analysis->selected) {
            return true;
        }
    }
    return false;
}

bool model_next_in_library(const PathModel *model, PathCursor *cursor)
{
    /* The open files come first, and then the pack's, which have no document. */
    if ((!cursor->file || cursor->file->document) && model_next(model, cursor)) {
        return true;
    }
    while (step_through(model->packed, model->packed_count, cursor)) {
        /* A pack's file gives way to an open one of the same name. */
        bool open = false;
        for (size_t i = 0; i < model->file_count; i++) {
            open |= strcmp(model->files[i].name, cursor->file->name) == 0;
        }
        if (!open) {
            return true;
        }
    }
    return false;
}

PathCursor model_current(const PathModel *model)
{
    for (size_t i = 0; i < model->file_count; i++) {
        if (model->files[i].document == model->documents->current) {
            return file_cursor(&model->files[i], model->document == model->documents->current
                                                     ? model->current
                                                     : NO_PATH);
        }
    }
    return (PathCursor){0};
}

void model_select(PathModel *model, PathCursor cursor, bool adding)
{
    for (PathCursor other = {0}; !adding && model_next(model, &other);) {
        other.analysis->selected = false;
    }
    const size_t index = cursor.path ? (size_t)(cursor.analysis - cursor.file->analyses) : NO_PATH;
    /* Picked nodes belong to the current path, and mean nothing in another. */
    if (model->document != cursor.file->document || model->current != index) {
        memset(model->picked, 0, sizeof model->picked);
        model->changes++;
    }
    model->document = model->documents->current = cursor.file->document;
    model->current = index;
    if (cursor.path) {
        cursor.analysis->selected = true;
    }
}

void model_select_none(PathModel *model)
{
    model_select(model, (PathCursor){.file = model_current(model).file}, false);
}

void model_deselect(PathModel *model, PathCursor cursor)
{
    cursor.analysis->selected = false;
    PathCursor other = {0};
    /* Another selected path becomes current, if there is one. */
    if (cursor.path == model_current(model).path) {
        model_select(model,
                     model_next_selected(model, &other) ? other : (PathCursor){.file = cursor.file},
                     true);
    }
}

size_t model_picked_count(const PathModel *model)
{
    size_t count = 0;
    for (size_t i = 0; i < PATH_NODE_LIMIT; i++) {
        count += model->picked[i];
    }
    return count;
}

void model_pick_all(PathModel *model, bool picked)
{
    const Path *path = model_current(model).path;
    memset(model->picked, picked, path ? path->node_count : 0);
}

Rect model_bounds(const PathModel *model)
{
    PathCursor cursor = {0};
    Rect bounds = model_next_selected(model, &cursor) ? cursor.analysis->bounds : (Rect){0};
    while (cursor.path && model_next_selected(model, &cursor)) {
        const Rect more = cursor.analysis->bounds;
        bounds = rect_take_in(rect_take_in(bounds, (Vec2){more.x, more.y}),
                              (Vec2){rect_right(more), rect_bottom(more)});
    }
    return bounds;
}
