#include "assets_packer/import/plan_files.h"

#include <string.h>

#include "common/base/file.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/formats/picture.h"

static bool has_extension(const SourceFile *file, const char *const *extensions)
{
    while (*extensions && !name_has_extension(file->name.text, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

bool plan_is_picture(const SourceFile *file)
{
    return has_extension(
        file, (const char *const[]){".png", ".apng", ".gif", ".jpg", ".jpeg", ".jfif", NULL});
}

/* A frame is called as the PNG that it is extracted as. */
static bool add_frames(ImportPlan *plan, const SourceFile *file, const Picture *picture,
                       Error *error)
{
    const char *name = file->name.text;
    const size_t count = picture_frame_count(picture);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        PlanItem item = {file, file, ASSET_SPRITE, .frame.name = file->name, .picture_frame = i};
        if (count > 1) {
            item.frame.milliseconds = picture->animation.patches[i].milliseconds;
            ok = name_make(&item.frame.name, error, "%.*s/%zu.png", name_bare_size(name), name, i);
        } else if (!name_has_extension(name, ".png")) {
            ok = name_make(&item.frame.name, error, "%.*s.png", name_bare_size(name), name);
        }
        ok = ok ? plan_add_named(plan, item, error) : error_wrap(error, "%s", file->path);
    }
    return ok;
}

static bool add_picture(ImportPlan *plan, const SourceFile *file, Error *error)
{
    Buffer content = {0};
    Picture picture = {0};
    const bool ok = file_read(file->path, SOURCE_FILE_LIMIT, &content, error) &&
                    picture_open(&picture, file->path, buffer_bytes(&content), error) &&
                    add_frames(plan, file, &picture, error);
    picture_close(&picture);
    buffer_free(&content);
    return ok;
}

/* The games take whatever lies in these folders, and know them by this spelling. */
static Name with_usual_folders(Name name)
{
    static const char *const folders[] = {"paths/", "data/", "data/levels/"};
    for (size_t size = 0; name.text[size]; size++) {
        Name start;
        size_t index = 0;
        text_copy(start.text, size + 2, name.text);
        if (name.text[size] == '/' &&
            text_choose(start.text, folders, COUNT_OF(folders), &index, NULL)) {
            const Name given = name;
            name_make(&name, NULL, "%s%s", folders[index], given.text + size + 1);
            size = strlen(folders[index]) - 1;
        }
    }
    return name;
}

static bool is_tiled_json(const SourceFile *file)
{
    Buffer text = {0};
    const bool is_map = name_has_extension(file->name.text, ".json") &&
                        text_read_file(file->path, NULL, &text, NULL) &&
                        strstr(buffer_text(&text), "\"tilewidth\"");
    buffer_free(&text);
    return is_map;
}

static bool add_data(ImportPlan *plan, const SourceFile *file, Error *error)
{
    const Name name = with_usual_folders(file->name);
    PlanItem item = {file, .kind = ASSET_DATA, .frame.name = name};
    item.is_level_map =
        strncmp(name.text, "paths/", strlen("paths/")) == 0 &&
        (has_extension(file, (const char *const[]){".tmx", ".tmj", ".tscn", ".tres", NULL}) ||
         is_tiled_json(file));
    if (item.is_level_map &&
        !name_make(&item.frame.name, error, "%.*s.path", name_bare_size(name.text), name.text)) {
        return error_wrap(error, "%s", file->path);
    }
    return plan_add_named(plan, item, error);
}

bool plan_add_file(ImportPlan *plan, const SourceFile *file, Unread unread, Error *error)
{
    unread = unread != UNREAD_NOTHING ? unread : unread_by_extension(file->name.text);
    if (unread != UNREAD_NOTHING) {
        buffer_print(&plan->notes, "%s: left out: it is %s\n", file->path, unread_advice(unread));
        return true;
    }
    if (plan_is_picture(file)) {
        return add_picture(plan, file, error);
    }
    if (has_extension(file, (const char *const[]){".wav", ".ogg", ".oga", ".flac", ".mp3", NULL})) {
        return plan_add_named(plan, (PlanItem){file, .kind = ASSET_SOUND, .frame.name = file->name},
                              error);
    }
    if (name_has_extension(file->name.text, ".pack")) {
        buffer_print(&plan->notes, "%s: packed as data, though it may be an earlier pack\n",
                     file->path);
    }
    return add_data(plan, file, error);
}
