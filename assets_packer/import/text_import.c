#include "assets_packer/import/text_import.h"

#include "common/base/ini.h"
#include "common/base/text.h"
#include "common/formats/xml_tree.h"

/* Whether all that stands outside comments is UTF-8. It cuts `text` up. */
static bool check_outside_comments(Text *text, const char *path, TextSyntax syntax, Error *error)
{
    if (syntax == SYNTAX_XML) {
        xml_blank_comments(text->next);
    }
    for (char *line; (line = text_next_line(text));) {
        if (syntax == SYNTAX_INI) {
            ini_cut_comment(line);
        } else if (syntax == SYNTAX_LINES) {
            text_cut_comment(line, "//");
            text_cut_comment(line, "#");
        }
        if (!text_check(line, error)) {
            return error_wrap(error, "%s:%u", path, text->line);
        }
    }
    return true;
}

bool text_import(Buffer *out, const char *path, Bytes content, TextSyntax syntax,
                 const char *encoding, Error *error)
{
    Buffer utf8 = {0};
    Text text = {0};
    const bool ok = encoding_check_shared(path, content, encoding, error) &&
                    text_to_utf8(&utf8, path, content, encoding, error) &&
                    text_decode(&text, path, buffer_bytes(&utf8), error) &&
                    check_outside_comments(&text, path, syntax, error);
    if (ok) {
        /* Any that are left are in comments. The copy with its lines as typed is what is stored. */
        text_replace_bad_bytes(out, buffer_text(&utf8));
    }
    text_free(&text);
    buffer_free(&utf8);
    return ok;
}
