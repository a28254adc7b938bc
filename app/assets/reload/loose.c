#include "app/assets/reload/loose.h"

#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/import_call.h"
#include "app/assets/reload/import_message.h"
#include "app/assets/reload/loose_admit.h"
#include "app/assets/reload/loose_files.h"
#include "assets_packer/project/project_files.h"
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
    removals_free(&loose->removals);
    pack_overlay_close(&loose->overlay);
    free(loose);
}

/* A loose file replaces the pack's asset even if their names are spelt differently, as a Mac spells
 * an accent. It takes the pack's spelling, by which the two are then matched. */
static Name spell_as_packed(Loose *loose, OverlayGroup *group, Name name, AssetKind kind)
{
    const GroupContents *packed = base_pack_group(&loose->overlay.base, group->name.text, NULL);
    const CatalogueEntry *entry = packed ? base_group_find(packed, name.text, kind) : NULL;
    if (entry) {
        text_copy(name.text, sizeof name.text, entry->name);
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
    asset->next = problem.text[0] ? NULL : imported_asset_new(plain, &problem);
    if (!asset->next) {
        revision_add_problem(revision, loose->options.folder, &problem);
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
    revision_add_problem(revision, loose->options.folder, &problem);
    for (size_t i = 0; i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        asset->seen =
            asset->seen || (asset->file && problem_begins_with(problem.text, asset->file));
    }
}

/* Each line is passed on once, however often its file is looked at. */
static void pass_on_notes(Loose *loose, const char *notes, Revision *revision)
{
    for (const char *line = notes; *line;) {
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
        } else if (tag == ANSWER_PROBLEM) {
            read_problem(loose, answer, revision);
        } else {
            pass_on_notes(loose, message_get_text(answer), revision);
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

static bool open_pack(Loose *loose, Error *error)
{
    const LooseOptions *options = &loose->options;
    const Project *project = &loose->project;
    PackOverlay *overlay = &loose->overlay;
    if (!base_pack_open(&overlay->base, options->pack ? options->pack : project->base.text,
                        options->keys ? options->keys : project->base_keys.text, error)) {
        return false;
    }
    /* remove.txt may change any group of the base. */
    const PackIndex *index = &overlay->base.file.index;
    for (uint32_t i = 0; loose->is_project && i < index->group_count; i++) {
        pack_overlay_group(overlay, index->groups[i].name.text);
    }
    return true;
}

/* The game holds groups of the pack that was opened, so another base takes a new start. */
static void check_project_file(Loose *loose, Revision *revision)
{
    const LooseOptions *options = &loose->options;
    const FilePath path = project_find_file(options->folder, PROJECT_FILE);
    Project project;
    Error problem;
    if (!project_read(&project, options->folder, options->encoding, &problem)) {
        revision_add_problem(revision, options->folder, &problem);
    } else if (strcmp(project.base.text, loose->project.base.text) != 0) {
        error_write(&problem, "%s: the base has changed; start again to play over it", path.text);
        revision_add_problem(revision, options->folder, &problem);
    }
}

static bool place_files(Loose *loose, SourceTree *source, Revision *revision, Error *error)
{
    BasePack *base = &loose->overlay.base;
    if (loose->is_project) {
        Buffer notes = {0};
        check_project_file(loose, revision);
        project_sort_out_files(source, &base->file.index, &notes);
        pass_on_notes(loose, buffer_text(&notes), revision);
        buffer_free(&notes);
        return true;
    }
    const char *game = loose->options.game;
    const GroupContents *packed = base_pack_group(base, game, error);
    if (packed) {
        loose_files_place(source, &(LooseLayout){&base->file.index, game, &packed->catalogue});
    }
    return packed != NULL;
}

/* Until the pack is open, project.ini may still name another. */
static bool find_base(Loose *loose, Error *error)
{
    const LooseOptions *options = &loose->options;
    loose->is_project = project_exists(options->folder);
    project_set_base(&loose->project, PROJECT_DEMO_BASE, NULL);
    return !loose->is_project ||
           project_read(&loose->project, options->folder, options->encoding, error);
}

static bool scan(Loose *loose, SourceTree *source, Error *error)
{
    const LooseOptions *options = &loose->options;
    if (!loose->overlay.base.key && !find_base(loose, error)) {
        return false;
    }
    const char *const skipped[] = {options->data_dir ? options->data_dir : "",
                                   options->pack ? options->pack : loose->project.base.text,
                                   options->keys ? options->keys : loose->project.base_keys.text,
                                   NULL};
    if (!loose_files_scan(source, options->folder, skipped, error)) {
        return false;
    }
    loose_files_drop_leftovers(source);
    return true;
}

Revision *loose_look(Loose *loose)
{
    SourceTree source = {0};
    Error problem;
    const bool listed = scan(loose, &source, &problem);
    const uint64_t stamp = listed ? loose_files_stamp(&source) : 0;
    /* The folder is read only once it has stayed the same for two looks in a row. */
    const bool due = !loose->looked || (stamp != loose->stamp_read && stamp == loose->stamp_seen);
    loose->stamp_seen = stamp;
    Revision *revision = due ? memory_new(1, sizeof *revision) : NULL;
    if (due) {
        /* The pack is opened at the first look, and again after each change until that works. */
        if (!listed || !(loose->overlay.base.key || open_pack(loose, &problem)) ||
            !place_files(loose, &source, revision, &problem) ||
            !read_changes(loose, &source, revision, &problem)) {
            revision_add_problem(revision, loose->options.folder, &problem);
        }
        loose_admit(loose, revision);
        loose->stamp_read = revision->stamp = stamp;
        loose->looked = true;
    }
    source_free(&source);
    return revision;
}
