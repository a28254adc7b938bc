#include "paths/editor/desk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"

static const size_t NO_PATH = SIZE_MAX;
static const char PACK_FOLDER[] = "paths/";

static void free_sheet(Sheet *sheet)
{
    for (size_t i = 0; i < sheet->study_count; i++) {
        study_free(&sheet->studies[i]);
    }
    free(sheet->studies);
    path_set_free(&sheet->set);
}

/* Paths stay selected by their place in the file. */
static void read_sheet(Desk *desk, Sheet *sheet, Bytes text)
{
    Sheet old = *sheet;
    sheet->set = (PathSet){0};
    const bool sound = path_set_read(&sheet->set, sheet->name, text, NULL);
    assert(sound);
    sheet->study_count = sheet->set.count;
    sheet->studies = memory_new(sheet->study_count, sizeof(Study));
    for (size_t i = 0; i < sheet->study_count; i++) {
        Study *study = &sheet->studies[i];
        if (i < old.study_count) {
            *study = old.studies[i];
            old.studies[i] = (Study){.held = study->held};
            study->held = NULL;
        }
        study_update(study, &sheet->set.paths[i], desk->design);
    }
    sheet->touched = false;
    desk->changes++;
    free_sheet(&old);
}

void desk_init(Desk *desk, Documents *documents, const Design *design)
{
    *desk = (Desk){documents, design, .current = NO_PATH};
    const size_t count = design ? assets_count(design->assets) : 0;
    desk->packed = memory_new(count, sizeof(Sheet));
    for (size_t i = 0; i < count; i++) {
        const Asset *asset = assets_at(design->assets, i);
        if (asset->kind == ASSET_DATA &&
            strncmp(asset->name, PACK_FOLDER, strlen(PACK_FOLDER)) == 0) {
            Sheet *sheet = &desk->packed[desk->packed_count++];
            sheet->name = asset->name + strlen(PACK_FOLDER);
            read_sheet(desk, sheet, asset->data);
        }
    }
}

static void free_sheets(Sheet *sheets, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free_sheet(&sheets[i]);
    }
    free(sheets);
}

void desk_free(Desk *desk)
{
    free_sheets(desk->sheets, desk->sheet_count);
    free_sheets(desk->packed, desk->packed_count);
}

static void match_documents(Desk *desk)
{
    const Documents *documents = desk->documents;
    Sheet *sheets = memory_new(documents->count, sizeof *sheets);
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        for (Sheet *old = desk->sheets; old < desk->sheets + desk->sheet_count; old++) {
            if (old->document == document) {
                sheets[i] = *old;
                *old = (Sheet){0};
            }
        }
        sheets[i].document = document;
        sheets[i].name = document_name(document);
        if (sheets[i].revision != document->revision || sheets[i].touched) {
            sheets[i].revision = document->revision;
            read_sheet(desk, &sheets[i], buffer_bytes(&document->text));
        }
    }
    free_sheets(desk->sheets, desk->sheet_count);
    desk->sheets = sheets;
    desk->sheet_count = documents->count;
    desk->followed = documents->revision;
    desk->changes++;
}

static Walk walk_at(Sheet *sheet, size_t index)
{
    return index < sheet->study_count
               ? (Walk){sheet, &sheet->set.paths[index], &sheet->studies[index]}
               : (Walk){.sheet = sheet};
}

void desk_follow(Desk *desk, unsigned line)
{
    if (desk->followed != desk->documents->revision) {
        match_documents(desk);
    }
    Walk walk = desk_current(desk);
    if (walk.sheet && (line > 0 || desk->document != desk->documents->current)) {
        size_t index = 0;
        while (index + 1 < walk.sheet->study_count &&
               walk.sheet->set.paths[index + 1].line <= line) {
            index++;
        }
        const bool stays = desk->document == walk.sheet->document &&
                           walk.sheet->study_count > index && walk.sheet->studies[index].selected;
        walk = walk_at(walk.sheet, index);
        desk_select(desk, walk, stays);
    }
    const size_t nodes = walk.path ? walk.path->node_count : 0;
    memset(desk->picked + nodes, 0, PATH_NODE_LIMIT - nodes);
}

static bool step_through(Sheet *sheets, size_t count, Walk *walk)
{
    Sheet *sheet = walk->sheet ? walk->sheet : sheets;
    size_t index = walk->path ? (size_t)(walk->study - sheet->studies) + 1 : 0;
    for (; count > 0 && sheet < sheets + count; sheet++, index = 0) {
        if (index < sheet->study_count) {
            *walk = walk_at(sheet, index);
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
            return walk_at(&desk->sheets[i],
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

void desk_touch(Desk *desk, Walk walk)
{
    walk.sheet->touched = true;
    desk->changes++;
    if (path_check(walk.path, NULL)) {
        /* Seats that were the curve's own go on following it. */
        const bool following = walk.path->seats == walk.study->seats;
        study_update(walk.study, walk.path, desk->design);
        walk.path->seats = following ? walk.study->seats : walk.path->seats;
    }
}

void desk_take_back(Desk *desk)
{
    match_documents(desk);
    desk_follow(desk, 0);
}

bool desk_store(Desk *desk, Error *error)
{
    bool ok = true;
    for (const Sheet *sheet = desk->sheets; sheet < desk->sheets + desk->sheet_count; sheet++) {
        for (size_t i = 0; ok && sheet->touched && i < sheet->set.count; i++) {
            ok = path_check(&sheet->set.paths[i], error);
        }
    }
    for (const Sheet *sheet = desk->sheets; ok && sheet < desk->sheets + desk->sheet_count;
         sheet++) {
        if (sheet->touched) {
            Buffer text = {0};
            path_set_rewrite(&sheet->set, buffer_text(&sheet->document->text), &text);
            ok = text.size <= TEXT_SIZE_LIMIT ||
                 error_set(error, "%s would be too large", sheet->name);
            documents_edit(desk->documents, sheet->document,
                           buffer_bytes(ok ? &text : &sheet->document->text));
            buffer_free(&text);
        }
    }
    desk_take_back(desk);
    return ok;
}

void desk_rewind(Desk *desk)
{
    for (Walk walk = {0}; desk_next_selected(desk, &walk);) {
        const size_t size = walk.path->node_count * sizeof(PathNode);
        if (!walk.study->held) {
            walk.study->held = memcpy(memory_new(1, size), walk.path->nodes, size);
        }
        memcpy(walk.path->nodes, walk.study->held, size);
        walk.sheet->touched = true;
    }
}

bool desk_has_name(const Desk *desk, const char *name, const Path *except)
{
    for (Walk walk = {0}; desk_next_in_library(desk, &walk);) {
        if (walk.path != except && text_is(walk.path->name, name)) {
            return true;
        }
    }
    return false;
}

PathName desk_free_name(const Desk *desk, const char *wanted)
{
    PathSet taken = {0};
    PathName name = path_free_name(NULL, wanted);
    while (desk_has_name(desk, name.text, NULL) && path_set_add(&taken, name.text, NULL)) {
        name = path_free_name(&taken, wanted);
    }
    path_set_free(&taken);
    return name;
}

void desk_heat(const Desk *desk, uint8_t seat_count, Heat *heat)
{
    memset(heat, 0, sizeof *heat);
    for (Walk walk = {0}; desk_next_in_library(desk, &walk);) {
        heat_add(heat, &walk.study->track, walk.path->weight, seat_count);
    }
    heat_blur(heat);
}
