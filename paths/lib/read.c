#include "paths/lib/read.h"

#include <limits.h>
#include <string.h>

#include "paths/lib/formats.h"

/* The first character that is neither space nor in a comment of either format. */
static char first_sign(const char *text)
{
    for (;;) {
        text += strspn(text, " \n");
        if (*text != '#' && strncmp(text, "//", 2) != 0) {
            return *text;
        }
        text += strcspn(text, "\n");
    }
}

/* "paths/long way.txt" gives "long way". */
static PathName name_after_file(const char *file)
{
    char stem[NAME_MAX + 1];
    text_copy(stem, sizeof stem, strrchr(file, '/') ? strrchr(file, '/') + 1 : file);
    char *dot = strrchr(stem, '.');
    if (dot && dot > stem) {
        *dot = '\0';
    }
    return path_free_name(NULL, stem);
}

static PathFormat format_of(const Text *text)
{
    const char sign = first_sign(buffer_text(&text->buffer));
    return sign != '\0' && strchr("0123456789+-.", sign) ? PATH_NUMERIC : PATH_NATIVE;
}

PathFormat path_format_of(Bytes content)
{
    Text text;
    const PathFormat format =
        text_decode(&text, "", content, NULL) ? format_of(&text) : PATH_NATIVE;
    text_free(&text);
    return format;
}

static bool read_any(PathSet *set, const char *file, Text *text, Error *error)
{
    return format_of(text) == PATH_NATIVE
               ? path_read_native(set, text, error)
               : path_read_numeric(set, name_after_file(file).text, text, error);
}

bool path_set_read(PathSet *set, const char *name, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    size_t before = set->count;
    bool ok = read_any(set, name, &text, error);
    for (size_t i = before; ok && i < set->count; i++) {
        text.line = set->paths[i].line;
        ok = path_check(&set->paths[i], error);
    }
    if (!ok) {
        error_prepend(error, "%s:%u", name, text.line > 0 ? text.line : 1);
        path_set_truncate(set, before);
    }
    text_free(&text);
    return ok;
}
