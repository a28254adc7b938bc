#include "assets_packer/format/text_asset.h"

#include <string.h>
#include <strings.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "paths/lib/svg_first_release.h"

static const char PATH_FOLDER[] = "paths/";

TextSyntax text_asset_syntax(const char *name)
{
    static const char LEVEL_FOLDER[] = "data/levels/";
    static const struct {
        const char *extension;
        TextSyntax syntax;
    } types[] = {{".ini", SYNTAX_INI},   {".fx", SYNTAX_INI},       {".path", SYNTAX_LINES},
                 {".txt", SYNTAX_LINES}, {".course", SYNTAX_LINES}, {".json", SYNTAX_JSON},
                 {".svg", SYNTAX_XML}};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++) {
        if (text_is(extension, types[i].extension)) {
            return types[i].syntax;
        }
    }
    /* The games read whatever lies in these two folders, under any name. */
    if (strncmp(name, PATH_FOLDER, strlen(PATH_FOLDER)) == 0) {
        return SYNTAX_LINES;
    }
    return strncmp(name, LEVEL_FOLDER, strlen(LEVEL_FOLDER)) == 0 ? SYNTAX_JSON : SYNTAX_NONE;
}

/* Release 0.1.0 took text of which over an eighth was zeros for UTF-16. NULL for any other. */
static const char *unmarked_utf16(Bytes stored)
{
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < stored.size; i++) {
        zeros[i % 2] += stored.data[i] == 0;
    }
    if (zeros[0] + zeros[1] <= stored.size / 8) {
        return NULL;
    }
    /* The zeros are the high bytes of ASCII letters. */
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

static bool decode_as(Buffer *out, Bytes stored, const char *encoding)
{
    if (text_to_utf8(out, "", stored, encoding, NULL) && !text_find_bad_byte(buffer_text(out))) {
        return true;
    }
    buffer_free(out);
    return false;
}

/* A signed pack cannot be saved again, so this order is part of version 1's format for good. */
static bool decode_as_version_1(Buffer *out, Bytes stored)
{
    const char *utf16 = unmarked_utf16(stored);
    if (utf16) {
        return decode_as(out, stored, utf16);
    }
    return decode_as(out, stored, "UTF-8") || decode_as(out, stored, "GB18030") ||
           decode_as(out, stored, "WINDOWS-1252");
}

/* A game's data may name any asset as an effect, so one is also known by its heading. */
static bool is_effect(const Buffer *text)
{
    const char *start = buffer_text(text);
    if (strlen(start) != text->size) {
        return false;
    }
    for (const char *at = start; (at = strchr(at, '[')); at++) {
        if (strncasecmp(at + 1 + strspn(at + 1, " "), "emitter", strlen("emitter")) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_markup_text(const char *text)
{
    text += strncmp(text, TEXT_BOM, strlen(TEXT_BOM)) == 0 ? strlen(TEXT_BOM) : 0;
    return text[strspn(text, " \t\r\n")] == '<';
}

bool text_asset_migrate(Buffer *out, const char *name, Bytes stored)
{
    const TextSyntax syntax = text_asset_syntax(name);
    Buffer decoded = {0};
    if (stored.size > TEXT_SIZE_LIMIT || !decode_as_version_1(&decoded, stored)) {
        return false;
    }
    /* Version 1 read every full-width sign as ASCII, even in a name. In XML it fell back to the
     * text as typed where that would have made markup of a caption. */
    for (const char *at = buffer_text(&decoded); *at;) {
        const char *start = at;
        const uint32_t sign = text_next_sign(&at);
        const bool is_markup = syntax == SYNTAX_XML && (sign == '<' || sign == '&');
        if (sign < 0x80 && at - start > 1 && !is_markup) {
            buffer_add_u8(out, (uint8_t)sign);
        } else {
            buffer_add(out, start, (size_t)(at - start));
        }
    }
    buffer_free(&decoded);
    if (syntax == SYNTAX_NONE && !is_effect(out)) {
        buffer_free(out);
        return false;
    }
    if (strncmp(name, PATH_FOLDER, strlen(PATH_FOLDER)) == 0 && is_markup_text(buffer_text(out))) {
        buffer_print(out, "%s\n", SVG_OF_FIRST_RELEASE);
    }
    return true;
}
