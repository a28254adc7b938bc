#include "tools/editors/studio/art_import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "assets_packer/format/unpack.h"
#include "assets_packer/import/import.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/art_gather.h"

enum { MEGABYTE = 1 << 20, SIZE_LIMIT = 64 * MEGABYTE };

/* What the frames of a creature that swims are often called, the likeliest first. */
static const char *const SWIMMING_NAMES[] = {"swim", "move", "walk",  "run",
                                             "fly",  "idle", "frame", "sprite"};

void file_list_add(FileList *list, const char *path)
{
    list->paths = memory_reserve(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = memory_copy_string(path);
}

void file_list_free(FileList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (FileList){0};
}

size_t file_list_count_sounds(const FileList *list)
{
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += art_is_sound(list->paths[i]);
    }
    return count;
}

Name import_suggest_name(const FileList *files)
{
    const FilePath path = folder_absolute(files->paths[0]);
    const char *last = path.text + name_folder_size(path.text);
    Name name;
    text_copy(name.text, sizeof name.text, last);
    if (folder_exists(path.text)) {
        return name;
    }
    const Numbering numbering = name_numbering(name.text);
    name.text[numbering.digit_count > 0 ? numbering.sprite_size : name_bare_size(name.text)] = '\0';
    const bool is_pose =
        text_is(name.text, "hit") || text_is(name.text, "death") ||
        text_choose(name.text, SWIMMING_NAMES, COUNT_OF(SWIMMING_NAMES), &(size_t){0}, NULL);
    if (is_pose || !name.text[0]) {
        const FilePath folder = folder_of(path.text);
        text_copy(name.text, sizeof name.text, folder.text + name_folder_size(folder.text));
    }
    return name;
}

static bool check_size(const SourceTree *source, Error *error)
{
    off_t size = 0;
    for (size_t i = 0; i < source->count; i++) {
        struct stat status = {0};
        stat(source->files[i].path, &status);
        size += status.st_size;
    }
    return size <= SIZE_LIMIT ||
           error_set(error, "these files have %ld MB, and at most %d MB can be taken at once",
                     (long)(size / MEGABYTE), SIZE_LIMIT / MEGABYTE);
}

/* A group that holds only that asset, for assets_free(). */
static Assets *read_asset(const PlanItem *items, size_t count, Error *error)
{
    /* There is no earlier pack to take frames from. */
    Secret no_key = {{0}};
    PreviousPack nothing = {.stamp_key = &no_key};
    Importer importer = {.previous = &nothing};
    Buffer plain = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        ok = importer_add(&importer, &items[i], error);
    }
    ok = ok && (builder_finish_whole(&importer.builder, &plain, error) ||
                error_wrap(error, "%s", items->file->path));
    Assets *assets = ok ? unpack_all(buffer_bytes(&plain), error) : NULL;
    buffer_free(&plain);
    importer_free(&importer);
    stamps_free(&nothing.made);
    return assets;
}

/* Any of the usual names beats any count of frames. */
static size_t likelihood(const char *sprite, size_t frame_count)
{
    const char *last = sprite + name_folder_size(sprite);
    for (size_t i = 0; i < COUNT_OF(SWIMMING_NAMES); i++) {
        if (strcasestr(last, SWIMMING_NAMES[i])) {
            return FRAME_COUNT_LIMIT * (COUNT_OF(SWIMMING_NAMES) - i + 1);
        }
    }
    return frame_count;
}

static bool explain_nothing(const ImportPlan *plan, const char *what, Error *error)
{
    const char *notes = buffer_text(&plan->notes);
    return *notes ? error_set(error, "%.*s", (int)strcspn(notes, "\n"), notes)
                  : error_set(error, "There is no %s.", what);
}

static bool read_likeliest(const ImportPlan *plan, ImportedSprite *sprite, Error *error)
{
    const PlanItem *best = NULL;
    size_t best_count = 0;
    *sprite = (ImportedSprite){0};
    /* A sprite's frames stand together in the plan. */
    for (size_t start = 0, end = 1; end <= plan->count; end++) {
        const PlanItem *first = &plan->items[start];
        if (end < plan->count && plan_same_asset(first, &plan->items[end])) {
            continue;
        }
        const char *last = first->asset.text + name_folder_size(first->asset.text);
        sprite->sprite_count +=
            first->kind == ASSET_SPRITE && !text_is(last, "hit") && !text_is(last, "death");
        if (first->kind == ASSET_SPRITE &&
            (!best || likelihood(first->asset.text, end - start) >
                          likelihood(best->asset.text, best_count))) {
            best = first;
            best_count = end - start;
        }
        start = end;
    }
    if (!best) {
        return explain_nothing(plan, "picture in that. PNG, JPEG, GIF and sprite sheets will do",
                               error);
    }
    Assets *assets = read_asset(best, best_count, error);
    if (assets) {
        const Sprite *read = &assets_at(assets, 0)->sprite;
        sprite->name = best->asset;
        sprite->frame_count = read->frame_count;
        for (const Frame *frame = read->frames; frame < read->frames + read->frame_count; frame++) {
            sprite->size =
                (Vec2){fmaxf(sprite->size.x, frame->width), fmaxf(sprite->size.y, frame->height)};
        }
        assets_free(assets);
    }
    return assets &&
           (sprite->size.x > 0 || error_set(error, "%s: it is wholly clear", best->file->path));
}

