#include "tools/editors/studio/data_files.h"

#include <float.h>
#include <stdlib.h>

#include "app/games/games.h"
#include "app/theme/schema.h"
#include "assets_packer/project/project.h"
#include "common/base/ini_layer.h"
#include "common/base/number.h"
#include "common/base/text.h"

void data_files_tidy(DataFiles *data)
{
    while (data->retired_count > 0) {
        ini_outline_free(&data->retired[--data->retired_count]);
    }
}

void data_files_free(DataFiles *data)
{
    for (size_t i = 0; i < data->source_count; i++) {
        ini_outline_free(&data->sources[i]->base);
        ini_outline_free(&data->sources[i]->own);
        ini_outline_free(&data->sources[i]->layered);
        free(data->sources[i]);
    }
    data_files_tidy(data);
    removals_free(&data->removals);
    free(data->sources);
    free(data->retired);
}

static void replace(DataFiles *data, IniOutline *outline, IniOutline next)
{
    data->retired = memory_reserve(data->retired, &data->retired_capacity, data->retired_count + 1,
                                   sizeof next);
    data->retired[data->retired_count++] = *outline;
    *outline = next;
}

/* While the list has a mistake, its last good version holds, as it does in the game. */
static void follow_removals(DataFiles *data)
{
    if (!data->removals_document) {
        data->removals_document = workspace_document(data->workspace, PROJECT_REMOVALS_FILE, NULL);
    }
    const Document *document = data->removals_document;
    if (!document || document->revision == data->removals_revision) {
        return;
    }
    data->removals_revision = document->revision;
    Removals removals = {0};
    if (removals_read(&removals, document->path.text, buffer_bytes(&document->text), NULL) &&
        removals_match(&removals, data->base, NULL)) {
        removals_free(&data->removals);
        data->removals = removals;
    } else {
        removals_free(&removals);
    }
}

const Bytes *data_base_text(DataFiles *data, const char *group, const char *file)
{
    follow_removals(data);
    const GroupContents *contents = base_pack_group(data->base, group, NULL);
    const CatalogueEntry *entry = contents ? base_group_find(contents, file, ASSET_DATA) : NULL;
    return entry && !removals_cover(&data->removals, group, entry)
               ? base_pack_data(data->base, group, file)
               : NULL;
}

static bool lay(IniOutline *layered, const Bytes *base, const char *name, Bytes own, Error *error)
{
    return base ? ini_layer(layered, "the base", *base, name, own, error)
                : ini_outline_read(layered, name, own, error);
}

static void read_source(DataFiles *data, DataSource *source)
{
    const Document *document = source->document;
    const Bytes *base = data_base_text(data, source->group, source->file);
    const Bytes text = document ? buffer_bytes(&document->text) : (Bytes){0};
    const FilePath name = file_path("%s/%s", source->group, source->file);
    IniOutline outlines[3] = {{0}};
    ini_outline_read(&outlines[0], name.text, base ? *base : (Bytes){0}, NULL);
    ini_outline_read(&outlines[1], name.text, text, NULL);
    replace(data, &source->base, outlines[0]);
    replace(data, &source->own, outlines[1]);
    if (document) {
        source->fault.text[0] = '\0';
    }
    if (lay(&outlines[2], base, name.text, text, &source->fault)) {
        replace(data, &source->layered, outlines[2]);
        return;
    }
    ini_outline_free(&outlines[2]);
    if (source->layered.count == 0) {
        lay(&source->layered, base, name.text, (Bytes){0}, NULL);
    }
}

const DataSource *data_source(DataFiles *data, const char *group, const char *file)
{
    DataSource *source = NULL;
    for (size_t i = 0; !source && i < data->source_count; i++) {
        if (text_is(data->sources[i]->file, file) && text_is(data->sources[i]->group, group)) {
            source = data->sources[i];
        }
    }
    if (!source) {
        source = memory_new(1, sizeof *source);
        text_copy(source->group, sizeof source->group, group);
        text_copy(source->file, sizeof source->file, file);
        data->sources = memory_reserve(data->sources, &data->source_capacity,
                                       data->source_count + 1, sizeof(DataSource *));
        data->sources[data->source_count++] = source;
    }
    if (!source->document) {
        source->document = workspace_document(data->workspace, file_path("%s/%s", group, file).text,
                                              &source->fault);
    }
    follow_removals(data);
    /* A document's revision is never 0, so 1 more than that tells all three states apart. */
    const uint64_t revision = 1 + (source->document ? source->document->revision : 0);
    if (source->revision != revision || source->removals_revision != data->removals_revision) {
        source->revision = revision;
        source->removals_revision = data->removals_revision;
        read_source(data, source);
    }
    return source;
}

