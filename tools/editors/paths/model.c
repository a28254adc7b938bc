#include "tools/editors/paths/model.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"

static const char PACK_FOLDER[] = "paths/";

static void free_file(PathFile *file)
{
    for (size_t i = 0; i < file->analysis_count; i++) {
        analysis_free(&file->analyses[i]);
    }
    free(file->analyses);
    path_set_free(&file->set);
}

/* Paths stay selected by their place in the file. */
static void read_file(PathModel *model, PathFile *file, Bytes text)
{
    PathFile old = *file;
    file->set = (PathSet){0};
    /* A document's text and a pack's were both checked before they got here. */
    const bool valid = path_set_read(&file->set, file->name, text, NULL);
    assert(valid);
    file->analysis_count = file->set.count;
    file->analyses = memory_new(file->analysis_count, sizeof(PathAnalysis));
    for (size_t i = 0; i < file->analysis_count; i++) {
        PathAnalysis *analysis = &file->analyses[i];
        if (i < old.analysis_count) {
            /* The old analysis is taken over, so an unchanged path is not worked out again. A
             * drag's copy is not. */
            *analysis = old.analyses[i];
            old.analyses[i] = (PathAnalysis){.held = analysis->held};
            analysis->held = NULL;
        }
        analysis_update(analysis, &file->set.paths[i], model->rules);
    }
    file->touched = false;
    model->changes++;
    free_file(&old);
}

static void free_files(PathFile *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free_file(&files[i]);
    }
    free(files);
}

void model_read_pack(PathModel *model)
{
    const FishingRules *rules = model->rules;
    free_files(model->packed, model->packed_count);
    model->packed_count = 0;
    const size_t count = rules ? assets_count(rules->assets) : 0;
    model->packed = memory_new(count, sizeof(PathFile));
    for (size_t i = 0; i < count; i++) {
        const Asset *asset = assets_at(rules->assets, i);
        if (asset->kind == ASSET_DATA &&
            strncmp(asset->name, PACK_FOLDER, strlen(PACK_FOLDER)) == 0) {
            PathFile *file = &model->packed[model->packed_count++];
            file->name = asset->name + strlen(PACK_FOLDER);
            read_file(model, file, asset->data);
        }
    }
}

void model_init(PathModel *model, Documents *documents, const FishingRules *rules)
{
    *model = (PathModel){documents, rules, .current = NO_PATH};
    model_read_pack(model);
}

void path_model_free(PathModel *model)
{
    free_files(model->files, model->file_count);
    free_files(model->packed, model->packed_count);
}

/* Gives each document its entry, keeping those that are there, and reads what has changed. */
static void match_documents(PathModel *model)
{
    const Documents *documents = model->documents;
    PathFile *files = memory_new(documents->count, sizeof *files);
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        for (PathFile *old = model->files; old < model->files + model->file_count; old++) {
            if (old->document == document) {
                files[i] = *old;
                *old = (PathFile){0};
            }
        }
        files[i].document = document;
        files[i].name = document_name(document);
        if (files[i].revision != document->revision || files[i].touched) {
            files[i].revision = document->revision;
            read_file(model, &files[i], buffer_bytes(&document->text));
        }
    }
    free_files(model->files, model->file_count);
    model->files = files;
    model->file_count = documents->count;
    model->followed = documents->revision;
    model->changes++;
}

void path_model_follow(PathModel *model, unsigned line)
{
    if (model->followed != model->documents->revision) {
        match_documents(model);
    }
    PathCursor cursor = model_current(model);
    /* After an undo, or in another file, the path at that line or the first becomes current. */
    if (cursor.file && (line > 0 || model->document != model->documents->current)) {
        size_t index = 0;
        while (index + 1 < cursor.file->analysis_count &&
               cursor.file->set.paths[index + 1].line <= line) {
            index++;
        }
        /* An undo within the selection keeps the rest of it selected. */
        const bool stays = model->document == cursor.file->document &&
                           cursor.file->analysis_count > index &&
                           cursor.file->analyses[index].selected;
        cursor = file_cursor(cursor.file, index);
        model_select(model, cursor, stays);
    }
    const size_t nodes = cursor.path ? cursor.path->node_count : 0;
    /* Nodes that are gone cannot stay picked. */
    memset(model->picked + nodes, 0, PATH_NODE_LIMIT - nodes);
}

void model_touch(PathModel *model, PathCursor cursor)
{
    cursor.file->touched = true;
    model->changes++;
    if (path_check(cursor.path, NULL)) {
        /* Seats that were the curve's own go on following it. */
        const bool following = cursor.path->seats == cursor.analysis->seats;
        analysis_update(cursor.analysis, cursor.path, model->rules);
        if (following) {
            cursor.path->seats = cursor.analysis->seats;
        }
    }
}

void model_take_back(PathModel *model)
{
    match_documents(model);
    path_model_follow(model, 0);
}

/* Only text that reads back may enter a document. */
static bool write_file(const PathFile *file, Buffer *text, Error *error)
{
    for (size_t i = 0; i < file->set.count; i++) {
        if (!path_check(&file->set.paths[i], error)) {
            return false;
        }
    }
    path_set_rewrite(&file->set, buffer_text(&file->document->text), text);
    return document_check(&PATH_DOCUMENTS, file->name, buffer_bytes(text), error);
}

bool path_model_store(PathModel *model, Error *error)
{
    /* Every file is written out before any is changed, so a failure changes none. */
    Buffer *texts = memory_new(model->file_count, sizeof *texts);
    bool ok = true;
    for (size_t i = 0; ok && i < model->file_count; i++) {
        ok = !model->files[i].touched || write_file(&model->files[i], &texts[i], error);
    }
    for (size_t i = 0; i < model->file_count; i++) {
        if (ok && model->files[i].touched) {
            documents_edit(model->documents, model->files[i].document, buffer_bytes(&texts[i]));
        }
        buffer_free(&texts[i]);
    }
    free(texts);
    model_take_back(model);
    return ok;
}

void model_rewind(PathModel *model)
{
    for (PathCursor cursor = {0}; model_next_selected(model, &cursor);) {
        const size_t size = cursor.path->node_count * sizeof(PathNode);
        /* Each pass of a drag starts from the nodes as they were, so that rounding does not add
         * up. */
        if (!cursor.analysis->held) {
            cursor.analysis->held = memcpy(memory_new(1, size), cursor.path->nodes, size);
        }
        memcpy(cursor.path->nodes, cursor.analysis->held, size);
        cursor.file->touched = true;
    }
}

bool model_has_name(const PathModel *model, const char *name, const Path *except)
{
    for (PathCursor cursor = {0}; model_next_in_library(model, &cursor);) {
        if (cursor.path != except && text_is(cursor.path->name, name)) {
            return true;
        }
    }
    return false;
}

PathName model_free_name(const PathModel *model, const char *wanted)
{
    /* path_free_name() looks at one set only, so the names found in use are gathered into one. */
    PathSet taken = {0};
    PathName name = path_free_name(NULL, wanted);
    while (model_has_name(model, name.text, NULL) && path_set_add(&taken, name.text, NULL)) {
        name = path_free_name(&taken, wanted);
    }
    path_set_free(&taken);
    return name;
}

void model_heat(const PathModel *model, uint8_t seat_count, Heat *heat)
{
    memset(heat, 0, sizeof *heat);
    for (PathCursor cursor = {0}; model_next_in_library(model, &cursor);) {
        heat_add(heat, &cursor.analysis->track, cursor.path->weight, seat_count);
    }
    heat_blur(heat);
}
