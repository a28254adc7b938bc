#include "tools/editors/studio/data_links.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/ini.h"
#include "common/base/text.h"

/* A key of `user` that names some item. */
typedef struct Link {
    Item user;
    const DataField *field;
} Link;

typedef struct Links {
    Link *items;
    size_t count;
    size_t capacity;
} Links;

bool links_find_kind(const char *group, const char *kind, Item *like)
{
    const DataSchema *schema = data_schema_of(group);
    for (const DataFile *const *file = schema ? schema->files : NULL; file && *file; file++) {
        for (const DataSection *section = (*file)->sections;
             (*file)->format == DATA_INI && section->kind; section++) {
            if (section->fields->kind == FIELD_TITLE && text_is(section->kind, kind)) {
                *like = (Item){group, (*file)->name, section->kind, .number = 0};
                return true;
            }
        }
    }
    return false;
}

typedef struct Lookup {
    DataFiles *data;
    Item like;
    const char *sought; /* counts as a name, though a path or a former name is no section */
} Lookup;

static bool exists(const void *context, const char *name)
{
    const Lookup *lookup = context;
    const Item item = item_named(&lookup->like, name);
    return text_is(name, lookup->sought) || (item.kind && item_section(lookup->data, &item));
}

size_t name_list_find(const NameList *list, const char *name)
{
    size_t index = 0;
    while (index < list->count && !text_is(list->names[index], name)) {
        index++;
    }
    return index;
}

void name_list_add(NameList *list, const char *name)
{
    if (list->count < NAME_LIST_LIMIT) {
        text_copy(list->names[list->count++], ITEM_NAME_SIZE, name);
    } else {
        list->has_overflowed = true;
    }
}

void name_list_remove(NameList *list, size_t index)
{
    memmove(list->names[index], list->names[index] + ITEM_NAME_SIZE,
            (--list->count - index) * ITEM_NAME_SIZE);
}

static NameList read_names(DataFiles *data, const Item *item, const char *key, const char *kind,
                           const char *sought)
{
    Lookup lookup = {data, .sought = sought};
    links_find_kind(item->group, kind, &lookup.like);
    char value[INI_LINE_LIMIT];
    text_copy(value, sizeof value, item_value(data, item, key));
    NameList list = {0};
    char *rest = value;
    for (const char *name; (name = text_next_name(&rest, exists, &lookup));) {
        name_list_add(&list, name);
    }
    return list;
}

NameList links_read(DataFiles *data, const Item *item, const char *key, const char *kind)
{
    return read_names(data, item, key, kind, "");
}

bool links_write(DataFiles *data, const Item *item, const char *key, const NameList *list,
                 Error *error)
{
    if (list->has_overflowed) {
        return error_set(error, "%s: a list can have at most %d names", key, NAME_LIST_LIMIT);
    }
    Buffer value = {0};
    for (size_t i = 0; i < list->count; i++) {
        buffer_print(&value, "%s%s", i > 0 ? " " : "", list->names[i]);
    }
    const bool ok = item_set(data, item, key, buffer_text(&value), error);
    buffer_free(&value);
    return ok;
}

static void add_links_of(Links *links, DataFiles *data, const Item *like, const DataField *field,
                         const Item *named)
{
    const IniSection *section = NULL;
    for (size_t i = 0; (section = item_at(data, like, i)); i++) {
        const Link link = {item_of_section(like, section), field};
        const NameList list = read_names(data, &link.user, field->key, named->kind, named->name);
        if (name_list_find(&list, named->name) < list.count) {
            links->items =
                memory_reserve(links->items, &links->capacity, links->count + 1, sizeof link);
            links->items[links->count++] = link;
        }
    }
}

/* For free(). */
static Links links_to(DataFiles *data, const Item *named)
{
    Links links = {0};
    for (const DataFile *const *file = data_schema_of(named->group)->files; *file; file++) {
        for (const DataSection *section = (*file)->sections; section->kind; section++) {
            const Item like = {named->group, (*file)->name, section->kind, .number = 0};
            for (const DataField *field = section->fields; field->key; field++) {
                if (field->names && text_is(field->names, named->kind)) {
                    add_links_of(&links, data, &like, field, named);
                }
            }
        }
    }
    return links;
}

/* The list with each of that name changed, or left out if `name` is NULL. */
static NameList changed_list(DataFiles *data, const Link *link, const Item *item, const char *name)
{
    const NameList old = read_names(data, &link->user, link->field->key, item->kind, item->name);
    NameList list = {.has_overflowed = old.has_overflowed};
    for (size_t i = 0; i < old.count; i++) {
        const char *kept = text_is(old.names[i], item->name) ? name : old.names[i];
        if (kept) {
            name_list_add(&list, kept);
        }
    }
    return list;
}

bool links_follow(DataFiles *data, const Item *item, const char *name, Error *error)
{
    const Links links = links_to(data, item);
    bool ok = true;
    for (size_t i = 0; ok && i < links.count; i++) {
        const Link *link = &links.items[i];
        const NameList list = changed_list(data, link, item, name);
        ok = links_write(data, &link->user, link->field->key, &list, error);
    }
    free(links.items);
    return ok;
}

bool links_rename(DataFiles *data, const Item *item, const char *name, Error *error)
{
    return item_rename(data, item, name, error) && links_follow(data, item, name, error);
}

static bool goes_with_it(const Link *link)
{
    return text_is(link->user.kind, "wave");
}

/* The schema calls these three optional, but an item that has one relies on it. */
static bool may_be_dropped(const DataField *field)
{
    static const char *const RELIED_ON[] = {"carriers", "marchers", "path"};
    return field->optional &&
           !text_choose(field->key, RELIED_ON, COUNT_OF(RELIED_ON), &(size_t){0}, NULL);
}

bool links_release(DataFiles *data, const Item *item, Error *error)
{
    const Links links = links_to(data, item);
    bool ok = true;
    for (size_t i = 0; ok && i < links.count; i++) {
        const Link *link = &links.items[i];
        ok = may_be_dropped(link->field) || goes_with_it(link) ||
             changed_list(data, link, item, NULL).count > 0 ||
             error_set(error, "the %s '%s' needs it as its %s", link->user.kind, link->user.name,
                       link->field->key);
    }
    for (size_t i = 0; ok && i < links.count; i++) {
        const Link *link = &links.items[i];
        const NameList list = changed_list(data, link, item, NULL);
        ok = goes_with_it(link) ? item_remove(data, &link->user, error)
                                : links_write(data, &link->user, link->field->key, &list, error);
    }
    free(links.items);
    return ok;
}

bool links_remove(DataFiles *data, const Item *item, Error *error)
{
    const DataSection *schema = item_schema(item);
    if (!schema->optional && !item_at(data, item, schema->least > 1 ? schema->least : 1)) {
        return error_set(error, "the game cannot do with fewer of [%s]", item->kind);
    }
    return links_release(data, item, error) && item_remove(data, item, error);
}
