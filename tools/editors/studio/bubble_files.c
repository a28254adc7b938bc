#include "tools/editors/studio/bubble_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/games/bubbles/proof.h"
#include "app/games/shared/start.h"
#include "assets_packer/project/layers_data.h"
#include "assets_packer/project/project.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"

#define GROUP "bubbles"
#define FOLDER GROUP "/" LEVEL_FOLDER
#define EXTENSION ".json"

FilePath bubble_file_name(const char *name)
{
    return file_path(FOLDER "%s" EXTENSION, name);
}

void bubble_files_free(BubbleFiles *files)
{
    free(files->items);
}

const BubbleFile *bubble_files_find(const BubbleFiles *files, const char *name)
{
    for (size_t i = 0; i < files->count; i++) {
        if (text_is(files->items[i].level.name, name)) {
            return &files->items[i];
        }
    }
    return NULL;
}

/* Takes `path` as a level's if it is one, in `folder`. */
static bool name_level(const char *path, const char *folder, char name[LEVEL_NAME_SIZE])
{
    const size_t size = strlen(folder);
    if (strncasecmp(path, folder, size) != 0 || !folder_has_extension(path, EXTENSION)) {
        return false;
    }
    text_copy(name, LEVEL_NAME_SIZE, folder_without_extension(path + size).text);
    return true;
}

static const Bytes *base_text(const BubbleFiles *files, const char *name)
{
    return data_base_text(files->data, GROUP, file_path(LEVEL_FOLDER "%s" EXTENSION, name).text);
}

/* `own` is empty if the project has no such file. */
static void add(BubbleFiles *files, const char *name, Bytes own)
{
    BubbleFile file = {.base = base_text(files, name), .is_own = own.size > 0};
    if ((!file.base && !file.is_own) || bubble_files_find(files, name)) {
        return;
    }
    const FilePath path = bubble_file_name(name);
    Buffer layered = {0};
    Bytes text = file.is_own ? own : *file.base;
    bool ok = true;
    if (file.base && file.is_own) {
        ok = layers_json("the base", *file.base, path.text, own, &layered, &file.fault) > 0;
        text = buffer_bytes(&layered);
    }
    if (!ok || !level_read_draft(&file.level, path.text, text, &file.fault)) {
        file.level = (BubblesLevel){0};
    }
    text_copy(file.level.name, sizeof file.level.name, name);
    Hash hash = {0};
    hash_add_bytes(&hash, text);
    file.stamp = hash.value;
    buffer_free(&layered);
    files->items = memory_reserve(files->items, &files->capacity, files->count + 1, sizeof file);
    files->items[files->count++] = file;
}

/* The documents have those that are not saved yet too. */
static void add_own(BubbleFiles *files)
{
    Workspace *workspace = files->data->workspace;
    Listing listing = {0};
    folder_list(&listing, workspace_path(workspace, FOLDER).text,
                (const char *const[]){EXTENSION, NULL}, NULL);
    for (size_t i = 0; i < listing.count; i++) {
        /* One that cannot be opened is on the list of mistakes. */
        workspace_document(workspace, file_path(FOLDER "%s", listing.items[i].name).text, NULL);
    }
    free(listing.items);
    for (size_t i = 0; i < workspace->documents.count; i++) {
        const Document *document = workspace->documents.items[i];
        const char *path = workspace_name(workspace, document->path.text);
        char name[LEVEL_NAME_SIZE];
        if (path && name_level(path, FOLDER, name)) {
            add(files, name, buffer_bytes(&document->text));
        }
    }
}

static int in_order_of_play(const void *one, const void *other)
{
    return level_compare_names(((const BubbleFile *)one)->level.name,
                               ((const BubbleFile *)other)->level.name);
}

