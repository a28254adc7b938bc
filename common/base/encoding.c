#include "common/base/encoding.h"

#include <iconv.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <utf8proc.h>

#include "common/base/file.h"
#include "common/base/memory.h"

#define REMEDIES "save the file as UTF-8, or give its encoding with --encoding"

/* No encoding of iconv's gives more bytes of UTF-8 than this for one byte of its own. */
enum { GROWTH_LIMIT = 4 };

static bool is_open(iconv_t converter)
{
    return (intptr_t)converter != -1;
}

bool encoding_is_known(const char *encoding, Error *error)
{
    /* To iconv an empty name is the locale's encoding, and "//IGNORE" asks it to drop bytes. */
    if (*encoding && !strchr(encoding, '/')) {
        iconv_t converter = iconv_open("UTF-8", encoding);
        if (is_open(converter)) {
            iconv_close(converter);
            return true;
        }
    }
    return error_set(error,
                     "'%.60s' is not an encoding such as GB18030, WINDOWS-1252 or UTF-16LE; "
                     "'iconv -l' lists them all",
                     encoding);
}

const char *encoding_of_bom(Bytes content)
{
    /* UTF-32LE comes first, because its mark begins with that of UTF-16LE. */
    static const struct {
        const char *encoding;
        const char *mark;
        size_t size;
    } marks[] = {{"UTF-32LE", "\xFF\xFE\0\0", 4},
                 {"UTF-32BE", "\0\0\xFE\xFF", 4},
                 {"UTF-16LE", "\xFF\xFE", 2},
                 {"UTF-16BE", "\xFE\xFF", 2},
                 {"UTF-8", TEXT_BOM, 3}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (content.size >= marks[i].size &&
            memcmp(content.data, marks[i].mark, marks[i].size) == 0) {
            return marks[i].encoding;
        }
    }
    return NULL;
}

/* After a failure `out` holds what came before the bad bytes, which tells their line. */
static bool convert(Buffer *out, Bytes content, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (!is_open(converter)) {
        return false;
    }
    size_t room = content.size * GROWTH_LIMIT;
    char *to = (char *)buffer_extend(out, room);
    char *from = (char *)content.data;
    size_t left = content.size;
    iconv(converter, &from, &left, &to, &room);
    /* Some encodings hold the last letter back, in case an accent follows it. */
    iconv(converter, NULL, NULL, &to, &room);
    iconv_close(converter);
    buffer_truncate(out, out->size - room);
    return left == 0;
}

bool text_to_utf8(Buffer *out, const char *name, Bytes content, const char *encoding, Error *error)
{
    if (content.size > TEXT_SIZE_LIMIT) {
        return error_set(error, "%s: larger than the limit of %d bytes", name, TEXT_SIZE_LIMIT);
    }
    /* The mark wins, since the program that saved the file knew its encoding. */
    const char *marked = encoding_of_bom(content);
    if (marked) {
        encoding = marked;
    } else if (!encoding) {
        encoding = "UTF-8";
    }
    bool whole = true;
    if (strcasecmp(encoding, "UTF-8") == 0) {
        buffer_add(out, content.data, content.size);
    } else {
        whole = convert(out, content, encoding);
    }
    /* A zero byte would end the text early and in silence. UTF-16 with no mark is full of them. */
    const char *text = buffer_text(out);
    const size_t size = strlen(text);
    if (whole && size == out->size) {
        return true;
    }
    error_write(error, "%s:%u: this is not text in %s; " REMEDIES, name,
                text_line_of(text, text + size), encoding);
    buffer_free(out);
    return false;
}

bool text_read_file(const char *path, const char *encoding, Buffer *out, Error *error)
{
    Buffer content = {0};
    const bool ok = file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
                    text_to_utf8(out, path, buffer_bytes(&content), encoding, error);
    buffer_free(&content);
    return ok;
}

bool encoding_check_shared(const char *name, Bytes content, const char *encoding, Error *error)
{
    if (!encoding || encoding_of_bom(content)) {
        return true;
    }
    Buffer as_utf8 = {0};
    Buffer as_given = {0};
    bool ok = true;
    if (text_to_utf8(&as_utf8, name, content, NULL, NULL) &&
        !text_find_bad_byte(buffer_text(&as_utf8))) {
        /* Whether or not this fails, the two readings part where `encoding` first matters. */
        convert(&as_given, content, encoding);
        const char *text = buffer_text(&as_utf8);
        const char *at = text;
        for (const char *given = buffer_text(&as_given); *at && *at == *given; given++) {
            at++;
        }
        ok = !*at || error_set(error,
                               "%s:%u: this is good UTF-8, and would read differently as %s; save "
                               "all the files as UTF-8, and leave out --encoding",
                               name, text_line_of(text, at), encoding);
    }
    buffer_free(&as_utf8);
    buffer_free(&as_given);
    return ok;
}

bool encoding_check_shared_file(const char *path, const char *encoding, Error *error)
{
    /* A pipe can be read only once, and that is left to its reader. */
    struct stat status;
    if (!encoding || stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    Buffer content = {0};
    const bool ok = !file_read(path, TEXT_SIZE_LIMIT, &content, NULL) ||
                    encoding_check_shared(path, buffer_bytes(&content), encoding, error);
    buffer_free(&content);
    return ok;
}

bool encoding_check_files(char *const *paths, size_t count, const char *encoding, Error *error)
{
    for (size_t i = 0; count > 1 && i < count; i++) {
        if (!encoding_check_shared_file(paths[i], encoding, error)) {
            return false;
        }
    }
    return true;
}

const char *text_find_bad_byte(const char *text)
{
    while (*text) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text, -1, &code);
        if (size < 0) {
            return text;
        }
        text += size;
    }
    return NULL;
}

bool text_check(const char *text, Error *error)
{
    const char *bad = text_find_bad_byte(text);
    return !bad || error_set(error, "the byte 0x%02X is not UTF-8; " REMEDIES, (uint8_t)*bad);
}

bool text_check_file(const char *name, const char *text, Error *error)
{
    return text_check(text, error) ||
           error_wrap(error, "%s:%u", name, text_line_of(text, text_find_bad_byte(text)));
}

void text_replace_bad_bytes(Buffer *out, const char *text)
{
    for (const char *bad; (bad = text_find_bad_byte(text)); text = bad + 1) {
        buffer_add(out, text, (size_t)(bad - text));
        buffer_print(out, "\uFFFD");
    }
    buffer_add(out, text, strlen(text));
}

unsigned text_line_of(const char *text, const char *place)
{
    unsigned line = 1;
    for (const char *at = text; at < place; at++) {
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    }
    return line;
}
