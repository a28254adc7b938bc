#include "tools/editors/shared/document.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"

bool document_check(const DocumentKind *kind, const char *name, Bytes text, Error *error)
{
    Conversion conversion = {0};
    const bool ok = kind->take(name, text, &conversion, error);
    buffer_free(&conversion.text);
    buffer_free(&conversion.warnings);
    return ok;
}

/* Checks the text, or converts it. Only text that is converted may hold other bytes in its
 * comments: a document is saved with its comments, so those must be decoded too. */
static bool take_text(const DocumentKind *kind, const char *path, OpenedFile *opened,
                      Conversion *conversion, Error *error)
{
    const bool taken = kind->take(path, buffer_bytes(&opened->text), conversion, error);
    if (taken && conversion->text.size > 0) {
        return true;
    }
    opened->not_utf8 = !text_check_file(path, buffer_text(&opened->text), taken ? error : NULL);
    return taken && !opened->not_utf8;
}

bool document_read(const DocumentKind *kind, const char *path, const char *encoding,
                   OpenedFile *opened, Buffer *warnings, Error *error)
{
    Buffer content = {0};
    if (!file_read(path, TEXT_SIZE_LIMIT, &content, error)) {
        return false;
    }
    const Bytes bytes = buffer_bytes(&content);
    Conversion conversion = {0};
    bool ok = false;
    if (kind->is_binary && kind->is_binary(bytes)) {
        ok = kind->take(path, bytes, &conversion, error);
    } else if (text_to_utf8(&opened->text, path, bytes, encoding, error)) {
        /* ASCII reads the same in most encodings, and then there is nothing to save. */
        opened->recoded =
            encoding && strcmp(buffer_text(&opened->text), buffer_text(&content)) != 0;
        ok = take_text(kind, path, opened, &conversion, error);
    } else {
        opened->not_utf8 = true;
    }
    /* A byte-order mark has the last word, so there would be no use in asking. */
    opened->not_utf8 &= !encoding_of_bom(bytes);
    opened->converted = conversion.text.size > 0;
    if (opened->converted) {
        buffer_free(&opened->text);
        opened->text = conversion.text;
    }
    /* Converting or decoding may have made it too large to be read again. */
    if (ok && opened->text.size > TEXT_SIZE_LIMIT) {
        ok = error_set(error, "%s: it is too large to edit", path);
    }
    if (ok) {
        buffer_print(warnings, "%s", buffer_text(&conversion.warnings));
    }
    buffer_free(&conversion.warnings);
    buffer_free(&content);
    return ok;
}

/* file_save() puts a new file in the old one's place, whatever that one's permissions were. */
bool document_write(const Document *document, const char *path, Error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0 && S_ISREG(old.st_mode);
    /* The mode is looked at too, since access() lets root write anything. */
    if (exists && (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0)) {
        return error_set(error, "%s: the file is read-only. Make it writable, or use Save as",
                         path);
    }
    const bool saved = file_save(path, buffer_bytes(&document->text), error);
    if (saved && exists) {
        chmod(path, old.st_mode & ACCESSPERMS);
    }
    return saved;
}

void document_note_saved(Document *document)
{
    document->encoding[0] = '\0';
    buffer_truncate(&document->saved, 0);
    buffer_add(&document->saved, document->text.data, document->text.size);
}

static bool same_text(const Buffer *a, const Buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}

bool document_is_unsaved(const Document *document)
{
    return document->encoding[0] || !same_text(&document->text, &document->saved);
}

bool document_is_stale(const Document *document)
{
    /* Until it is saved, the file on disk is still in the encoding that the user gave. */
    const char *encoding = document->encoding[0] ? document->encoding : NULL;
    Buffer content = {0};
    Buffer text = {0};
    const bool stale = document->named &&
                       file_read(document->path.text, TEXT_SIZE_LIMIT, &content, NULL) &&
                       !(text_to_utf8(&text, "", buffer_bytes(&content), encoding, NULL) &&
                         same_text(&text, &document->saved));
    buffer_free(&content);
    buffer_free(&text);
    return stale;
}

const char *document_name(const Document *document)
{
    return strrchr(document->path.text, '/') + 1;
}
