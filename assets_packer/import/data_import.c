#include "assets_packer/import/data_import.h"

#include <string.h>

#include "assets_packer/format/keys.h"
#include "assets_packer/import/text_import.h"
#include "particles/lib/effect.h"
#include "paths/import/import.h"
#include "paths/lib/advice.h"
#include "paths/lib/write.h"

static void note_unseen_paths(const PathSet *set, const char *file, Buffer *notes)
{
    for (const Path *path = set->paths; path < set->paths + set->count; path++) {
        BakedPath baked = path_bake(path);
        if (!path_enters_stage(&baked)) {
            buffer_print(notes, "%s:%u: path '%s' never enters the stage\n", file, path->line,
                         path->name);
        }
        path_free_baked(&baked);
    }
}

/* With `converted`, it writes the paths there as a .path file. */
static bool read_paths(const char *file, Bytes text, Buffer *converted, Buffer *notes, Error *error)
{
    PathSet set = {0};
    const PathReadOptions options = {.warnings = notes};
    const bool ok =
        (converted ? path_set_import : path_set_read_with)(&set, file, text, &options, error);
    if (set.count > 0) {
        note_unseen_paths(&set, file, notes);
    }
    if (ok && converted) {
        path_set_write(&set, converted);
    }
    path_set_free(&set);
    return ok;
}

/* A malformed path or effect should stop the artist's build, not a cabinet. */
static bool check_data(const PlanItem *item, Bytes content, Buffer *notes, Error *error)
{
    const char *name = item->asset.text;
    const char *path = item->file->path;
    if (name_has_extension(name, ".path")) {
        return read_paths(path, content, NULL, notes, error);
    }
    /* Whether anything else there must be a path is for the group's game to say. */
    if (strncmp(name, "paths/", strlen("paths/")) == 0) {
        read_paths(path, content, NULL, notes, NULL);
    }
    Effect effect;
    return !name_has_extension(name, ".fx") || effect_read(&effect, path, content, error);
}

bool data_import(Buffer *out, const PlanItem *item, Bytes content, const char *encoding,
                 Buffer *notes, Error *error)
{
    const char *path = item->file->path;
    if (key_is_file_content(content)) {
        return error_set(
            error, "%s: is a key, which must not be shipped; move it out of the source", path);
    }
    if (item->is_level_map) {
        Buffer text = {0};
        const bool ok = text_import(&text, path, content, SYNTAX_XML, encoding, error) &&
                        read_paths(path, buffer_bytes(&text), out, notes, error);
        buffer_free(&text);
        return ok;
    }
    const TextSyntax syntax = text_asset_syntax(item->asset.text);
    if (syntax == SYNTAX_NONE && content.size > 0) {
        buffer_add(out, content.data, content.size);
    }
    return (syntax == SYNTAX_NONE || text_import(out, path, content, syntax, encoding, error)) &&
           check_data(item, buffer_bytes(out), notes, error);
}
