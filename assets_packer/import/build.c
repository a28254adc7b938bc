#include "assets_packer/import/build.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/import.h"
#include "assets_packer/import/seal.h"
#include "common/base/memory.h"

/* Reads the files of one group, from file `*next` on. */
static bool read_group(const BuildOptions *options, const Source *source, size_t *next,
                       PlainGroup *group, Error *error)
{
    Builder builder = {0};
    bool ok = true;
    group->name = source->files[*next].group;
    while (ok && *next < source->count &&
           strcmp(source->files[*next].group.text, group->name.text) == 0) {
        ok = import_file(&builder, &source->files[(*next)++], error);
        if (options->progress) {
            options->progress(*next, source->count);
        }
    }
    ok = ok && (builder_finish(&builder, &group->parts, error) ||
                error_wrap(error, "%s/%s", options->source, group->name.text));
    builder_free(&builder);
    return ok;
}

static bool build_from(const BuildOptions *options, const Source *source, const Keys *keys,
                       Error *error)
{
    PlainGroup *groups = memory_new(source->count, sizeof *groups);
    size_t count = 0;
    bool ok = true;
    for (size_t next = 0; ok && next < source->count;) {
        ok = read_group(options, source, &next, &groups[count++], error);
    }
    const Draft draft = {options->source, groups, count};
    ok = ok && (!options->check || options->check(&draft, error));
    Buffer pack = {0};
    const char *label = options->label ? options->label : "";
    ok = ok &&
         (seal_pack(groups, count, keys, label, &pack, error) ||
          error_wrap(error, "%s", options->source)) &&
         file_save(options->output, buffer_bytes(&pack), error);
    buffer_free(&pack);
    for (size_t i = 0; i < count; i++) {
        parts_free(&groups[i].parts);
    }
    free(groups);
    return ok;
}

bool pack_build(const BuildOptions *options, Error *error)
{
    Keys keys;
    if (!keys_load(&keys, options->keys, error)) {
        return false;
    }
    FilePath signing = file_path("%s/" KEYS_SIGNING_FILE, options->keys);
    FilePath content = file_path("%s/" KEYS_CONTENT_FILE, options->keys);
    const char *const skipped[] = {options->output, options->keys, signing.text, content.text,
                                   NULL};
    Source source;
    bool ok = source_scan(&source, options->source, skipped, error) &&
              build_from(options, &source, &keys, error);
    source_free(&source);
    keys_free(&keys);
    return ok;
}
