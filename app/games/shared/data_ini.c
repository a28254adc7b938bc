#include "app/games/shared/data_ini.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "app/games/shared/data_value.h"
#include "common/base/ini.h"
#include "common/base/number.h"
#include "common/base/text.h"

/* Of the files' syntax, which all games share. What the keys mean is the rules version's
 * business. */
enum { FORMAT_VERSION = 1 };

typedef struct IniProgress {
    DataReader *reader;
    const DataSchema *schema;
    const DataFile *file;
    bool migrating; /* the text is the schema's own, standing in for what an old pack lacks */
    uint32_t counts[DATA_SECTION_LIMIT];

    const DataSection *section; /* NULL before the first heading */
    void *item;
    unsigned line;      /* of the heading */
    uint64_t keys_seen; /* a bit for each of the section's fields */
    Error gap;          /* the first key found missing, with its heading's line; empty if none */
} IniProgress;

static bool read_rules_version(IniProgress *progress, const char *value, Error *error)
{
    const DataSchema *schema = progress->schema;
    uint32_t *version = &progress->reader->rules_version;
    if (progress->file != schema->files[0]) {
        return error_set(error, "this belongs in %s", schema->files[0]->name);
    }
    if (!number_read_u32(value, 1, UINT16_MAX, version, error)) {
        return false;
    }
    return *version <= schema->newest_version ||
           error_set(error,
                     "these are rules of version %u, and this program knows none newer than "
                     "version %u; install a newer Reefcade",
                     *version, schema->newest_version);
}

/* What stands before the first heading. */
static bool read_head(IniProgress *progress, const IniEntry *entry, Error *error)
{
    if (text_is(entry->key, "rules_version")) {
        return read_rules_version(progress, entry->value, error);
    }
    uint32_t version = 0;
    return (text_is(entry->key, "version") &&
            number_read_u32(entry->value, FORMAT_VERSION, FORMAT_VERSION, &version, NULL)) ||
           error_set(error,
                     "only 'version = %d' and 'rules_version' may stand before the first heading",
                     FORMAT_VERSION);
}

static bool read_key(IniProgress *progress, const IniEntry *entry, Error *error)
{
    const DataField *fields = progress->section->fields;
    size_t index = 0;
    if (!data_find_field(fields, entry->key, &index, error)) {
        return false;
    }
    progress->keys_seen |= UINT64_C(1) << index;
    return (progress->migrating ||
            data_check_since(progress->reader, fields[index].since, error)) &&
           data_read_value(progress->reader, &fields[index], entry->value, progress->item, error);
}

/* Fills in the keys that were left out. A gap is only noted here, and reported at the file's end,
 * so that the error has its own heading's line and not the next one's. */
static void close_section(IniProgress *progress)
{
    const DataSection *section = progress->section;
    for (size_t i = 0; section && section->fields[i].key && !progress->gap.text[0]; i++) {
        const DataField *field = &section->fields[i];
        if (!field_is_key(field) || progress->keys_seen >> i & 1) {
            continue;
        }
        if (!data_may_lack(progress->reader, field)) {
            error_write(&progress->gap, "%u: this [%s] lacks '%s'", progress->line, section->kind,
                        field->key);
        } else if (!data_fill_in(progress->reader, field, progress->item, &progress->gap)) {
            error_prepend(&progress->gap, "%u: the default of '%s'", progress->line, field->key);
        }
    }
    progress->section = NULL;
}

static bool find_section(const DataSection *sections, const char *kind, size_t *index, Error *error)
{
    const char *kinds[DATA_SECTION_LIMIT];
    size_t count = 0;
    for (; sections[count].kind; count++) {
        assert(count < DATA_SECTION_LIMIT);
        kinds[count] = sections[count].kind;
    }
    return text_choose(kind ? kind : "", kinds, count, index, error);
}

/* Sets the fields that come from the heading and not from a key. */
static bool read_heading(IniProgress *progress, char *title, Error *error)
{
    for (const DataField *field = progress->section->fields; field->key; field++) {
        if (field->kind == FIELD_LINE) {
            const uint32_t line = progress->line;
            memcpy((char *)progress->item + field->offset, &line, sizeof line);
        } else if (field->kind == FIELD_TITLE &&
                   !data_read_value(progress->reader, field, title, progress->item, error)) {
            return false;
        }
    }
    return true;
}

