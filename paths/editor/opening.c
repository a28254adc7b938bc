/* Which files the editor takes. One in another format becomes the text of a .path file, with what
 * was left out of it noted at the top. */
#include <string.h>

#include "paths/editor/desk.h"
#include "paths/lib/read.h"
#include "paths/lib/write.h"

/* A file's name may hold anything, line ends too. */
static const char *as_comment(char *text)
{
    for (char *at = text; *at; at++) {
        *at = (char)(*at >= ' ' && *at <= '~' ? *at : '?');
    }
    return text;
}

static bool take_file(const char *name, Bytes content, Buffer *converted, Error *error)
{
    PathSet set = {0};
    Buffer warnings = {0};
    PathReadOptions options = {.warnings = &warnings};
    bool ok = path_set_read_with(&set, name, content, &options, error);
    /* Whoever opens a drawing of nothing but shapes means those. */
    options.shapes = true;
    ok = ok || (path_format_of(content) == PATH_SVG &&
                path_set_read_with(&set, name, content, &options, NULL));
    if (ok && path_format_of(content) != PATH_NATIVE) {
        for (char *rest = (char *)warnings.data; rest && *rest;) {
            buffer_print(converted, "# %s\n", as_comment(strsep(&rest, "\n")));
        }
        seats_suggest(&set);
        path_set_write(&set, converted);
    }
    buffer_free(&warnings);
    path_set_free(&set);
    return ok;
}

const DocumentKind PATH_DOCUMENTS = {".path", (const char *const[]){".svg", ".txt", NULL},
                                     PATH_FILE_START, take_file};
