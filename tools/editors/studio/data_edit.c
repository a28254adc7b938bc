#include "tools/editors/studio/data_edit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/ini_edit.h"
#include "common/base/ini_layer.h"
#include "common/base/text.h"

static const DataSource *source_of(DataFiles *data, const Item *item)
{
    return data_source(data, item->group, item->file);
}

static bool check_readable(DataFiles *data, const Item *item, Error *error)
{
    const DataSource *source = source_of(data, item);
    Error fault = source->fault;
    return (!fault.text[0] && workspace_can_read(source->document, &fault)) ||
           error_set(error, "mend this first: %s", fault.text);
}

/* A copy of its file's text, to change and give to store(). */
static Buffer text_of(DataFiles *data, const Item *item)
{
    Buffer text = {0};
    buffer_print(&text, "%s", buffer_text(&source_of(data, item)->document->text));
    return text;
}

/* A file with nothing left in it goes. */
static void store(DataFiles *data, const Item *item, Buffer *text)
{
    const bool is_blank = strspn(buffer_text(text), " \t\r\n") == text->size;
    workspace_edit(data->workspace, source_of(data, item)->document,
                   is_blank ? (Bytes){0} : buffer_bytes(text));
    buffer_free(text);
}

/* The item's section in the project's own file, or NULL. */
static const IniSection *own_section(DataFiles *data, const Item *item)
{
    const IniSection *section = item_section(data, item);
    const IniOutline *own = &source_of(data, item)->own;
    for (size_t i = 1; section && i < own->count; i++) {
        if (own->sections[i].line == section->line) {
            return &own->sections[i];
        }
    }
    return NULL;
}

/* The first own section of a kind that the schema lists later, since that may name this one. */
static const IniSection *first_later(DataFiles *data, const Item *item)
{
    const DataSection *schema = item_schema(item);
    const IniOutline *own = &source_of(data, item)->own;
    for (size_t i = 1; schema && i < own->count; i++) {
        for (const DataSection *later = schema + 1; later->kind; later++) {
            if (text_is(later->kind, own->sections[i].kind)) {
                return &own->sections[i];
            }
        }
    }
    return NULL;
}

static void add_heading(DataFiles *data, const Item *item)
{
    const DataSection *schema = item_schema(item);
    Buffer heading = {0};
    buffer_print(&heading, "%s%s%s", item->kind, item->name[0] ? " " : "", item->name);
    /* Over a base, one of several that have no names is known by its number. */
    if (!item->name[0] && schema && schema->limit > 1 &&
        ini_outline_find(&source_of(data, item)->base, item->kind, "")) {
        buffer_print(&heading, " %u", item->number > 0 ? item->number : 1);
    }
    Buffer text = text_of(data, item);
    ini_edit_add(&text, buffer_text(&heading), first_later(data, item));
    store(data, item, &text);
    buffer_free(&heading);
}

/* NULL for `value` takes the line away. */
static void write_key(DataFiles *data, const Item *item, const char *key, const char *value)
{
    if (value && !own_section(data, item)) {
        add_heading(data, item);
    }
    const IniSection *own = own_section(data, item);
    if (!own) {
        return;
    }
    Buffer text = text_of(data, item);
    if (value) {
        ini_edit_set(&text, own, key, value);
    } else {
        ini_edit_unset(&text, own, key);
    }
    store(data, item, &text);
}

static void remove_own_section(DataFiles *data, const Item *item)
{
    const IniSection *own = own_section(data, item);
    if (own) {
        Buffer text = text_of(data, item);
        ini_edit_remove(&text, own);
        store(data, item, &text);
    }
}

bool item_set(DataFiles *data, const Item *item, const char *key, const char *value, Error *error)
{
    if (!check_readable(data, item, error)) {
        return false;
    }
    if (strlen(key) + strlen(value) + strlen(" = \"\"") >= INI_LINE_LIMIT) {
        return error_set(error, "%s: a line can have at most %d bytes", key, INI_LINE_LIMIT);
    }
    const char *base = item_base_value(data, item, key);
    const bool is_the_bases = strcmp(base ? base : "", value) == 0;
    write_key(data, item, key, is_the_bases ? NULL : value);
    /* A heading that changes nothing goes, unless later ones with no names count on it. */
    const IniSection *own = own_section(data, item);
    const DataSection *schema = item_schema(item);
    if (own && own->key_count == 0 && item_section(data, item)->base_line > 0 &&
        (own->name[0] || !schema || schema->limit == 1)) {
        remove_own_section(data, item);
    }
    return true;
}

static size_t count_of_kind(DataFiles *data, const Item *like)
{
    size_t count = 0;
    while (item_at(data, like, count)) {
        count++;
    }
    return count;
}

/* A name that the base has is taken even if the project has removed that section. */
static bool is_taken(DataFiles *data, const Item *item)
{
    return item_section(data, item) ||
           ini_outline_find(&source_of(data, item)->base, item->kind, item->name);
}

static void add_with_keys(DataFiles *data, const Item *item, const IniSection *model)
{
    add_heading(data, item);
    for (size_t i = 0; model && i < model->key_count; i++) {
        write_key(data, item, model->keys[i].name, model->keys[i].value);
    }
}

