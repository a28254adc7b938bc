#include "tools/editors/studio/hosted_editor.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "common/base/text.h"
#include "tools/editors/shared/autosave.h"
#include "tools/editors/shared/editor_pass.h"

enum { RETRY_MS = 2000, COMPANION_LIMIT = 64 << 20 };

void hosted_begin(HostedEditor *hosted, Studio *studio, const EditorType *type, void *own,
                  const char *folder)
{
    if (!hosted->folder) {
        hosted->folder = folder;
        editor_begin(&hosted->editor, type, own, &(EditorOptions){0},
                     file_path("%s/%s", studio->state_folder.text, folder).text, NULL);
        hosted->editor.is_hosted = true;
    }
}

void hosted_end(HostedEditor *hosted)
{
    if (hosted->folder) {
        /* So that whatever could not be saved is kept for the next start. */
        hosted->editor.finished = false;
        editor_end(&hosted->editor);
    }
}

static Document *find(const Documents *documents, const char *path)
{
    for (size_t i = 0; i < documents->count; i++) {
        if (text_is(documents->items[i]->path.text, path)) {
            return documents->items[i];
        }
    }
    return NULL;
}

static void open_asset(Documents *documents, const char *path, Bytes text)
{
    if (file_exists(path)) {
        /* One that has a mistake is on the list of those. */
        documents_open(documents, path, NULL);
        return;
    }
    Document *document = documents_add(documents, path, text);
    document->named = true;
    document_note_saved(document);
}

/* Whether it stands for a file that is no longer there, or for another version of the base's. */
static bool is_outdated(Studio *studio, const Document *document)
{
    const char *name = workspace_name(&studio->workspace, document->path.text);
    const char *within = name ? strchr(name, '/') : NULL;
    if (!within || !document->named || document_is_unsaved(document) ||
        file_exists(document->path.text)) {
        return false;
    }
    const Assets *group = studio_group(studio, file_path("%.*s", (int)(within - name), name).text);
    const Bytes *text = group ? assets_data(group, within + 1) : NULL;
    return !text || text->size != document->text.size ||
           memcmp(text->data, buffer_text(&document->text), text->size) != 0;
}

/* The project's own come first. */
static void open_files_of(HostedEditor *hosted, Studio *studio, const char *game, bool own)
{
    Documents *documents = &hosted->editor.documents;
    const Assets *group = studio_group(studio, game);
    for (size_t i = 0; group && i < assets_count(group); i++) {
        const Asset *asset = assets_at(group, i);
        if (asset->kind != ASSET_DATA ||
            !folder_has_extension(asset->name, documents->kind->extension)) {
            continue;
        }
        const FilePath path = folder_absolute(
            workspace_path(&studio->workspace, file_path("%s/%s", game, asset->name).text).text);
        if (file_exists(path.text) == own && !find(documents, path.text)) {
            open_asset(documents, path.text, asset->data);
        }
    }
}

static void list_files(HostedEditor *hosted, Studio *studio)
{
    if (hosted->listed == studio->pack.revision) {
        return;
    }
    hosted->listed = studio->pack.revision;
    hosted->editor.looked_at = 0;
    Documents *documents = &hosted->editor.documents;
    const FilePath current = documents->current ? documents->current->path : (FilePath){""};
    for (size_t i = documents->count; i-- > 0;) {
        if (is_outdated(studio, documents->items[i])) {
            documents_close(documents, documents->items[i]);
        }
    }
    for (size_t i = 0; i < 2 * games_count(); i++) {
        open_files_of(hosted, studio, games_at(i % games_count())->name, i < games_count());
    }
    documents->current = find(documents, current.text);
    if (!documents->current && documents->count > 0) {
        documents->current = documents->items[0];
    }
}

void hosted_go_to(HostedEditor *hosted, Studio *studio, const char *name)
{
    list_files(hosted, studio);
    Documents *documents = &hosted->editor.documents;
    Document *document =
        find(documents, folder_absolute(workspace_path(&studio->workspace, name).text).text);
    documents->current = document ? document : documents->current;
}

