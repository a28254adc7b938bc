#include "paths/lib/read.h"

#include <stdio.h>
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

/* "paths/long way.txt" gives "long way", cut between characters to fit a path's name. */
static void name_after_file(const char *file, char name[PATH_NAME_SIZE])
{
    const char *start = strrchr(file, '/') ? strrchr(file, '/') + 1 : file;
    const char *dot = strrchr(start, '.');
    size_t size = dot && dot > start ? (size_t)(dot - start) : strlen(start);
    while (size >= PATH_NAME_SIZE || (size > 0 && (start[size] & 0xC0) == 0x80)) {
        size--;
    }
    snprintf(name, PATH_NAME_SIZE, "%.*s", (int)size, start);
}

static bool read_any(PathSet *set, const char *file, Text *text, Error *error)
{
    char sign = first_sign(buffer_text(&text->buffer));
    if (sign == '\0' || !strchr("0123456789+-.", sign)) {
        return path_read_native(set, text, error);
    }
    char name[PATH_NAME_SIZE];
    name_after_file(file, name);
    return path_read_numeric(set, name, text, error);
}

bool path_set_read(PathSet *set, const char *name, Bytes content, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    size_t before = set->count;
    bool ok = read_any(set, name, &text, error) &&
              (set->count > before || error_set(error, "there is no path in this file"));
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
