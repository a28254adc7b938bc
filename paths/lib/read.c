#include "paths/lib/read.h"

#include <limits.h>
#include <string.h>

#include "common/base/memory.h"
#include "paths/lib/formats.h"

/* The first character that is neither space nor in a comment of either format. */
static uint32_t first_sign(const char *text)
{
    for (;;) {
        const uint32_t sign = text_next_sign(&text);
        if (sign == '#' || (sign == '/' && text_next_sign(&(const char *){text}) == '/')) {
            text += strcspn(text, "\n");
        } else if (sign != ' ' && sign != '\n') {
            return sign;
        }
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
    const uint32_t sign = first_sign(buffer_text(&text->buffer));
    if (sign == '<') {
        return PATH_SVG;
    }
    const bool is_number =
        (sign >= '0' && sign <= '9') || sign == '+' || sign == '-' || sign == '.';
    return is_number ? PATH_NUMERIC : PATH_NATIVE;
}

PathFormat path_format_of(Bytes content)
{
    Text text;
    const PathFormat format =
        text_decode(&text, "", content, NULL) ? format_of(&text) : PATH_NATIVE;
    text_free(&text);
    return format;
}

static bool read_any(PathSet *set, const PathSource *source, Text *text, Error *error)
{
    switch (format_of(text)) {
    case PATH_NUMERIC:
        return path_read_numeric(set, path_free_name(set, source->name).text, text, error);
    case PATH_SVG:
        return path_read_svg(set, source, text, error);
    default:
        return path_read_native(set, text, error);
    }
}

static bool stretch(Path *path, Vec2 from_size, Error *error)
{
    for (size_t i = 0; from_size.x > 0 && i < path->node_count; i++) {
        Vec2 *points[] = {&path->nodes[i].at, &path->nodes[i].in, &path->nodes[i].out};
        for (size_t k = 0; k < COUNT_OF(points); k++) {
            const Vec2 at = {(float)((double)points[k]->x * STAGE_WIDTH / from_size.x),
                             (float)((double)points[k]->y * STAGE_HEIGHT / from_size.y)};
            if (fmaxf(fabsf(at.x), fabsf(at.y)) > PATH_COORDINATE_LIMIT) {
                return error_set(error, "path '%s' reaches beyond %d pixels once it is scaled",
                                 path->name, PATH_COORDINATE_LIMIT);
            }
            *points[k] = at;
        }
    }
    return true;
}

bool path_set_read_by(PathReader *reader, PathSet *set, const char *name, Bytes content,
                      const PathReadOptions *options, Error *error)
{
    Text text;
    if (!text_decode(&text, name, content, error)) {
        return false;
    }
    size_t before = set->count;
    bool ok = reader(set, &(PathSource){name, name_after_file(name).text, options}, &text, error);
    for (size_t i = before; ok && i < set->count; i++) {
        /* So that an error names the line on which that path starts. */
        text.line = set->paths[i].line;
        ok =
            stretch(&set->paths[i], options->from_size, error) && path_check(&set->paths[i], error);
    }
    if (!ok) {
        error_prepend(error, "%s:%u", name, text.line > 0 ? text.line : 1);
        /* A bad file adds nothing to a set that other files share. */
        path_set_truncate(set, before);
    }
    text_free(&text);
    return ok;
}

bool path_set_read_with(PathSet *set, const char *name, Bytes content,
                        const PathReadOptions *options, Error *error)
{
    return path_set_read_by(read_any, set, name, content, options, error);
}

bool path_set_read(PathSet *set, const char *name, Bytes content, Error *error)
{
    return path_set_read_with(set, name, content, &(PathReadOptions){0}, error);
}
