#include "tools/editors/shared/documents.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/shared/history.h"

/* A file as the editor takes it. */
typedef struct Opened {
    Buffer text;
    bool converted; /* from another format */
    bool recoded;   /* from the encoding that the user gave */
    bool not_utf8;  /* which is why it could not be read */
} Opened;

Document *documents_add(Documents *documents, const char *path, Bytes text)
{
    Document *document = memory_new(1, sizeof *document);
    *document = (Document){folder_absolute(path), .revision = ++documents->revision};
    buffer_add(&document->text, text.data, text.size);
    documents->items = memory_reserve(documents->items, &documents->capacity, documents->count + 1,
                                      sizeof(Document *));
    return documents->current = documents->items[documents->count++] = document;
}

static void note_saved(Document *document)
{
    document->encoding[0] = '\0';
    buffer_truncate(&document->saved, 0);
    buffer_add(&document->saved, document->text.data, document->text.size);
}

static Document *find(const Documents *documents, const char *path)
{
    for (size_t i = 0; i < documents->count; i++) {
        if (strcmp(documents->items[i]->path.text, path) == 0) {
            return documents->items[i];
        }
    }
    return NULL;
}

/* STEM.ext, or STEM-2.ext and so on if there is such a file or document. */
static FilePath suggest(const Documents *documents, const char *stem)
{
    const char *extension = documents->kind->extension;
    FilePath path = folder_absolute(file_path("%s%s", stem, extension).text);
    for (unsigned n = 2; find(documents, path.text) || file_exists(path.text); n++) {
        path = folder_absolute(file_path("%s-%u%s", stem, n, extension).text);
    }
    return path;
}

Document *documents_new(Documents *documents)
{
    const FilePath folder = folder_of(documents->current ? documents->current->path.text : "./-");
    const FilePath path = suggest(documents, file_path("%s/untitled", folder.text).text);
    const char *blank = documents->kind->blank;
    Document *document =
        documents_add(documents, path.text, (Bytes){(const uint8_t *)blank, strlen(blank)});
    note_saved(document);
    return document;
}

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
static bool take_text(const DocumentKind *kind, const char *path, Opened *opened,
                      Conversion *conversion, Error *error)
{
    const bool taken = kind->take(path, buffer_bytes(&opened->text), conversion, error);
    if (taken && conversion->text.size > 0) {
        return true;
    }
    opened->not_utf8 = !text_check_file(path, buffer_text(&opened->text), taken ? error : NULL);
    return taken && !opened->not_utf8;
}

/* Whatever happens, free `opened->text`. */
static bool read_text(Documents *documents, const char *path, const char *encoding, Opened *opened,
                      Error *error)
{
    const DocumentKind *kind = documents->kind;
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
        buffer_print(&documents->warnings, "%s", buffer_text(&conversion.warnings));
    }
    buffer_free(&conversion.warnings);
    buffer_free(&content);
    return ok;
}

static Document *open_file(Documents *documents, const char *path, const char *encoding,
                           bool *not_utf8, Error *error)
{
    const FilePath absolute = folder_absolute(path);
    Document *document = find(documents, absolute.text);
    if (document && document->named) {
        return documents->current = document;
    }
    Opened opened = {0};
    document = NULL;
    if (!read_text(documents, path, encoding, &opened, error)) {
        *not_utf8 = opened.not_utf8;
    } else if (opened.converted) {
        const FilePath beside = suggest(documents, folder_without_extension(absolute.text).text);
        document = documents_add(documents, beside.text, buffer_bytes(&opened.text));
    } else {
        document = documents_add(documents, path, buffer_bytes(&opened.text));
        document->named = true;
        note_saved(document);
        text_copy(document->encoding, sizeof document->encoding, opened.recoded ? encoding : "");
    }
    buffer_free(&opened.text);
    return document;
}

Document *documents_open(Documents *documents, const char *path, Error *error)
{
    return open_file(documents, path, NULL, &(bool){false}, error);
}

bool documents_open_as(Documents *documents, const char *path, const char *encoding, Error *error)
{
    bool not_utf8 = false;
    if (open_file(documents, path, encoding, &not_utf8, error)) {
        return true;
    }
    if (!not_utf8 || encoding) {
        return false;
    }
    const FilePath absolute = folder_absolute(path);
    buffer_add(&documents->undecoded, absolute.text, strlen(absolute.text) + 1);
    return true;
}