void hosted_show(HostedEditor *hosted, Studio *studio, Rect area)
{
    Editor *editor = &hosted->editor;
    /* The press on the page's tab is still held in the first pass, which must have its files. */
    if ((!studio->ui->held || hosted->listed == 0) && editor->prompt == PROMPT_NONE &&
        workspace_is_there(&studio->workspace, NULL)) {
        list_files(hosted, studio);
    }
    editor_pass_within(editor, studio->ui, area);
    studio->finished |= editor->finished;
    studio->wants_trial |= editor->wants_game;
    editor->wants_game = false;
}

/* Such as the picture of an effect's particles. One that the project has already stays. */
static void bring_companions(Studio *studio, const DocumentKind *kind, const Document *document,
                             const char *home)
{
    Buffer names = {0};
    if (kind->list_companions) {
        kind->list_companions(buffer_bytes(&document->text), &names);
    }
    for (char *rest = (char *)names.data; rest && *rest;) {
        const char *name = strsep(&rest, "\n");
        const FilePath from =
            folder_find(file_path("%s/%s", folder_of(document->path.text).text, name).text);
        const FilePath to = file_path("%s/%s", home, name);
        Buffer content = {0};
        if (!file_exists(workspace_path(&studio->workspace, to.text).text) &&
            file_read(from.text, COMPANION_LIMIT, &content, NULL)) {
            workspace_put(&studio->workspace, to.text, buffer_bytes(&content), NULL);
        }
        buffer_free(&content);
    }
    buffer_free(&names);
}

static bool is_linked(const HostedEditor *hosted, const Studio *studio, const Document *document)
{
    bool found = false;
    for (size_t i = 0; !found && i < games_count(); i++) {
        const FilePath name =
            file_path("%s/%s/%s", games_at(i)->name, hosted->folder, document_name(document));
        found = strcmp(folder_absolute(workspace_path(&studio->workspace, name.text).text).text,
                       document->path.text) == 0;
    }
    return found;
}

/* Gives it a place in the project that no other file has. */
static void adopt(HostedEditor *hosted, Studio *studio, Document *document, const char *game)
{
    const Documents *documents = &hosted->editor.documents;
    const FilePath home = file_path("%s/%s", game, hosted->folder);
    const FilePath stem = folder_without_extension(document_name(document));
    const FilePath folder = workspace_path(&studio->workspace, home.text);
    FilePath path = file_path("%s/%s%s", folder.text, stem.text, documents->kind->extension);
    for (unsigned n = 2; file_exists(path.text) || find(documents, path.text); n++) {
        path = file_path("%s/%s-%u%s", folder.text, stem.text, n, documents->kind->extension);
    }
    bring_companions(studio, documents->kind, document, home.text);
    document->path = path;
    document->named = false;
    buffer_truncate(&document->saved, 0);
    ui_tell(studio->ui, "It is now the project's %s/%s", home.text, document_name(document));
}

void hosted_save(HostedEditor *hosted, Studio *studio, const char *game)
{
    Ui *ui = studio->ui;
    Documents *documents = &hosted->editor.documents;
    if (ui->held || (hosted->failed_at && ui->now - hosted->failed_at < MILLISECONDS(RETRY_MS))) {
        return;
    }
    for (size_t i = 0; i < documents->count; i++) {
        Document *document = documents->items[i];
        /* A file may be a link that leads out of the folder, and is then the project's already. */
        const bool is_outside = !workspace_name(&studio->workspace, document->path.text) &&
                                !is_linked(hosted, studio, document);
        if (is_outside && (document->named || document_is_unsaved(document))) {
            adopt(hosted, studio, document, game);
        }
        FilePath kept = {""};
        Error error;
        if (document_is_unsaved(document) && !(workspace_is_there(&studio->workspace, &error) &&
                                               autosave(documents, document, &kept, &error))) {
            hosted->failed_at = ui->now;
            ui_warn(ui, "Not saved yet; your changes are kept. %s", error.text);
        } else if (kept.text[0]) {
            ui_warn(ui, "Another program saved that file too. Its version is in %s", kept.text);
        }
    }
}
