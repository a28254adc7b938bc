#include "app/assets/reload/loose.h"

#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/import_call.h"
#include "app/assets/reload/import_message.h"
#include "app/assets/reload/loose_admit.h"
#include "app/assets/reload/loose_files.h"
#include "common/base/memory.h"
#include "common/base/text.h"

Loose *loose_new(const LooseOptions *options)
{
    Loose *loose = memory_new(1, sizeof *loose);
    loose->options = *options;
    return loose;
}

void loose_free(Loose *loose)
{
    for (size_t i = 0; i < loose->count; i++) {
        imported_asset_free(loose->assets[i].good);
        free(loose->assets[i].file);
    }
    free(loose->assets);
    buffer_free(&loose->notes);
    imported_asset_free(loose->path_boost);
    pack_overlay_close(&loose->overlay);
    free(loose);
}

/* A loose file replaces the pack's asset even if their names are spelt differently, as a Mac spells
 * an accent. It takes the pack's spelling, by which the two are then matched. */
static Name spell_as_packed(Loose *loose, OverlayGroup *group, Name name, AssetKind kind)
{
    const GroupContents *packed = pack_overlay_packed(&loose->overlay, group, NULL);
    const char *spelling = NULL;
    for (uint32_t i = 0; packed && i < packed->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &packed->catalogue.entries[i];
        if (entry->kind == kind && text_is(entry->name, name.text) &&
            (!spelling || strcmp(entry->name, name.text) == 0)) {
            spelling = entry->name;
        }
    }
    if (spelling) {
        text_copy(name.text, sizeof name.text, spelling);
    }
    return name;
}

static LooseAsset *read_identity(Loose *loose, ByteReader *answer)
{
    OverlayGroup *group = pack_overlay_group(&loose->overlay, record_get_name(answer).text);
    const Name given = record_get_name(answer);
    const AssetKind kind = (AssetKind)bytes_get_u8(answer);
    const Name name = spell_as_packed(loose, group, given, kind);
    for (size_t i = 0; i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        if (asset->group == group && asset->kind == kind &&
            strcmp(asset->name.text, name.text) == 0) {
            return asset;
        }
    }
    loose->assets =
        memory_reserve(loose->assets, &loose->capacity, loose->count + 1, sizeof(LooseAsset));
    loose->assets[loose->count] = (LooseAsset){group, name, .kind = kind};
    return &loose->assets[loose->count++];
}

static void read_asset(Loose *loose, ByteReader *answer, Revision *revision)
{
    LooseAsset *asset = read_identity(loose, answer);
    const char *file = message_get_text(answer);
    const uint64_t stamp = bytes_get_u64(answer);
    Error problem;
    error_write(&problem, "%s", message_get_text(answer));
    const Bytes plain = message_get_bytes(answer);
    const bool settled = asset->seen || (plain.size == 0 && !problem.text[0]);
    asset->seen = true;
    if (settled) {
        return;
    }
    free(asset->file);
    asset->file = memory_copy_string(file);
    asset->next = problem.text[0] ? NULL : imported_asset_new(asset->name.text, plain, &problem);
    if (!asset->next) {
        revision_add_problem(revision, &problem);
    } else if (asset->good && imported_asset_is_same_data(asset->next, asset->good)) {
        /* Saving again what was saved is no reason to restart the game. */
        imported_asset_free(asset->next);
        asset->next = NULL;
        asset->stamp = stamp;
    } else {
        asset->next->stamp = stamp;
        asset->pending = true;
    }
}

/* What the file last gave stays. */
static void read_problem(Loose *loose, ByteReader *answer, Revision *revision)
{
    Error problem;
    error_write(&problem, "%s", message_get_text(answer));
    revision_add_problem(revision, &problem);
    for (size_t i = 0; i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        asset->seen = asset->seen || (asset->file && loose_is_blamed(asset->file, problem.text));
    }
}