const DataSchema *data_schema_of(const char *group)
{
    const GameType *game = games_find(group, NULL);
    if (game) {
        return game->schema;
    }
    return text_is(group, CABINET_GROUP) ? &THEME_SCHEMA : NULL;
}

static void watch_group(DataFiles *data, const char *group)
{
    for (const DataFile *const *file = data_schema_of(group)->files; *file; file++) {
        if ((*file)->format == DATA_INI) {
            workspace_document(data->workspace, file_path("%s/%s", group, (*file)->name).text,
                               NULL);
        }
    }
}

void data_files_watch(DataFiles *data)
{
    follow_removals(data);
    watch_group(data, CABINET_GROUP);
    workspace_document(data->workspace, CABINET_GROUP "/" THEME_WORDS_FILE, NULL);
    for (size_t i = 0; i < games_count(); i++) {
        watch_group(data, games_at(i)->name);
    }
}

bool data_allows(DataFiles *data, const char *group, uint32_t since)
{
    if (since <= 1) {
        return true;
    }
    const IniOutline *first =
        &data_source(data, group, data_schema_of(group)->files[0]->name)->layered;
    const IniKey *key = ini_section_key(first->sections, "rules_version");
    uint32_t version = 1;
    return key && number_read_u32(key->value, since, UINT32_MAX, &version, NULL);
}

Item item_named(const Item *like, const char *name)
{
    Item item = {like->group, like->file, like->kind, .number = 0};
    text_copy(item.name, sizeof item.name, name);
    return item;
}

Item item_of_section(const Item *like, const IniSection *section)
{
    Item item = item_named(like, section->name);
    item.number = section->number;
    return item;
}

static unsigned number_of(const Item *item)
{
    return item->name[0] || item->number > 0 ? item->number : 1;
}

bool item_is(const Item *item, const Item *other)
{
    return item->kind && other->kind && text_is(item->name, other->name) &&
           number_of(item) == number_of(other) && text_is(item->kind, other->kind) &&
           text_is(item->file, other->file) && text_is(item->group, other->group);
}

const DataSection *item_schema(const Item *item)
{
    const DataSchema *schema = data_schema_of(item->group);
    for (const DataFile *const *file = schema ? schema->files : NULL; file && *file; file++) {
        for (const DataSection *section = (*file)->sections; section->kind; section++) {
            if (text_is(section->kind, item->kind) && text_is((*file)->name, item->file)) {
                return section;
            }
        }
    }
    return NULL;
}

const IniSection *item_section(DataFiles *data, const Item *item)
{
    const IniOutline *layered = &data_source(data, item->group, item->file)->layered;
    for (const IniSection *section = layered->sections;
         section < layered->sections + layered->count; section++) {
        if (section->number == number_of(item) && text_is(section->name, item->name) &&
            text_is(section->kind, item->kind)) {
            return section;
        }
    }
    return NULL;
}

const IniSection *item_at(DataFiles *data, const Item *like, size_t index)
{
    const IniOutline *layered = &data_source(data, like->group, like->file)->layered;
    for (size_t i = 1; i < layered->count; i++) {
        if (text_is(layered->sections[i].kind, like->kind) && index-- == 0) {
            return &layered->sections[i];
        }
    }
    return NULL;
}

const char *item_value(DataFiles *data, const Item *item, const char *key)
{
    const IniKey *given = ini_section_key(item_section(data, item), key);
    if (given) {
        return given->value;
    }
    const DataSection *schema = item_schema(item);
    for (const DataField *field = schema ? schema->fields : NULL; field && field->key; field++) {
        if (field->initial && text_is(field->key, key)) {
            return field->initial;
        }
    }
    return "";
}

float item_number(DataFiles *data, const Item *item, const char *key)
{
    float number = 0;
    return number_read_float(item_value(data, item, key), -FLT_MAX, FLT_MAX, &number, NULL) ? number
                                                                                            : 0;
}

const char *item_base_value(DataFiles *data, const Item *item, const char *key)
{
    const IniSection *section = item_section(data, item);
    const IniOutline *base = &data_source(data, item->group, item->file)->base;
    for (size_t i = 1; section && i < base->count; i++) {
        const IniKey *found = base->sections[i].line == section->base_line
                                  ? ini_section_key(&base->sections[i], key)
                                  : NULL;
        if (found) {
            return found->value;
        }
    }
    return NULL;
}
