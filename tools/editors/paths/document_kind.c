/* Which files the editor takes. One in another format becomes the text of a .path file. */
#include "paths/lib/read.h"
#include "paths/lib/write.h"
#include "tools/editors/paths/model.h"

static bool take_file(const char *name, Bytes content, Conversion *out, Error *error)
{
    PathSet set = {0};
    PathReadOptions options = {.warnings = &out->warnings};
    bool ok = path_set_read_with(&set, name, content, &options, error);
    /* Whoever opens a drawing of nothing but shapes means those. */
    options.shapes = true;
    if (!ok && path_format_of(content) == PATH_SVG) {
        buffer_free(&out->warnings);
        ok = path_set_read_with(&set, name, content, &options, NULL);
    }
    if (ok && path_format_of(content) != PATH_NATIVE) {
        seats_suggest(&set);
        path_set_write(&set, &out->text);
    }
    path_set_free(&set);
    return ok;
}

const DocumentKind PATH_DOCUMENTS = {".path", (const char *const[]){".svg", ".txt", NULL},
                                     PATH_FILE_START, .take = take_file};