bool documents_next_undecoded(Documents *documents, FilePath *path)
{
    Buffer *paths = &documents->undecoded;
    if (paths->size == 0) {
        return false;
    }
    *path = file_path("%s", buffer_text(paths));
    const size_t size = strlen(path->text) + 1;
    memmove(paths->data, paths->data + size, paths->size - size);
    buffer_truncate(paths, paths->size - size);
    return true;
}

bool documents_open_folder(Documents *documents, const char *folder, const char *encoding,
                           Error *error)
{
    const char *const extensions[] = {documents->kind->extension, NULL};
    Listing listing = {0};
    bool ok = folder_list(&listing, folder, extensions, error);
    Document *before = documents->current;
    Document *first = NULL;
    size_t file_count = 0;
    for (size_t i = 0; i < listing.count; i++) {
        if (listing.items[i].is_folder) {
            continue;
        }
        file_count++;
        const FilePath path = file_path("%s/%s", folder, listing.items[i].name);
        /* Cleared, so that afterwards it is this file's document or NULL. */
        documents->current = NULL;
        ok = documents_open_as(documents, path.text, encoding, ok ? error : NULL) && ok;
        if (!first) {
            first = documents->current;
        }
    }
    free(listing.items);
    documents->current = first ? first : before;
    return ok && (file_count > 0 || error_set(error, "%s: there is no %s file in this folder",
                                              folder, extensions[0]));
}

void documents_close(Documents *documents, Document *document)
{
    history_forget(documents, document);
    size_t index = 0;
    while (documents->items[index] != document) {
        index++;
    }
    memmove(&documents->items[index], &documents->items[index + 1],
            (--documents->count - index) * sizeof(Document *));
    if (documents->current == document) {
        documents->current = documents->count ? documents->items[index - (index > 0)] : NULL;
    }
    documents->revision++;
    buffer_free(&document->text);
    buffer_free(&document->saved);
    free(document);
}

void documents_free(Documents *documents)
{
    while (documents->count > 0) {
        documents_close(documents, documents->items[documents->count - 1]);
    }
    free(documents->items);
    free(documents->history);
    buffer_free(&documents->warnings);
    buffer_free(&documents->undecoded);
    *documents = (Documents){.kind = documents->kind};
}

/* file_save() puts a new file in the old one's place, whatever that one's permissions were. */
static bool replace_file(const char *path, Bytes content, Error *error)
{
    struct stat old;
    const bool exists = stat(path, &old) == 0 && S_ISREG(old.st_mode);
    if (exists && (!(old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(path, W_OK) != 0)) {
        return error_set(error, "%s: the file is read-only. Make it writable, or use Save as",
                         path);
    }
    const bool saved = file_save(path, content, error);
    if (saved && exists) {
        chmod(path, old.st_mode & ACCESSPERMS);
    }
    return saved;
}

bool documents_save(Documents *documents, Document *document, const char *path, Error *error)
{
    const FilePath absolute = folder_absolute(path);
    const Document *other = find(documents, absolute.text);
    if (other && other != document && other->named) {
        return error_set(error, "%s: that file is open here; close it first", path);
    }
    const bool saved = replace_file(absolute.text, buffer_bytes(&document->text), error);
    if (saved) {
        document->path = absolute;
        document->named = true;
        note_saved(document);
        documents->revision++;
    }
    return saved;
}

static bool same_text(const Buffer *a, const Buffer *b)
{
    return strcmp(buffer_text(a), buffer_text(b)) == 0;
}

bool document_is_unsaved(const Document *document)
{
    return document->encoding[0] || !same_text(&document->text, &document->saved);
}

bool document_is_stale(const Document *document)
{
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

bool documents_reload(Documents *documents, Document *document, Error *error)
{
    Opened opened = {0};
    const bool ok = read_text(documents, document->path.text, NULL, &opened, error);
    if (ok) {
        documents_end_step(documents);
        documents_edit(documents, document, buffer_bytes(&opened.text));
        documents_end_step(documents);
        note_saved(document);
    }
    buffer_free(&opened.text);
    return ok;
}

const char *document_name(const Document *document)
{
    return strrchr(document->path.text, '/') + 1;
}
