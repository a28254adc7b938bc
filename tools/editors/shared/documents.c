#include "tools/editors/shared/documents.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/folder.h"

Document *documents_add(Documents *documents, const char *path, Bytes text)
{
    Document *document = memory_new(1, sizeof *document);
    *document = (Document){folder_absolute(path), .revision = ++documents->revision};
    buffer_add(&document->text, text.data, text.size);
    documents->items = memory_reserve(documents->items, &documents->capacity, documents->count + 1,
                                      sizeof(Document *));
    return documents->current = documents->items[documents->count++] = document;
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
    document_note_saved(document);
    return document;
}

static Document *open_file(Documents *documents, const char *path, const char *encoding,
                           bool *not_utf8, Error *error)
{
    const FilePath absolute = folder_absolute(path);
    Document *document = find(documents, absolute.text);
    if (document && document->named) {
        return documents->current = document;
    }
    OpenedFile opened = {0};
    document = NULL;
    if (!document_read(documents->kind, path, encoding, &opened, &documents->warnings, error)) {
        *not_utf8 = opened.not_utf8;
    } else if (opened.converted) {
        /* A converted file becomes a new, unsaved document, so that a save cannot overwrite the
         * original. */
        const FilePath beside = suggest(documents, folder_without_extension(absolute.text).text);
        document = documents_add(documents, beside.text, buffer_bytes(&opened.text));
    } else {
        document = documents_add(documents, path, buffer_bytes(&opened.text));
        document->named = true;
        document_note_saved(document);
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
    /* The editor asks only where no encoding was given. A wrong one is an error. */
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

static bool open_in_folder(Documents *documents, const char *path, const char *encoding,
                           Error *error)
{
    return encoding_check_shared_file(path, encoding, error) &&
           documents_open_as(documents, path, encoding, error);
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
        /* One bad file keeps no other from opening, and the first error is the one to show. */
        ok = open_in_folder(documents, path.text, encoding, ok ? error : NULL) && ok;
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
    history_forget(&documents->history, document);
    size_t index = 0;
    while (documents->items[index] != document) {
        index++;
    }
    memmove(&documents->items[index], &documents->items[index + 1],
            (--documents->count - index) * sizeof(Document *));
    if (documents->current == document) {
        /* Its neighbour takes its place: the one before, if there is one. */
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
    free(documents->history.splices);
    buffer_free(&documents->warnings);
    buffer_free(&documents->undecoded);
    *documents = (Documents){.kind = documents->kind};
}

bool documents_save(Documents *documents, Document *document, const char *path, Error *error)
{
    const FilePath absolute = folder_absolute(path);
    const Document *other = find(documents, absolute.text);
    if (other && other != document && other->named) {
        return error_set(error, "%s: that file is open here; close it first", path);
    }
    const bool saved = document_write(document, absolute.text, error);
    if (saved) {
        document->path = absolute;
        document->named = true;
        document_note_saved(document);
        documents->revision++;
    }
    return saved;
}

bool documents_reload(Documents *documents, Document *document, Error *error)
{
    OpenedFile opened = {0};
    const bool ok = document_read(documents->kind, document->path.text, NULL, &opened,
                                  &documents->warnings, error);
    if (ok) {
        documents_end_step(documents);
        /* As an edit of its own, so that Undo brings back the text from before. */
        documents_edit(documents, document, buffer_bytes(&opened.text));
        documents_end_step(documents);
        document_note_saved(document);
    }
    buffer_free(&opened.text);
    return ok;
}

void documents_edit(Documents *documents, Document *document, Bytes text)
{
    history_edit(&documents->history, document, text, &documents->revision);
}

void documents_end_step(Documents *documents)
{
    documents->history.step_is_open = false;
}

void documents_cancel_step(Documents *documents)
{
    history_cancel_step(&documents->history, &documents->revision);
}

unsigned documents_undo(Documents *documents)
{
    return history_undo(&documents->history, &documents->current, &documents->revision);
}

unsigned documents_redo(Documents *documents)
{
    return history_redo(&documents->history, &documents->current, &documents->revision);
}
