#include "paths/lib/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

/* Files hold whole pixels more often than not, so a handle may be off by that much. */
static const float HANDLE_SLACK = 1.5F;

PathNode path_node(Vec2 at, Vec2 in, Vec2 out)
{
    const Vec2 from = vec2_subtract(at, in);
    const Vec2 to = vec2_subtract(out, at);
    const float longer = fmaxf(vec2_length(from), vec2_length(to));
    /* The cross product over the longer handle is how far the shorter one strays from its line. */
    const bool in_line =
        vec2_dot(from, to) > 0 && fabsf(from.x * to.y - from.y * to.x) <= HANDLE_SLACK * longer;
    const bool mirrored = vec2_length(vec2_subtract(from, to)) < 0.03F;
    Joint joint = JOINT_CORNER;
    if (in_line) {
        joint = mirrored ? JOINT_SYMMETRIC : JOINT_SMOOTH;
    }
    return (PathNode){at, in, out, joint, .speed = 1};
}

Path *path_set_find(const PathSet *set, const char *name)
{
    for (size_t i = 0; i < set->count; i++) {
        if (text_is(set->paths[i].name, name)) {
            return &set->paths[i];
        }
    }
    return NULL;
}

/* What a line of a .path file can hold: the first line, in UTF-8, with no sign of a comment. */
static PathName clean_name(const char *wanted)
{
    PathName name = {"path"};
    Text text;
    if (!text_decode(&text, "", (Bytes){(const uint8_t *)wanted, strlen(wanted)}, NULL)) {
        return name;
    }
    Buffer clean = {0};
    for (const char *at = text_next_line(&text); at && *at;) {
        const char *start = at;
        const uint32_t sign = text_next_sign(&at);
        if (sign == '#' || sign < ' ' || sign == 0xFFFD) {
            buffer_add_u8(&clean, '-');
        } else {
            buffer_add(&clean, start, (size_t)(at - start));
        }
    }
    if (clean.size > 0) {
        text_copy(name.text, sizeof name.text, buffer_text(&clean));
        text_trim(name.text);
    }
    buffer_free(&clean);
    text_free(&text);
    return name;
}

PathName path_free_name(const PathSet *set, const char *wanted)
{
    PathName name = clean_name(wanted);
    /* That leaves room for a dash and any number. */
    char stem[PATH_NAME_SIZE - 12];
    text_copy(stem, sizeof stem, name.text);
    /* A copy of "arch-2" is "arch-3", not "arch-2-2". */
    char *dash = strrchr(stem, '-');
    if (dash && dash > stem && dash[1] && dash[1 + strspn(dash + 1, "0123456789")] == '\0') {
        *dash = '\0';
    }
    /* From the set's size if the first few are taken, or many of one name would take for ever. */
    for (unsigned n = 2; set && path_set_find(set, name.text); n++) {
        if (n == 20 && set->count > n) {
            n = (unsigned)set->count;
        }
        snprintf(name.text, sizeof name.text, "%s-%u", stem, n);
    }
    return name;
}

/* In a file with a comment of another encoding, Unicode's own line ends are not taken for such. */
static bool check_one_line(const char *word, Error *error)
{
    size_t bare = 0;
    text_line_size(word, &bare);
    return word[bare] == '\0' ||
           error_set(error, "there is a line end within '%.*s'", (int)bare, word);
}

static bool check_new_name(const PathSet *set, const char *name, Error *error)
{
    if (!check_one_line(name, error)) {
        return false;
    }
    if (*name == '\0' || strlen(name) >= PATH_NAME_SIZE) {
        return error_set(error, "a path needs a name of 1 to %d bytes", PATH_NAME_SIZE - 1);
    }
    if (path_set_find(set, name)) {
        return error_set(error, "there is already a path named '%s'", name);
    }
    return set->count < PATH_SET_LIMIT || error_set(error, "more than %d paths", PATH_SET_LIMIT);
}