bool item_add(DataFiles *data, Item *item, const Item *model, Error *error)
{
    if (!check_readable(data, item, error)) {
        return false;
    }
    const DataSection *schema = item_schema(item);
    if (schema && count_of_kind(data, item) >= schema->limit) {
        return error_set(error, "there can be at most %u of [%s]", schema->limit, item->kind);
    }
    const IniSection *keys = model ? item_section(data, model) : NULL;
    const DataSource *source = source_of(data, item);
    /* The numbers of the base's stay theirs, even if they have been removed. */
    const IniOutline *const outlines[] = {&source->base, &source->layered};
    item->number = !item->name[0];
    for (size_t which = 0; !item->name[0] && which < COUNT_OF(outlines); which++) {
        for (size_t i = 1; i < outlines[which]->count; i++) {
            const IniSection *other = &outlines[which]->sections[i];
            if (other->number >= item->number && text_is(other->kind, item->kind)) {
                item->number = other->number + 1;
            }
        }
    }
    add_with_keys(data, item, keys);
    return true;
}

/* Whatever stood before the item by its name stands before `name` now, or else where it falls. */
static void follow_before(DataFiles *data, const Item *item, const char *name)
{
    for (size_t i = 1; i < source_of(data, item)->own.count; i++) {
        const IniSection *own = &source_of(data, item)->own.sections[i];
        const IniKey *before = ini_section_key(own, INI_BEFORE_KEY);
        if (before && text_is(own->kind, item->kind) && text_is(before->value, item->name)) {
            Buffer text = text_of(data, item);
            if (name) {
                ini_edit_set(&text, own, INI_BEFORE_KEY, name);
            } else {
                ini_edit_unset(&text, own, INI_BEFORE_KEY);
            }
            store(data, item, &text);
        }
    }
}

bool item_remove(DataFiles *data, const Item *item, Error *error)
{
    if (!check_readable(data, item, error)) {
        return false;
    }
    const IniSection *section = item_section(data, item);
    if (section && section->base_line > 0) {
        write_key(data, item, INI_REMOVE_KEY, "yes");
    } else {
        follow_before(data, item, NULL);
        remove_own_section(data, item);
    }
    return true;
}

bool item_rename(DataFiles *data, const Item *item, const char *name, Error *error)
{
    const Item renamed = item_named(item, name);
    const IniSection *section = item_section(data, item);
    if (!check_readable(data, item, error)) {
        return false;
    }
    if (!section || is_taken(data, &renamed)) {
        return error_set(error, "the name '%s' is taken", name);
    }
    /* A section of the base has its name for good, so a copy takes its place. */
    if (section->base_line > 0) {
        add_with_keys(data, &renamed, section);
        write_key(data, &renamed, INI_BEFORE_KEY, item->name);
        return item_remove(data, item, error);
    }
    Buffer text = text_of(data, item);
    ini_edit_rename(&text, own_section(data, item), file_path("%s %s", item->kind, name).text);
    store(data, item, &text);
    follow_before(data, item, name);
    return true;
}

static size_t place_of(DataFiles *data, const Item *item)
{
    size_t place = 0;
    while (item_at(data, item, place) != item_section(data, item)) {
        place++;
    }
    return place;
}

/* Over a base, an order is told by keys. They are all written afresh, and only where needed. */
static void write_order(DataFiles *data, const Item *order, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        item_set(data, &order[i], INI_BEFORE_KEY, "", NULL);
    }
    for (size_t i = count; i-- > 1;) {
        if (place_of(data, &order[i - 1]) + 1 != place_of(data, &order[i])) {
            item_set(data, &order[i - 1], INI_BEFORE_KEY, order[i].name, NULL);
        }
    }
}

bool item_move(DataFiles *data, const Item *item, const Item *next, Error *error)
{
    if (!check_readable(data, item, error)) {
        return false;
    }
    if (source_of(data, item)->base.count <= 1) {
        Buffer text = text_of(data, item);
        ini_edit_move(&text, own_section(data, item), own_section(data, next));
        store(data, item, &text);
        return true;
    }
    const size_t count = count_of_kind(data, item);
    Item *order = memory_new(count + 1, sizeof *order);
    for (size_t from = 0, to = 0; from < count; from++) {
        const Item other = item_of_section(item, item_at(data, item, from));
        if (item_is(&other, next)) {
            order[to++] = *item;
        }
        if (!item_is(&other, item)) {
            order[to++] = other;
        }
    }
    write_order(data, order, count);
    free(order);
    return true;
}

void item_make_name_plain(char *plain)
{
    /* Names stand in headings and in lists, and may become folders. */
    for (char *at = plain; (at = strpbrk(at, " \t[];#\",=:./\\~"));) {
        *at = '-';
    }
    for (const char *bad; (bad = text_find_bad_byte(plain));) {
        plain[bad - plain] = '-';
    }
}

Item item_with_free_name(DataFiles *data, const Item *like, const char *wanted)
{
    char plain[DATA_NAME_SIZE];
    text_copy(plain, sizeof plain, *wanted ? wanted : like->kind);
    item_make_name_plain(plain);
    Item item = item_named(like, plain);
    /* A copy of "koi-2" is "koi-3". */
    char *dash = strrchr(plain, '-');
    if (dash && dash > plain && dash[1] && !dash[1 + strspn(dash + 1, "0123456789")]) {
        *dash = '\0';
    }
    char stem[DATA_NAME_SIZE - 4];
    text_copy(stem, sizeof stem, plain);
    for (unsigned n = 2; is_taken(data, &item); n++) {
        snprintf(item.name, sizeof item.name, "%s-%u", stem, n);
    }
    return item;
}
