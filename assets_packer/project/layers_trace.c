#include "assets_packer/project/layers_trace.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/project/layers_data.h"
#include "assets_packer/project/problem.h"

/* Games put the name of what they miss between single quotes. */
static const Removal *find_removal(const GroupLayers *layers, const char *cause)
{
    const Removal *found = NULL;
    for (const char *at = cause; !found && layers->removals && (at = strchr(at, '\''));) {
        const int size = (int)strcspn(++at, "'");
        const FilePath asset = file_path("%s/%.*s", layers->group, size, at);
        const FilePath group = file_path("%.*s", size, at);
        found = removals_touching(layers->removals, asset.text);
        found = found ? found : removals_touching(layers->removals, group.text);
    }
    return found;
}

static void prepend_place(Error *error, const char *path, unsigned line)
{
    error_prepend(error, line > 0 ? "%s:%u" : "%s", path, line);
}

static void prepend_base(Error *error, const GroupLayers *layers, const MergedAsset *asset,
                         const LineOrigin *origin, unsigned line)
{
    if (origin->key.text[0] && !problem_begins_with(error->text, origin->key.text)) {
        error_prepend(error, "%s", origin->key.text);
    }
    if (origin->section.text[0]) {
        error_prepend(error, "in %s of the base's %s/%s", origin->section.text, layers->group,
                      asset->name);
    } else if (asset->own || line == 0) {
        error_prepend(error, "in the base's %s/%s", layers->group, asset->name);
    } else {
        error_prepend(error, "on line %u of the base's %s/%s", line, layers->group, asset->name);
    }
}

static void trace_in(const GroupLayers *layers, const MergedAsset *asset, const char *folder,
                     Error *error)
{
    const Error said = *error;
    const char *cause = said.text;
    unsigned line = 0;
    LineOrigin origin = {0};
    if (asset) {
        cause = problem_after_line(said.text + strlen(asset->name), &line);
        origin = layers_origin(layers, asset, line);
        error_write(error, "%s", cause);
    }
    if (asset && origin.is_own) {
        prepend_place(error, asset->own->path, origin.line);
        return;
    }
    if (asset) {
        prepend_base(error, layers, asset, &origin, line);
    } else {
        error_prepend(error, "%s", layers->group);
    }
    const Removal *removal = find_removal(layers, cause);
    if (removal) {
        error_prepend(error, "'%s' is still needed", removal->typed);
        prepend_place(error, layers->removals->path, removal->line);
    } else {
        prepend_place(error, asset && asset->own ? asset->own->path : folder, origin.line);
    }
}

void layers_trace(const GroupLayers *layers, const char *folder, Error *error)
{
    size_t count = 0;
    MergedAsset *merged = layers_merge(layers, &count);
    const MergedAsset *blamed = NULL;
    for (size_t i = 0; i < count; i++) {
        if (merged[i].kind == ASSET_DATA && problem_begins_with(error->text, merged[i].name)) {
            blamed = &merged[i];
        }
    }
    trace_in(layers, blamed, folder, error);
    free(merged);
}
