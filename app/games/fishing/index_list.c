#include "app/games/fishing/index_list.h"

#include "common/base/text.h"

static const char *name_at(NamedItems named, size_t index)
{
    return (const char *)named.items + index * named.item_size;
}

bool index_read(NamedItems named, const char *value, uint32_t *index, Error *error)
{
    for (*index = 0; *index < named.count; ++*index) {
        if (text_is(value, name_at(named, *index))) {
            return true;
        }
    }
    return error_set(error, "there is no %s '%s'", named.what, value);
}

static bool is_named(const void *named, const char *name)
{
    uint32_t index = 0;
    return index_read(*(const NamedItems *)named, name, &index, NULL);
}

bool index_list_read(NamedItems named, char *value, IndexList *list, Error *error)
{
    for (const char *word; (word = text_next_name(&value, is_named, &named));) {
        uint32_t index = 0;
        if (!index_read(named, word, &index, error)) {
            return false;
        }
        if (list->count == INDEX_LIST_LIMIT) {
            return error_set(error, "there can be at most %d", INDEX_LIST_LIMIT);
        }
        list->items[list->count++] = index;
    }
    return list->count > 0 || error_set(error, "needs the name of a %s", named.what);
}

bool named_item_is_hidden(NamedItems named, size_t index)
{
    uint32_t first = 0;
    return index_read(named, name_at(named, index), &first, NULL) && first < index;
}
