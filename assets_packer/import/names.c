#include "assets_packer/import/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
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
    const int bare = name_bare_size(name);
    const Numbering none = {(uint8_t)bare, 0, (uint8_t)bare};
    Numbering found = none;
    /* The sprite's name ends before any signs that lead up to the number. */
    uint8_t word_end = 0;
    uint8_t end_before_bracket = 0;
    uint32_t last = 0;
    bool is_bracketed = false;
    for (const char *at = name; at < name + bare;) {
        const uint8_t start = (uint8_t)(at - name);
        const uint32_t sign = text_next_sign(&at);
        const bool is_digit = sign >= '0' && sign <= '9';
        if (is_digit && !(last >= '0' && last <= '9')) {
            /* Windows numbers copies as "walk (2).png". */
            is_bracketed = last == '(';
            found = (Numbering){start, 0, word_end};
        }
        if (is_digit) {
            found.digit_count++;
        } else if (sign == ')' && is_bracketed && found.digit_count > 0 && at == name + bare) {
            found.sprite_size = end_before_bracket;
        } else {
            found = none;
        }
        end_before_bracket = sign == '(' ? word_end : end_before_bracket;
        word_end = sign < 0x80 && strchr(" _-./", (int)sign) ? word_end : (uint8_t)(at - name);
        last = sign;
    }
    return found;
}

bool name_same_stem(const char *name, Numbering own, const char *other, Numbering others)
{
    Name stem;
    Name other_stem;
    text_copy(stem.text, own.stem_size + 1U, name);
    text_copy(other_stem.text, others.stem_size + 1U, other);
    return text_is(stem.text, other_stem.text);
}

/* Its digits in ASCII, with no zeros before them. */
static Name digits_of(const char *name, Numbering numbering)
{
    Name digits = {""};
    const char *at = name + numbering.stem_size;
    for (size_t i = 0, size = 0; i < numbering.digit_count; i++) {
        const uint32_t sign = text_next_sign(&at);
        if (size > 0 || sign != '0') {
            digits.text[size++] = (char)sign;
        }
    }
    return digits;
}

uint32_t name_number(const char *name, Numbering numbering)
{
    const unsigned long long number = strtoull(digits_of(name, numbering).text, NULL, 10);
    return number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
}

int name_compare_numbers(const char *name, Numbering own, const char *other, Numbering others)
{
    /* A name with no number comes first. */
    if (own.digit_count == 0 || others.digit_count == 0) {
        return own.digit_count - others.digit_count;
    }
    /* As text, since a number may be too long for any integer. */
    const Name a = digits_of(name, own);
    const Name b = digits_of(other, others);
    const int longer = (int)strlen(a.text) - (int)strlen(b.text);
    return longer != 0 ? longer : strcmp(a.text, b.text);
}
