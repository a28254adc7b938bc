#include "common/base/ini_outline.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/memory.h"
#include "common/base/text.h"

IniSection *ini_outline_insert(IniOutline *outline, size_t index, const char *kind,
                               const char *name)
{
    outline->sections = memory_reserve(outline->sections, &outline->capacity, outline->count + 1,
                                       sizeof(IniSection));
    IniSection *section = &outline->sections[index];
    memmove(section + 1, section, (outline->count++ - index) * sizeof *section);
    *section = (IniSection){.kind = memory_copy_string(kind), .name = memory_copy_string(name)};
    return section;
}

static void free_section(IniSection *section)
{
    for (size_t i = 0; i < section->key_count; i++) {
        free(section->keys[i].name);
        free(section->keys[i].value);
    }
    free(section->keys);
    free(section->kind);
    free(section->name);
}

void ini_outline_remove(IniOutline *outline, IniSection *section)
{
    const size_t after = --outline->count - (size_t)(section - outline->sections);
    free_section(section);
    memmove(section, section + 1, after * sizeof *section);
}

static IniKey *add_key(IniSection *section, const char *name, const char *value)
{
    section->keys = memory_reserve(section->keys, &section->key_capacity, section->key_count + 1,
                                   sizeof(IniKey));
    IniKey *key = &section->keys[section->key_count++];
    *key = (IniKey){.name = memory_copy_string(name), .value = memory_copy_string(value)};
    return key;
}

IniKey *ini_section_put(IniSection *section, const char *name, const char *value)
{
    IniKey *key = ini_section_key(section, name);
    if (!key) {
        return add_key(section, name, value);
    }
    free(key->value);
    key->value = memory_copy_string(value);
    return key;
}

void ini_section_remove(IniSection *section, IniKey *key)
{
    const size_t after = --section->key_count - (size_t)(key - section->keys);
    free(key->name);
    free(key->value);
    memmove(key, key + 1, after * sizeof *key);
}

static bool add_heading(IniOutline *outline, const IniEntry *entry, Error *error)
{
    if (outline->count > INI_SECTION_LIMIT) {
        return error_set(error, "there can be at most %d sections", INI_SECTION_LIMIT);
    }
    char words[INI_LINE_LIMIT];
    text_copy(words, sizeof words, entry->section);
    char *name = words;
    const char *kind = text_next_word(&name);
    if (!kind) {
        return error_set(error, "the heading is empty");
    }
    IniSection *section = ini_outline_insert(outline, outline->count, kind, text_trim(name));
    section->line = entry->line;
    for (const IniSection *other = outline->sections; other <= section && !*section->name;
         other++) {
        section->number += !*other->name && text_is(other->kind, kind);
    }
    return true;
}

static bool on_entry(void *context, const IniEntry *entry, Error *error)
{
    IniOutline *outline = context;
    if (!entry->key) {
        return add_heading(outline, entry, error);
    }
    add_key(&outline->sections[outline->count - 1], entry->key, entry->value)->line = entry->line;
    return true;
}

bool ini_outline_read(IniOutline *outline, const char *name, Bytes content, Error *error)
{
    ini_outline_insert(outline, 0, "", "");
    return ini_read(name, content, on_entry, outline, error);
}

void ini_outline_free(IniOutline *outline)
{
    for (size_t i = 0; i < outline->count; i++) {
        free_section(&outline->sections[i]);
    }
    free(outline->sections);
    *outline = (IniOutline){0};
}

IniSection *ini_outline_find(const IniOutline *outline, const char *kind, const char *name)
{
    for (size_t i = 0; outline && i < outline->count; i++) {
        IniSection *section = &outline->sections[i];
        if (text_is(section->name, name) && text_is(section->kind, kind)) {
            return section;
        }
    }
    return NULL;
}

IniKey *ini_section_key(const IniSection *section, const char *name)
{
    for (size_t i = 0; section && i < section->key_count; i++) {
        if (text_is(section->keys[i].name, name)) {
            return &section->keys[i];
        }
    }
    return NULL;
}

void ini_outline_write(const IniOutline *outline, Buffer *out)
{
    for (size_t i = 0; i < outline->count; i++) {
        const IniSection *section = &outline->sections[i];
        if (i > 0) {
            buffer_print(out, "[%s%s%s]\n", section->kind, *section->name ? " " : "",
                         section->name);
        }
        for (size_t k = 0; k < section->key_count; k++) {
            buffer_print(out, "%s = ", section->keys[k].name);
            ini_write_value(out, section->keys[k].value);
            buffer_print(out, "\n");
        }
    }
}

IniPlace ini_outline_written_at(const IniOutline *outline, unsigned line)
{
    /* The first section has no heading, so its keys start at line 1. */
    size_t rest = line;
    for (size_t i = 0; line > 0 && i < outline->count; i++) {
        const IniSection *section = &outline->sections[i];
        if (rest <= section->key_count) {
            return (IniPlace){section, rest > 0 ? &section->keys[rest - 1] : NULL};
        }
        rest -= section->key_count + 1;
    }
    return (IniPlace){0};
}
