#include "paths/lib/svg_names.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "paths/lib/svg_marks.h"

#define DIGITS "0123456789"

/* Such as "path1234", which Inkscape makes up, and so is the same in many files. */
static bool is_made_up(const XmlElement *element)
{
    const char *kind = buffer_text(&element->words);
    const size_t size = strlen(kind);
    return !*element->id || (strncmp(element->id, kind, size) == 0 &&
                             !element->id[size + strspn(element->id + size, DIGITS "-")]);
}

/* Of Illustrator's "_x9C7C_"; 0 if there is none at that place. */
static size_t escape_size(const char *at)
{
    const size_t digits = strncmp(at, "_x", 2) == 0 ? strspn(at + 2, DIGITS "ABCDEF") : 0;
    return digits >= 2 && digits <= 6 && at[2 + digits] == '_' ? digits + 3 : 0;
}

/* Illustrator ends an id with "_1_", or a far longer number, to make it the only one. */
static bool is_serial(const char *at)
{
    const size_t digits = *at == '_' ? strspn(at + 1, DIGITS) : 0;
    return digits > 0 && strcmp(at + 1 + digits, "_") == 0;
}

static PathName unescape(const char *id)
{
    /* Where an underscore is escaped, a plain one stands for a space. */
    bool has_escape = false;
    for (const char *at = id; *at; at++) {
        has_escape = has_escape || escape_size(at) > 0;
    }
    Buffer name = {0};
    for (const char *at = id; *at && (at == id || !is_serial(at));) {
        const size_t size = escape_size(at);
        const utf8proc_int32_t code = size > 0 ? (utf8proc_int32_t)strtol(at + 2, NULL, 16) : 0;
        if (code > 0 && utf8proc_codepoint_valid(code)) {
            uint8_t bytes[4];
            buffer_add(&name, bytes, (size_t)utf8proc_encode_char(code, bytes));
            at += size;
        } else {
            buffer_add_u8(&name, *at == '_' && has_escape ? ' ' : (uint8_t)*at);
            at++;
        }
    }
    const PathName result = path_free_name(NULL, buffer_text(&name));
    buffer_free(&name);
    return result;
}

PathName svg_given_name(const XmlElement *element, bool is_raw)
{
    const char *const attributes[] = {"inkscape:label", SVG_MARK "path", "data-name", "serif:id"};
    for (size_t i = 0; i < COUNT_OF(attributes) - is_raw; i++) {
        const char *name = xml_attribute(element, attributes[i]);
        if (name && *name) {
            return path_free_name(NULL, name);
        }
    }
    if (is_made_up(element)) {
        return (PathName){""};
    }
    return is_raw ? path_free_name(NULL, element->id) : unescape(element->id);
}
