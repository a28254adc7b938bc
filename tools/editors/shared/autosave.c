#include "tools/editors/shared/autosave.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"
#include "tools/editors/shared/folder.h"

enum { SIZE_LIMIT = 256 << 20 };

static bool is_same(const Buffer *a, const Buffer *b)
{
    return a->size == b->size && memcmp(buffer_text(a), buffer_text(b), a->size) == 0;
}

bool autosave_finds_change(const Document *document)
{
    Buffer content = {0};
    Buffer text = {0};
    /* A file that is missing counts as empty. */
    file_read(document->path.text, SIZE_LIMIT, &content, NULL);
    const char *encoding = document->encoding[0] ? document->encoding : NULL;
    const bool same = is_same(&content, &document->saved) ||
                      (text_to_utf8(&text, "", buffer_bytes(&content), encoding, NULL) &&
                       is_same(&text, &document->saved));
    buffer_free(&content);
    buffer_free(&text);
    return !same;
}

FilePath autosave_backup_path(const char *path)
{
    FilePath backup = file_path("%s.bak", path);
    for (unsigned n = 2; file_exists(backup.text); n++) {
        backup = file_path("%s.%u.bak", path, n);
    }
    return backup;
}

static bool remove_file(const char *path, Error *error)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        return error_set(error, "%s: cannot remove it: %s", path, strerror(errno));
    }
    /* The folders that were made for it go too. One that holds anything cannot be removed. */
    FilePath folder = folder_of(path);
    while (rmdir(folder.text) == 0) {
        folder = folder_of(folder.text);
    }
    return true;
}

bool autosave(Documents *documents, Document *document, FilePath *kept, Error *error)
{
    const char *path = document->path.text;
    if (file_exists(path) && autosave_finds_change(document)) {
        const FilePath backup = autosave_backup_path(path);
        if (!file_move(path, backup.text, error)) {
            return false;
        }
        *kept = backup;
    }
    const bool ok = document->text.size == 0 ? remove_file(path, error)
                                             : file_make_folders(folder_of(path).text, error) &&
                                                   document_write(document, path, error);
    if (ok) {
        document->named = true;
        document_note_saved(document);
        documents->revision++;
    }
    return ok;
}
