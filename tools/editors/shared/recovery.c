#include "tools/editors/shared/recovery.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tools/editors/shared/folder.h"

enum { VERSION = 1, SIZE_LIMIT = 256 << 20 };

static const char MAGIC[] = "REEFKEEP";

static FilePath copy_in(const char *folder)
{
    return file_path("%s/unsaved", folder);
}

/* A descriptor that holds the lock, or -1. */
static int lock_folder(const char *folder)
{
    const int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

bool recovery_open(Recovery *recovery, const char *home, Error *error)
{
    *recovery = (Recovery){file_path("%s", home), file_path("%s/XXXXXX", home), -1};
    if (!file_make_folders(home, error)) {
        return false;
    }
    recovery->lock = mkdtemp(recovery->folder.text) ? lock_folder(recovery->folder.text) : -1;
    return recovery->lock >= 0 ||
           error_set(error, "%s: cannot make a folder there: %s", home, strerror(errno));
}

void recovery_close(Recovery *recovery, bool keep)
{
    if (recovery->lock < 0) {
        return;
    }
    /* The folder stays only if it holds work for the next start to offer. */
    if (!keep || !file_exists(copy_in(recovery->folder.text).text)) {
        file_remove_folder(recovery->folder.text);
    }
    close(recovery->lock);
    recovery->lock = -1;
}

static void add_counted(Buffer *out, const char *text, size_t size)
{
    buffer_add_u32(out, (uint32_t)size);
    buffer_add(out, text, size);
}

bool recovery_keep(const Recovery *recovery, const Documents *documents, Error *error)
{
    Buffer out = {0};
    buffer_add(&out, MAGIC, strlen(MAGIC));
    buffer_add_u8(&out, VERSION);
    const size_t empty = out.size;
    for (size_t i = 0; i < documents->count; i++) {
        const Document *document = documents->items[i];
        if (document_is_unsaved(document)) {
            buffer_add_u8(&out, document->named);
            add_counted(&out, document->path.text, strlen(document->path.text));
            add_counted(&out, buffer_text(&document->text), document->text.size);
        }
    }
    const FilePath path = copy_in(recovery->folder.text);
    /* With nothing unsaved there is no copy, so none is offered after a crash. */
    if (out.size == empty) {
        unlink(path.text);
    }
    const bool ok = out.size == empty || file_save(path.text, buffer_bytes(&out), error);
    buffer_free(&out);
    return ok;
}

static bool is_newer(const char *path, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 &&
           (a.st_mtim.tv_sec != b.st_mtim.tv_sec ? a.st_mtim.tv_sec > b.st_mtim.tv_sec
                                                 : a.st_mtim.tv_nsec > b.st_mtim.tv_nsec);
}

static bool restore_document(ByteReader *reader, const char *copy, Documents *documents,
                             Error *error)
{
    const bool named = bytes_get_u8(reader);
    const Bytes name = bytes_take(reader, bytes_get_u32(reader));
    const Bytes text = bytes_take(reader, bytes_get_u32(reader));
    if (reader->failed || name.size == 0) {
        return error_set(error, "it is cut short");
    }
    const FilePath path = file_path("%.*s", (int)name.size, (const char *)name.data);
    if (!document_check(documents->kind, path.text, text, error)) {
        return false;
    }
    /* A file that was saved after the copy holds work too, which the next save must not replace. */
    Document *document =
        named && !is_newer(path.text, copy) ? documents_open(documents, path.text, NULL) : NULL;
    if (document && !document_is_unsaved(document)) {
        documents_edit(documents, document, text);
    } else {
        documents_add(documents, path.text, text);
    }
    return true;
}

static bool restore_copy(const char *path, Documents *documents, Error *error)
{
    Buffer content = {0};
    if (!file_read(path, SIZE_LIMIT, &content, error)) {
        return false;
    }
    ByteReader reader = bytes_reader(buffer_bytes(&content));
    const Bytes magic = bytes_take(&reader, strlen(MAGIC));
    bool ok = (!reader.failed && memcmp(magic.data, MAGIC, magic.size) == 0 &&
               bytes_get_u8(&reader) == VERSION) ||
              error_set(error, "it is not a copy of unsaved work that this program reads");
    while (ok && reader.at < reader.size) {
        ok = restore_document(&reader, path, documents, error);
    }
    documents_end_step(documents);
    buffer_free(&content);
    return ok || error_wrap(error, "%s", path);
}

typedef struct RecoveryScan {
    Documents *documents; /* to restore into, or NULL */
    bool discarding;
    unsigned found;
    Error *error;
} RecoveryScan;

static bool visit_abandoned(const Recovery *recovery, RecoveryScan *visit)
{
    Listing listing = {0};
    folder_list(&listing, recovery->home.text, (const char *const[]){NULL}, NULL);
    bool ok = true;
    for (size_t i = 0; i < listing.count; i++) {
        const FilePath folder = file_path("%s/%s", recovery->home.text, listing.items[i].name);
        const FilePath copy = copy_in(folder.text);
        /* A running editor holds its folder's lock, so one that can be locked was abandoned. */
        const int lock = file_exists(copy.text) ? lock_folder(folder.text) : -1;
        if (lock < 0) {
            continue;
        }
        visit->found++;
        /* The old copy goes only once its work is safe in this editor's own. */
        const bool restored = visit->documents &&
                              restore_copy(copy.text, visit->documents, visit->error) &&
                              recovery_keep(recovery, visit->documents, visit->error);
        if (restored || visit->discarding) {
            file_remove_folder(folder.text);
        }
        ok = ok && restored;
        close(lock);
    }
    free(listing.items);
    return ok;
}

bool recovery_is_offered(const Recovery *recovery)
{
    RecoveryScan visit = {0};
    visit_abandoned(recovery, &visit);
    return visit.found > 0;
}

bool recovery_restore(const Recovery *recovery, Documents *documents, Error *error)
{
    return visit_abandoned(recovery, &(RecoveryScan){.documents = documents, .error = error});
}

void recovery_discard(const Recovery *recovery)
{
    visit_abandoned(recovery, &(RecoveryScan){.discarding = true});
}