static bool is_older_than_pack(const DataSection *section, uint32_t rules_version)
{
    return section->until != 0 && section->until < rules_version;
}

static bool open_section(IniProgress *progress, const IniEntry *heading, Error *error)
{
    char words[INI_LINE_LIMIT];
    text_copy(words, sizeof words, heading->section);
    char *title = words;
    size_t index = 0;
    if (!find_section(progress->file->sections, text_next_word(&title), &index, error)) {
        return false;
    }
    const DataSection *section = &progress->file->sections[index];
    uint32_t *count = &progress->counts[index];
    if (!progress->migrating && !data_check_since(progress->reader, section->since, error)) {
        return false;
    }
    if (is_older_than_pack(section, progress->reader->rules_version)) {
        return error_set(error, "[%s] is only in rules up to version %u", section->kind,
                         section->until);
    }
    if (*count == section->limit) {
        return error_set(error, "there can be at most %u of [%s]", section->limit, section->kind);
    }
    char *rules = progress->reader->rules;
    progress->section = section;
    progress->item = rules + section->offset + section->item_size * (*count)++;
    progress->line = heading->line;
    progress->keys_seen = 0;
    /* Counted at once, so that a later key of this file can refer to the item. */
    if (section->limit > 1) {
        memcpy(rules + section->count_offset, count, sizeof *count);
    }
    return read_heading(progress, text_trim(title), error);
}

static bool on_entry(void *context, const IniEntry *entry, Error *error)
{
    IniProgress *progress = context;
    if (!entry->key) {
        close_section(progress);
        return open_section(progress, entry, error);
    }
    return progress->section ? read_key(progress, entry, error) : read_head(progress, entry, error);
}

static bool read_content(IniProgress *progress, Bytes content, Error *error)
{
    const char *name = progress->file->name;
    if (!ini_read(name, content, on_entry, progress, error)) {
        return false;
    }
    close_section(progress);
    return !progress->gap.text[0] || error_set(error, "%s:%s", name, progress->gap.text);
}

/* Each section must have been there, but for those that are newer than the pack. */
static bool complete_sections(IniProgress *progress, Error *error)
{
    const DataFile *file = progress->file;
    /* The legacy text uses the very keys that the pack's own text may not. */
    progress->migrating = true;
    for (size_t i = 0; file->sections[i].kind; i++) {
        const DataSection *section = &file->sections[i];
        if (section->since > progress->reader->rules_version) {
            const char *legacy = section->legacy ? section->legacy : "";
            if (!read_content(progress, (Bytes){(const uint8_t *)legacy, strlen(legacy)}, error)) {
                return false;
            }
        } else if (section->optional ||
                   is_older_than_pack(section, progress->reader->rules_version)) {
            continue;
        } else if (progress->counts[i] == 0 && section->implied) {
            char heading[DATA_NAME_SIZE + 2];
            snprintf(heading, sizeof heading, "[%s]", section->kind);
            if (!read_content(progress, (Bytes){(const uint8_t *)heading, strlen(heading)},
                              error)) {
                return false;
            }
        } else if (progress->counts[i] == 0) {
            return error_set(error, "%s: there is no [%s]", file->name, section->kind);
        } else if (progress->counts[i] < section->least) {
            return error_set(error, "%s: there must be %u of [%s]", file->name, section->least,
                             section->kind);
        }
    }
    return true;
}

/* It may if each of the file's sections is optional, or came later than the pack. */
static bool may_lack_file(const DataFile *file, uint32_t rules_version)
{
    for (const DataSection *section = file->sections; section->kind; section++) {
        if (!section->optional && section->since <= rules_version) {
            return false;
        }
    }
    return true;
}

bool data_read_ini(DataReader *reader, const DataSchema *schema, const DataFile *file, Error *error)
{
    IniProgress progress = {.reader = reader, .schema = schema, .file = file};
    const Bytes *content = assets_data(reader->assets, file->name);
    if (!content && !may_lack_file(file, reader->rules_version)) {
        return error_set(error, "the pack has no file '%s'", file->name);
    }
    return (!content || read_content(&progress, *content, error)) &&
           complete_sections(&progress, error);
}
