#include "assets_packer/import/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "common/base/text.h"

bool name_make(Name *name, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(name->text, sizeof name->text, format, arguments);
    va_end(arguments);
    if (size > NAME_LIMIT) {
        return error_set(error, "the name is over the limit of %d bytes", NAME_LIMIT);
    }
    for (const char *at = name->text; *at;) {
        uint32_t code = text_next_code_point(&at);
        if (code < ' ' || code == 0x7F) {
            return error_set(error, "the name has a control character");
        }
    }
    return catalogue_name_is_safe(name->text) ||
           error_set(error, "'%s' is not a name within its folder", name->text);
}

bool name_has_extension(const char *name, const char *extension)
{
    return text_is(name + name_bare_size(name), extension);
}

int name_folder_size(const char *name)
{
    const char *slash = strrchr(name, '/');
    return slash ? (int)(slash + 1 - name) : 0;
}

int name_bare_size(const char *name)
{
    const char *dot = strrchr(name + name_folder_size(name), '.');
    return dot ? (int)(dot - name) : (int)strlen(name);
}

Numbering name_numbering(const char *name)
{
    int bare = name_bare_size(name);
    /* Windows numbers copies as "walk (2).png". */
    bool bracketed = bare > 0 && name[bare - 1] == ')';
    int end = bare - bracketed;
    int stem = end;
    while (stem > 0 && name[stem - 1] >= '0' && name[stem - 1] <= '9') {
        stem--;
    }
    /* There is no number, so the whole name is the sprite's. */
    if (stem == end || (bracketed && (stem == 0 || name[stem - 1] != '('))) {
        return (Numbering){(uint8_t)bare, 0, (uint8_t)bare};
    }
    /* The sprite's name ends before any signs that lead up to the number. */
    int sprite = 0;
    for (const char *at = name; at < name + stem - bracketed;) {
        const char *start = at;
        if (text_next_sign(&at) != ' ' && !strchr("_-./", *start)) {
            sprite = (int)(at - name);
        }
    }
    return (Numbering){(uint8_t)stem, (uint8_t)(end - stem), (uint8_t)sprite};
}

bool name_same_stem(const char *name, Numbering own, const char *other, Numbering others)
{
    Name stem;
    Name other_stem;
    text_copy(stem.text, own.stem_size + 1U, name);
    text_copy(other_stem.text, others.stem_size + 1U, other);
    return text_is(stem.text, other_stem.text);
}

/* Digit `place`, counted from 1 at the right. */
static int digit_at(const char *name, Numbering numbering, int place)
{
    return place > numbering.digit_count
               ? '0'
               : name[numbering.stem_size + numbering.digit_count - place];
}

int name_compare_numbers(const char *name, Numbering own, const char *other, Numbering others)
{
    /* A name with no number comes first. */
    if (own.digit_count == 0 || others.digit_count == 0) {
        return own.digit_count - others.digit_count;
    }
    /* Digit by digit from the left, since a number may be too long for any integer. */
    int place = own.digit_count > others.digit_count ? own.digit_count : others.digit_count;
    while (place > 0 && digit_at(name, own, place) == digit_at(other, others, place)) {
        place--;
    }
    return place > 0 ? digit_at(name, own, place) - digit_at(other, others, place) : 0;
}
