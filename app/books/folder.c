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
