#include "tools/editors/shared/documents.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"
#include "tools/editors/shared/history.h"

static const char UTF8[] = "UTF-8";

Document *documents_add(Documents *documents, const char *path, Bytes text)
{
    Document *document = memory_new(1, sizeof *document);
    *document =
        (Document){folder_absolute(path), .encoding = UTF8, .revision = ++documents->revision};
    buffer_add(&document->text, text.data, text.size);
    documents->items = memory_reserve(documents->items, &documents->capacity, documents->count + 1,
                                      sizeof(Document *));
    return documents->current = documents->items[documents->count++] = document;
}

static void note_saved(Document *document)
{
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

/* Gives the file's text and returns its encoding, or NULL. `*converted` says which way it came. */
static const char *read_text(Documents *documents, const char *path, Buffer *text, bool *converted,
                             Error *error)
{
    Buffer content = {0};
    Conversion conversion = {0};
    const char *encoding = NULL;
    if (file_read(path, TEXT_SIZE_LIMIT, &content, error) &&
        documents->kind->take(path, buffer_bytes(&content), &conversion, error)) {
        *converted = conversion.text.size > 0;
        encoding =
            *converted ? UTF8 : text_to_utf8(&conversion.text, path, buffer_bytes(&content), error);
    }
    *text = conversion.text;
    /* Converting or decoding may have made it too large to be read again. */
    if (encoding && text->size > TEXT_SIZE_LIMIT) {
        error_write(error, "%s: it is too large to edit", path);
        encoding = NULL;
    }
    if (encoding) {
        buffer_print(&documents->warnings, "%s", buffer_text(&conversion.warnings));
    }
    buffer_free(&conversion.warnings);
    buffer_free(&content);
    return encoding;
}

Document *documents_open(Documents *documents, const char *path, Error *error)
{
    const FilePath absolute = folder_absolute(path);
    Document *document = find(documents, absolute.text);
    if (document && document->named) {
        return documents->current = document;
    }
    Buffer text = {0};
    bool converted = false;
    const char *encoding = read_text(documents, path, &text, &converted, error);
    document = NULL;
    if (encoding && converted) {
        const FilePath beside = suggest(documents, folder_without_extension(absolute.text).text);
        document = documents_add(documents, beside.text, buffer_bytes(&text));
    } else if (encoding) {
        document = documents_add(documents, path, buffer_bytes(&text));
        document->named = true;
        document->encoding = encoding;
        note_saved(document);
    }
    buffer_free(&text);
    return document;
}

bool documents_open_folder(Documents *documents, const char *folder, Error *error)
{
    const char *const extensions[] = {documents->kind->extension, NULL};
    Listing listing = {0};
    bool ok = folder_list(&listing, folder, extensions, error);
    Document *first = NULL;
    for (const ListingEntry *entry = listing.items; entry < listing.items + listing.count;
         entry++) {
        if (!entry->is_folder) {
            const FilePath path = file_path("%s/%s", folder, entry->name);
            Document *document = documents_open(documents, path.text, ok ? error : NULL);
            first = first ? first : document;
            ok = ok && document;
        }
    }
    free(listing.items);
    documents->current = first ? first : documents->current;
    return ok && (first || error_set(error, "%s: there is no %s file in this folder", folder,
                                     extensions[0]));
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
    Buffer content = {0};
    text_from_utf8(&content, buffer_bytes(&document->text), document->encoding);
    const bool saved = replace_file(absolute.text, buffer_bytes(&content), error);
    buffer_free(&content);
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
    return !same_text(&document->text, &document->saved);
}

bool document_is_stale(const Document *document)
{
    Buffer content = {0};
    Buffer text = {0};
    const bool stale = document->named &&
                       file_read(document->path.text, TEXT_SIZE_LIMIT, &content, NULL) &&
                       !(text_to_utf8(&text, "", buffer_bytes(&content), NULL) &&
                         same_text(&text, &document->saved));
    buffer_free(&content);
    buffer_free(&text);
    return stale;
}

bool documents_reload(Documents *documents, Document *document, Error *error)
{
    Buffer text = {0};
    bool converted = false;
    const char *encoding = read_text(documents, document->path.text, &text, &converted, error);
    if (encoding) {
        documents_end_step(documents);
        documents_edit(documents, document, buffer_bytes(&text));
        documents_end_step(documents);
        document->encoding = encoding;
        note_saved(document);
    }
    buffer_free(&text);
    return encoding != NULL;
}

const char *document_name(const Document *document)
{
    return strrchr(document->path.text, '/') + 1;
}
