#include "tools/editors/studio/workspace.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/source.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "tools/editors/shared/autosave.h"
#include "tools/editors/shared/folder.h"

/* A mistake must not keep a file from being opened, since this is where it is mended. */
static bool take_anything(const char *name, Bytes content, Conversion *out, Error *error)
{
    (void)name, (void)content, (void)out, (void)error;
    return true;
}

static const DocumentKind ANY_FILE = {"", .blank = "", .take = take_anything};

/* A copy with no name is of a file that is missing, or has been saved since and must stay. */
static bool place_restored(Workspace *workspace, Error *error)
{
    Documents *documents = &workspace->documents;
    for (size_t i = documents->count; i-- > 0;) {
        Document *document = documents->items[i];
        if (document->named) {
            continue;
        }
        if (file_exists(document->path.text)) {
            document->path = autosave_backup_path(document->path.text);
            error_write(&workspace->news, "Work that could not be saved last time is now in %s",
                        document->path.text);
        }
        if (!autosave(documents, document, &(FilePath){0}, error)) {
            return false;
        }
    }
    return true;
}

bool workspace_open(Workspace *workspace, const char *folder, const char *state_folder,
                    Error *error)
{
    *workspace =
        (Workspace){folder_absolute(folder), .documents.kind = &ANY_FILE, .recovery.lock = -1};
    if (!recovery_open(&workspace->recovery, state_folder, error)) {
        return false;
    }
    if (!recovery_is_offered(&workspace->recovery)) {
        return true;
    }
    error_write(&workspace->news, "Work that could not be saved last time has been restored");
    return recovery_restore(&workspace->recovery, &workspace->documents, error) &&
           place_restored(workspace, error);
}

void workspace_close(Workspace *workspace)
{
    recovery_close(&workspace->recovery, !workspace_save(workspace, NULL));
    documents_free(&workspace->documents);
}

FilePath workspace_path(const Workspace *workspace, const char *name)
{
    FilePath path = workspace->folder;
    while (*name) {
        const size_t size = strcspn(name, "/");
        path = folder_find(file_path("%s/%.*s", path.text, (int)size, name).text);
        name += size + (name[size] == '/');
    }
    return path;
}

const char *workspace_name(const Workspace *workspace, const char *path)
{
    const size_t size = strlen(workspace->folder.text);
    return strncmp(path, workspace->folder.text, size) == 0 && path[size] == '/' ? path + size + 1
                                                                                 : NULL;
}

bool workspace_is_text(const char *name)
{
    static const char *const EXTENSIONS[] = {".ini", ".txt", ".path", ".fx", ".course", ".json"};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (folder_has_extension(name, EXTENSIONS[i])) {
            return true;
        }
    }
    return false;
}

/* Into the empty `content`, which stays so if there is no such file. */
static bool read_content(const char *path, Buffer *content, Error *error)
{
    if (!file_exists(path)) {
        return true;
    }
    if (!workspace_is_text(path)) {
        return file_read(path, SOURCE_FILE_LIMIT, content, error);
    }
    OpenedFile opened = {0};
    Buffer no_warnings = {0};
    const bool ok = document_read(&ANY_FILE, path, NULL, &opened, &no_warnings, error);
    *content = opened.text;
    buffer_free(&no_warnings);
    return ok;
}

Document *workspace_document(Workspace *workspace, const char *name, Error *error)
{
    Documents *documents = &workspace->documents;
    const FilePath path = workspace_path(workspace, name);
    const FilePath real = folder_absolute(path.text);
    for (size_t i = 0; i < documents->count; i++) {
        if (strcmp(documents->items[i]->path.text, real.text) == 0) {
            return documents->items[i];
        }
    }
    Buffer content = {0};
    Document *document = NULL;
    if (read_content(path.text, &content, error)) {
        document = documents_add(documents, path.text, buffer_bytes(&content));
        document->named = true;
        document_note_saved(document);
    }
    buffer_free(&content);
    return document;
}

bool workspace_can_read(const Document *document, Error *error)
{
    Buffer content = {0};
    const bool ok = read_content(document->path.text, &content, error);
    buffer_free(&content);
    return ok;
}

void workspace_edit(Workspace *workspace, Document *document, Bytes content)
{
    documents_edit(&workspace->documents, document, content);
}

/* Pictures and sounds are too large to watch, so one is read again before it is replaced. Its
 * earlier edits were to other bytes, and can no longer be undone. */
static bool catch_up(Workspace *workspace, Document *document, Error *error)
{
    if (document_is_unsaved(document) || !autosave_finds_change(document)) {
        return true;
    }
    Buffer content = {0};
    if (!read_content(document->path.text, &content, error)) {
        buffer_free(&content);
        return false;
    }
    History *history = &workspace->documents.history;
    const bool step_is_open = history->step_is_open;
    history_forget(history, document);
    history->step_is_open = step_is_open;
    buffer_free(&document->text);
    document->text = content;
    document_note_saved(document);
    return true;
}

bool workspace_put(Workspace *workspace, const char *name, Bytes content, Error *error)
{
    Document *document = workspace_document(workspace, name, error);
    if (document && !workspace_is_text(name) && !catch_up(workspace, document, error)) {
        return false;
    }
    if (document) {
        workspace_edit(workspace, document, content);
    }
    return document != NULL;
}

bool workspace_is_unsaved(const Workspace *workspace)
{
    for (size_t i = 0; i < workspace->documents.count; i++) {
        if (workspace->documents.items[i]->revision > workspace->saved_revision) {
            return true;
        }
    }
    return false;
}

bool workspace_is_there(const Workspace *workspace, Error *error)
{
    return folder_exists(workspace->folder.text) ||
           error_set(error, "%s has been moved or unplugged. Put it back to save them.",
                     workspace->folder.text);
}

bool workspace_save(Workspace *workspace, Error *error)
{
    Documents *documents = &workspace->documents;
    FilePath kept = {""};
    bool ok = true;
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        if (document->revision > workspace->saved_revision && document_is_unsaved(document)) {
            ok = workspace_is_there(workspace, error) &&
                 autosave(documents, document, &kept, ok ? error : NULL) && ok;
        }
    }
    if (kept.text[0]) {
        error_write(&workspace->news, "Another program saved that file too. Its version is in %s",
                    kept.text);
    }
    if (workspace->recovery.lock >= 0) {
        recovery_keep(&workspace->recovery, documents, NULL);
    }
    workspace->saved_revision = ok ? documents->revision : workspace->saved_revision;
    return ok;
}

void workspace_follow_disk(Workspace *workspace)
{
    Documents *documents = &workspace->documents;
    if (!workspace_is_there(workspace, NULL)) {
        return;
    }
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        Buffer content = {0};
        if (workspace_is_text(document->path.text) && !document_is_unsaved(document) &&
            autosave_finds_change(document) && read_content(document->path.text, &content, NULL)) {
            /* As a step of its own, so that Undo brings back the text from before. */
            documents_end_step(documents);
            documents_edit(documents, document, buffer_bytes(&content));
            documents_end_step(documents);
            document_note_saved(document);
        }
        buffer_free(&content);
    }
}
