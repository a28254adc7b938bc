#include "app/books/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

FilePath data_folder(const char *given)
{
    return given ? file_path("%s", given) : file_state("reefcade");
}

int data_folder_lock(const char *folder, Error *error)
{
    if (!file_make_folders(folder, error)) {
        return -1;
    }
    /* The folder itself is locked: that needs no room on the disk, and leaves nothing stale. */
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        error_write(error, "%s: cannot open: %s", folder, strerror(errno));
    } else if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        error_write(error, "%s: a cabinet is already running on this data directory", folder);
        close(lock);
        lock = -1;
    }
    return lock;
}

void folder_fail(Database *database, const char *path, const char *action)
{
    if (database_ok(database)) {
        database->trouble = TROUBLE_UNREADABLE;
        error_write(&database->error, "%s: cannot %s: %s", path, action, strerror(errno));
    }
}

bool folder_has(Database *database, const char *path)
{
    const bool found = access(path, F_OK) == 0;
    if (!found && errno != ENOENT && errno != ENOTDIR) {
        folder_fail(database, path, "look for it");
    }
    return found;
}

bool folder_read(Database *database, const char *path, Buffer *content)
{
    if (!database_ok(database) || !folder_has(database, path)) {
        return false;
    }
    if (!file_read(path, SIZE_MAX, content, &database->error)) {
        database->trouble = TROUBLE_UNREADABLE;
    }
    return database_ok(database);
}

void folder_move(Database *database, const char *from, const char *to)
{
    if (database_ok(database) && folder_has(database, from) &&
        !file_move(from, to, &database->error)) {
        database->trouble = TROUBLE_ACCESS;
    }
}

void folder_overwrite(const char *path, Bytes content)
{
    const int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        return;
    }
    /* It is cut to size only afterwards, so that it is never empty. */
    if (write(file, content.data, content.size) == (ssize_t)content.size &&
        lseek(file, 0, SEEK_END) > (off_t)content.size) {
        (void)!ftruncate(file, (off_t)content.size);
    }
    close(file);
}
