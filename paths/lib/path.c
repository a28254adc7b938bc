#include "paths/lib/path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

static bool check_new_name(const PathSet *set, const char *name, Error *error)
{
    if (*name == '\0' || strlen(name) >= PATH_NAME_SIZE) {
        return error_set(error, "a path needs a name of 1 to %d bytes", PATH_NAME_SIZE - 1);
    }
    for (size_t i = 0; i < set->count; i++) {
        if (text_is(set->paths[i].name, name)) {
            return error_set(error, "there is already a path named '%s'", name);
        }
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

bool path_suits(const Path *path, const char *kind)
{
    for (size_t i = 0; i < path->kind_count; i++) {
        if (text_is(path->kinds[i], kind)) {
            return true;
        }
    }
    return path->kind_count == 0;
}