static bool copy_files(Workspace *workspace, const SourceTree *source, Error *error)
{
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        const SourceFile *file = &source->files[i];
        Buffer content = {0};
        ok = file_read(file->path, SIZE_LIMIT, &content, error) &&
             workspace_put(workspace, file_path("%s/%s", file->group.text, file->name.text).text,
                           buffer_bytes(&content), error);
        buffer_free(&content);
    }
    return ok;
}

bool import_sprites(Workspace *workspace, const FileList *files, const char *group,
                    const char *folder, ImportedSprite *sprite, Error *error)
{
    SourceTree source = {0};
    ImportPlan plan = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        ok = art_gather(&source, files->paths[i], files->count == 1, group, folder, error);
    }
    ok = ok && check_size(&source, error) && plan_make(&plan, &source, error) &&
         read_likeliest(&plan, sprite, error) && copy_files(workspace, &source, error);
    plan_free(&plan);
    source_free(&source);
    return ok;
}

bool import_content(Workspace *workspace, Bytes content, const char *group, const char *name,
                    const char *extension, Error *error)
{
    static const char *const PICTURES[] = {PICTURE_EXTENSIONS};
    static const char *const SOUNDS[] = {SOUND_EXTENSIONS};
    _Static_assert(COUNT_OF(PICTURES) == COUNT_OF(SOUNDS), "one loop serves both");
    const FilePath wanted = file_path("%s/%s%s", group, name, extension);
    const char *const *rivals = art_is_sound(wanted.text) ? SOUNDS : PICTURES;
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(PICTURES); i++) {
        const FilePath rival = file_path("%s/%s%s", group, name, rivals[i]);
        if (!text_is(rival.text, wanted.text) &&
            file_exists(workspace_path(workspace, rival.text).text)) {
            ok = workspace_put(workspace, rival.text, (Bytes){0}, error);
        }
    }
    return ok && workspace_put(workspace, wanted.text, content, error);
}

bool import_asset(Workspace *workspace, const char *path, const char *group, const char *name,
                  Error *error)
{
    const char *extension = path + name_bare_size(path);
    SourceTree source = {0};
    ImportPlan plan = {0};
    Buffer content = {0};
    bool ok =
        art_gather_file(&source, path, group, file_path("%s%s", name, extension).text, error) &&
        check_size(&source, error) && plan_make(&plan, &source, error) &&
        ((plan.count > 0 && plan.items->kind != ASSET_DATA) ||
         explain_nothing(&plan, "picture or sound in that", error));
    Assets *assets = ok ? read_asset(plan.items, plan.count, error) : NULL;
    ok = assets && file_read(path, SIZE_LIMIT, &content, error) &&
         import_content(workspace, buffer_bytes(&content), group, name, extension, error);
    assets_free(assets);
    buffer_free(&content);
    plan_free(&plan);
    source_free(&source);
    return ok;
}

static bool is_taken(const Workspace *workspace, const Assets *assets, const char *group,
                     const char *name)
{
    const size_t size = strlen(name);
    for (size_t i = 0; assets && i < assets_count(assets); i++) {
        const char *other = assets_at(assets, i)->name;
        if (strncasecmp(other, name, size) == 0 && (other[size] == '/' || other[size] == '\0')) {
            return true;
        }
    }
    return file_exists(workspace_path(workspace, file_path("%s/%s", group, name).text).text);
}

Name import_free_name(const Workspace *workspace, const Assets *assets, const char *group,
                      const char *name)
{
    Name free_name;
    text_copy(free_name.text, sizeof free_name.text, name);
    for (unsigned n = 2; is_taken(workspace, assets, group, free_name.text); n++) {
        snprintf(free_name.text, sizeof free_name.text, "%.200s-%u", name, n);
    }
    return free_name;
}