void bubble_files_fill(BubbleFiles *files)
{
    files->count = 0;
    add_own(files);
    const GroupContents *group = base_pack_group(files->data->base, GROUP, NULL);
    for (uint32_t i = 0; group && i < group->catalogue.entry_count; i++) {
        char name[LEVEL_NAME_SIZE];
        if (name_level(group->catalogue.entries[i].name, LEVEL_FOLDER, name)) {
            add(files, name, (Bytes){0});
        }
    }
    if (files->count > 0) {
        qsort(files->items, files->count, sizeof *files->items, in_order_of_play);
    }
}

/* A level's words go by its short name, so no two may share one. */
static bool has_short_name(const BubbleFiles *files, const char *name)
{
    bool found = false;
    for (size_t i = 0; i < files->count; i++) {
        found |= text_is(start_short_name(files->items[i].level.name), name);
    }
    return found;
}

void bubble_files_name(const BubbleFiles *files, BubblesLevel *level, const char *stem,
                       uint32_t later)
{
    char plain[LEVEL_NAME_SIZE / 2];
    text_copy(plain, sizeof plain, stem);
    for (char *at = plain; (at = strpbrk(at, " \t#./\\"));) {
        *at = '-';
    }
    FilePath name = file_path("%s", plain);
    for (unsigned n = 2; has_short_name(files, name.text); n++) {
        name = file_path("%s-%u", plain, n);
    }
    const uint64_t last =
        files->count > 0 ? strtoull(files->items[files->count - 1].level.name, NULL, 10) : 0;
    text_copy(level->name, sizeof level->name,
              file_path("%02" PRIu64 "-%s", last + later, name.text).text);
}

bool bubble_files_put(BubbleFiles *files, const BubblesLevel *level, Error *error)
{
    BubblesLevel kept = *level;
    /* Only a board that refills has a use for more colours than it starts with. */
    const Palette painted = board_palette(&level->board);
    kept.palette = painted | (level->goal == GOAL_SCORE || !painted ? level->palette : 0);
    kept.proof = proof_at_once(files->rules, &kept);
    Buffer text = {0};
    level_write(&kept, base_text(files, level->name) != NULL, &text);
    const bool ok = workspace_put(files->data->workspace, bubble_file_name(level->name).text,
                                  buffer_bytes(&text), error);
    buffer_free(&text);
    return ok;
}

bool bubble_files_check_room(const BubbleFiles *files, size_t more, Error *error)
{
    return files->count + more <= LEVEL_LIMIT ||
           error_set(error, "a pack can have %d levels, and that would make %zu", LEVEL_LIMIT,
                     files->count + more);
}

static bool take_out(BubbleFiles *files, const BubbleFile *file, Error *error)
{
    Workspace *workspace = files->data->workspace;
    const FilePath name = bubble_file_name(file->level.name);
    if (file->base) {
        Document *list = workspace_document(workspace, PROJECT_REMOVALS_FILE, error);
        if (!list) {
            return false;
        }
        const Buffer *old = &list->text;
        const char *end = strstr(buffer_text(old), "\r\n") ? "\r\n" : "\n";
        const bool is_open = old->size > 0 && old->data[old->size - 1] != '\n';
        Buffer text = {0};
        buffer_print(&text, "%s%s%s%s", buffer_text(old), is_open ? end : "", name.text, end);
        workspace_edit(workspace, list, buffer_bytes(&text));
        buffer_free(&text);
    }
    return workspace_put(workspace, name.text, (Bytes){0}, error);
}

bool bubble_files_remove(BubbleFiles *files, const BubbleFile *file, Error *error)
{
    return files->count > 1 ? take_out(files, file, error)
                            : error_set(error, "the game needs at least one level");
}

bool bubble_files_rename(BubbleFiles *files, const BubbleFile *file, const char *name, Error *error)
{
    if (!*name || strpbrk(name, "#./\\")) {
        return error_set(error, "a level needs a name with no dot, slash or #");
    }
    if (bubble_files_find(files, name)) {
        return error_set(error, "there is a level '%s' already", name);
    }
    BubblesLevel level = file->level;
    text_copy(level.name, sizeof level.name, name);
    return bubble_files_put(files, &level, error) && take_out(files, file, error);
}
