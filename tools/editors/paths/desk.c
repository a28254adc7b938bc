#include "tools/editors/paths/desk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"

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
        study_update(study, &sheet->set.paths[i], desk->rules);
    }
    sheet->touched = false;
    desk->changes++;
    free_sheet(&old);
}

void desk_init(Desk *desk, Documents *documents, const FishingRules *rules)
{
    *desk = (Desk){documents, rules, .current = NO_PATH};
    const size_t count = rules ? assets_count(rules->assets) : 0;
    desk->packed = memory_new(count, sizeof(Sheet));
    for (size_t i = 0; i < count; i++) {
        const Asset *asset = assets_at(rules->assets, i);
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
        walk = sheet_walk(walk.sheet, index);
        desk_select(desk, walk, stays);
    }
    const size_t nodes = walk.path ? walk.path->node_count : 0;
    memset(desk->picked + nodes, 0, PATH_NODE_LIMIT - nodes);
}

void desk_touch(Desk *desk, Walk walk)
{
    walk.sheet->touched = true;
    desk->changes++;
    if (path_check(walk.path, NULL)) {
        /* Seats that were the curve's own go on following it. */
        const bool following = walk.path->seats == walk.study->seats;
        study_update(walk.study, walk.path, desk->rules);
        walk.path->seats = following ? walk.study->seats : walk.path->seats;
    }
}

void desk_take_back(Desk *desk)
{
    match_documents(desk);
    desk_follow(desk, 0);
}

/* Only text that reads back may enter a document. */
static bool write_sheet(const Sheet *sheet, Buffer *text, Error *error)
{
    for (size_t i = 0; i < sheet->set.count; i++) {
        if (!path_check(&sheet->set.paths[i], error)) {
            return false;
        }
    }
    path_set_rewrite(&sheet->set, buffer_text(&sheet->document->text), text);
    return document_check(&PATH_DOCUMENTS, sheet->name, buffer_bytes(text), error);
}

bool desk_store(Desk *desk, Error *error)
{
    Buffer *texts = memory_new(desk->sheet_count, sizeof *texts);
    bool ok = true;
    for (size_t i = 0; ok && i < desk->sheet_count; i++) {
        ok = !desk->sheets[i].touched || write_sheet(&desk->sheets[i], &texts[i], error);
    }
    for (size_t i = 0; i < desk->sheet_count; i++) {
        if (ok && desk->sheets[i].touched) {
            documents_edit(desk->documents, desk->sheets[i].document, buffer_bytes(&texts[i]));
        }
        buffer_free(&texts[i]);
    }
    free(texts);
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
