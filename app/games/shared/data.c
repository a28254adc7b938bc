#include "app/games/shared/data.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/shared/data_ini.h"
#include "app/games/shared/data_json.h"

/* The pack lists its assets in the order of their names. */
static bool read_json_folder(const DataReader *reader, const DataFile *folder, Error *error)
{
    const DataSection *section = folder->sections;
    char *items = (char *)reader->rules + section->offset;
    uint32_t *count = (void *)((char *)reader->rules + section->count_offset);
    for (size_t i = 0; i < assets_count(reader->assets); i++) {
        const Asset *asset = assets_at(reader->assets, i);
        if (asset->kind != ASSET_DATA ||
            strncmp(asset->name, folder->name, strlen(folder->name)) != 0) {
            continue;
        }
        if (*count == section->limit) {
            return error_set(error, "%s:1: there can be at most %u %ss", asset->name,
                             section->limit, section->kind);
        }
        void *item = items + section->item_size * (*count)++;
        if (!data_read_json(reader, section->fields, asset->name, asset->data, item, error)) {
            return false;
        }
    }
    /* A pack from before the folder was brought in may lack it. */
    return *count > 0 || section->since > reader->rules_version ||
           error_set(error, "%s: there is no %s", folder->name, section->kind);
}

static bool read_file(DataReader *reader, const DataSchema *schema, const DataFile *file,
                      Error *error)
{
    if (file->prepare && !file->prepare(reader, error)) {
        return false;
    }
    const bool read = file->format == DATA_JSON ? read_json_folder(reader, file, error)
                                                : data_read_ini(reader, schema, file, error);
    return read && (!file->finish || file->finish(reader, error));
}

bool data_load(const DataSchema *schema, const Assets *assets, void *rules, Error *error)
{
    /* The first file raises the version, if it gives one. */
    DataReader reader = {assets, rules, .rules_version = 1};
    for (const DataFile *const *file = schema->files; *file; file++) {
        if (!read_file(&reader, schema, *file, error)) {
            return false;
        }
    }
    memcpy((char *)rules + schema->version_offset, &reader.rules_version, sizeof(uint32_t));
    return true;
}

bool data_check(const DataSchema *schema, const Assets *assets, Error *error)
{
    void *rules = memory_new(1, schema->rules_size);
    const bool ok = data_load(schema, assets, rules, error);
    free(rules);
    return ok;
}