Path *path_set_add(PathSet *set, const char *name, Error *error)
{
    if (!check_new_name(set, name, error)) {
        return NULL;
    }
    set->paths = memory_reserve(set->paths, &set->capacity, set->count + 1, sizeof(Path));
    Path *path = &set->paths[set->count++];
    *path = (Path){.weight = 1};
    snprintf(path->name, sizeof path->name, "%s", name);
    return path;
}

Path *path_set_copy(PathSet *set, const Path *path, const char *name, Error *error)
{
    /* `path` may lie in `set`, which can move as it grows. */
    const Path original = *path;
    const PathName free_name = path_free_name(set, name);
    Path *copy = path_set_add(set, free_name.text, error);
    if (copy) {
        *copy = original;
        memcpy(copy->name, free_name.text, sizeof copy->name);
        /* The copy stands in no file yet, so a save must add it and not overwrite the original's
         * lines. */
        copy->line = 0;
        copy->node_capacity = original.node_count;
        copy->nodes = memory_new(original.node_count, sizeof(PathNode));
        for (size_t i = 0; i < original.node_count; i++) {
            copy->nodes[i] = original.nodes[i];
            copy->nodes[i].line = 0;
        }
    }
    return copy;
}

void path_set_truncate(PathSet *set, size_t count)
{
    while (set->count > count) {
        free(set->paths[--set->count].nodes);
    }
}

void path_set_free(PathSet *set)
{
    path_set_truncate(set, 0);
    free(set->paths);
    *set = (PathSet){0};
}

bool path_add_node(Path *path, PathNode node, Error *error)
{
    if (path->node_count == PATH_NODE_LIMIT) {
        return error_set(error, "more than %d nodes in one path", PATH_NODE_LIMIT);
    }
    path->nodes =
        memory_reserve(path->nodes, &path->node_capacity, path->node_count + 1, sizeof node);
    path->nodes[path->node_count++] = node;
    return true;
}

bool path_add_kind(Path *path, const char *kind, Error *error)
{
    if (!check_one_line(kind, error)) {
        return false;
    }
    if (path->kind_count == PATH_KIND_LIMIT || strlen(kind) >= PATH_KIND_SIZE) {
        return error_set(error, "a path takes up to %d kinds, each of up to %d bytes",
                         PATH_KIND_LIMIT, PATH_KIND_SIZE - 1);
    }
    snprintf(path->kinds[path->kind_count++], PATH_KIND_SIZE, "%s", kind);
    return true;
}

static bool has_length(const Path *path)
{
    for (size_t i = 1; i < path->node_count; i++) {
        const PathNode *from = &path->nodes[i - 1];
        const Vec2 others[] = {from->out, path->nodes[i].in, path->nodes[i].at};
        for (size_t k = 0; k < COUNT_OF(others); k++) {
            if (vec2_length(vec2_subtract(others[k], from->at)) > 0) {
                return true;
            }
        }
    }
    return false;
}

bool path_check(const Path *path, Error *error)
{
    if (path->node_count < 2) {
        return error_set(error, "path '%s' needs two nodes or more, and has %zu", path->name,
                         path->node_count);
    }
    if (!has_length(path)) {
        return error_set(error, "path '%s' has no length: all its points are one", path->name);
    }
    return path->seconds > 0 ||
           error_set(error, "path '%s' needs a duration, such as 'seconds 20'", path->name);
}

float path_duration(const Path *path)
{
    float seconds = path->seconds;
    for (size_t i = 0; i < path->node_count; i++) {
        seconds += path->nodes[i].pause;
    }
    return seconds;
}

bool path_is_timed(const Path *path)
{
    for (size_t i = 0; i < path->node_count; i++) {
        if (path->nodes[i].speed != 1 || path->nodes[i].pause > 0) {
            return true;
        }
    }
    return false;
}

bool path_suits(const Path *path, const char *kind)
{
    for (size_t i = 0; i < path->kind_count; i++) {
        if (text_is(path->kinds[i], kind)) {
            return true;
        }
    }
    /* A path that names no kind suits all. */
    return path->kind_count == 0;
}