/* Each line is passed on once, however often its file is looked at. */
static void read_notes(Loose *loose, ByteReader *answer, Revision *revision)
{
    for (const char *line = message_get_text(answer); *line;) {
        const size_t size = strcspn(line, "\n") + (strchr(line, '\n') != NULL);
        if (!memmem(buffer_text(&loose->notes), loose->notes.size, line, size)) {
            buffer_add(&loose->notes, line, size);
            buffer_add(&revision->notes, line, size);
        }
        line += size;
    }
}

static void read_answer(Loose *loose, ByteReader *answer, Revision *revision)
{
    for (size_t i = 0; i < loose->count; i++) {
        loose->assets[i].seen = false;
    }
    AnswerTag tag = ANSWER_NOTES;
    while (answer->at < answer->size && (tag = (AnswerTag)bytes_get_u8(answer)) != ANSWER_END) {
        if (tag == ANSWER_ASSET) {
            read_asset(loose, answer, revision);
        } else {
            (tag == ANSWER_PROBLEM ? read_problem : read_notes)(loose, answer, revision);
        }
    }
    for (size_t i = 0; tag == ANSWER_END && i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        /* A file that has gone is a change too, which the game may refuse. */
        asset->pending = asset->pending || (!asset->seen && asset->good);
    }
}

static void write_request(const Loose *loose, const SourceTree *source, Buffer *request)
{
    message_add_text(request, loose->options.encoding ? loose->options.encoding : "");
    buffer_add_u32(request, (uint32_t)source->count);
    for (size_t i = 0; i < source->count; i++) {
        message_add_text(request, source->files[i].path);
        record_add_name(request, source->files[i].group.text);
        record_add_name(request, source->files[i].name.text);
    }
    buffer_add_u32(request, (uint32_t)loose->count);
    for (size_t i = 0; i < loose->count; i++) {
        buffer_add_u64(request, loose->assets[i].good ? loose->assets[i].stamp : 0);
    }
}

static bool read_changes(Loose *loose, const SourceTree *source, Revision *revision, Error *error)
{
    Buffer request = {0};
    Buffer answer = {0};
    write_request(loose, source, &request);
    const bool ok = import_call(buffer_bytes(&request), &answer, error);
    if (ok) {
        ByteReader reader = bytes_reader(buffer_bytes(&answer));
        read_answer(loose, &reader, revision);
    }
    buffer_free(&request);
    buffer_free(&answer);
    return ok;
}

static bool place_files(Loose *loose, SourceTree *source, Error *error)
{
    const LooseOptions *options = &loose->options;
    PackOverlay *overlay = &loose->overlay;
    /* The pack is opened at the first look, and tried again at each look until that works. */
    if (!overlay->key) {
        pack_overlay_close(overlay);
        if (!pack_overlay_open(
                overlay, options->pack ? options->pack : file_shipped(DEMO_PACK).text,
                options->keys ? options->keys : file_shipped(DEMO_KEYS).text, error)) {
            return false;
        }
    }
    const char *game = options->game;
    const GroupContents *packed =
        pack_overlay_packed(overlay, pack_overlay_group(overlay, game), error);
    if (packed) {
        loose_files_place(source, &(LooseLayout){&overlay->pack.index, game, &packed->catalogue});
    }
    return packed != NULL;
}

Revision *loose_look(Loose *loose)
{
    const LooseOptions *options = &loose->options;
    const char *const skipped[] = {options->data_dir, options->pack, options->keys, NULL};
    SourceTree source;
    Error problem;
    const bool listed = loose_files_scan(&source, options->folder, skipped, &problem);
    const uint64_t stamp = listed ? loose_files_stamp(&source) : 0;
    /* The folder is read only once it has stayed the same for two looks in a row. */
    const bool due = !loose->looked || (stamp != loose->stamp_read && stamp == loose->stamp_seen);
    loose->stamp_seen = stamp;
    Revision *revision = due ? memory_new(1, sizeof *revision) : NULL;
    if (due) {
        if (!listed || !place_files(loose, &source, &problem) ||
            !read_changes(loose, &source, revision, &problem)) {
            revision_add_problem(revision, &problem);
        }
        loose_admit(loose, revision);
        loose->stamp_read = stamp;
        loose->looked = true;
    }
    source_free(&source);
    return revision;
}
