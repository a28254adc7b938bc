/* Which files the editor takes. One in another format becomes the text of a .path file. */
#include "paths/import/import.h"
#include "paths/lib/write.h"
#include "tools/editors/paths/model.h"

static bool take_file(const char *name, Bytes content, Conversion *out, Error *error)
{
    PathSet set = {0};
    const PathReadOptions options = {.warnings = &out->warnings};
    const bool ok = path_set_import(&set, name, content, &options, error);
    if (ok && (path_is_of_level_editor(content) || path_format_of(content) != PATH_NATIVE)) {
        seats_suggest(&set);
        path_set_write(&set, &out->text);
    }
    path_set_free(&set);
    return ok;
}

const DocumentKind PATH_DOCUMENTS = {
    ".path", (const char *const[]){".svg", ".txt", ".tmx", ".tmj", ".tscn", ".tres", NULL},
    PATH_FILE_START, .take = take_file};
