#include "app/games/shared/start.h"

#include <string.h>

#include "common/base/buffer.h"
#include "common/base/number.h"
#include "common/base/text.h"

enum { LISTED_NAMES = 12 };

static const char *name_at(StartNames names, uint32_t index)
{
    return names.first + index * names.item_size;
}

const char *start_short_name(const char *name)
{
    const char *rest = name + strspn(name, "0123456789");
    return rest > name && rest[0] == '-' && rest[1] ? rest + 1 : name;
}

static bool refuse(const char *start, StartNames names, Error *error)
{
    Buffer list = {0};
    for (uint32_t i = 0; i < names.count && i < LISTED_NAMES; i++) {
        buffer_print(&list, "%s, ", start_short_name(name_at(names, i)));
    }
    if (names.count > LISTED_NAMES) {
        buffer_print(&list, "and so on, ");
    }
    error_write(error, "there is no %s '%s'; expected %sor a number from 1 to %u", names.kind,
                start, buffer_text(&list), names.count);
    buffer_free(&list);
    return false;
}

bool start_find(const char *start, StartNames names, uint32_t *index, Error *error)
{
    if (!start) {
        return true;
    }
    /* A whole name wins over a shortened one, and either over a number. */
    for (int shortened = 0; shortened <= 1; shortened++) {
        for (uint32_t i = 0; i < names.count; i++) {
            const char *name = name_at(names, i);
            if (text_is(start, shortened ? start_short_name(name) : name)) {
                *index = i;
                return true;
            }
        }
    }
    uint32_t number = 0;
    if (!number_read_u32(start, 1, names.count, &number, NULL)) {
        return refuse(start, names, error);
    }
    *index = number - 1;
    return true;
}
