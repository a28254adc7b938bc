#include "app/books/read_watch.h"

#include <errno.h>
#include <pthread.h>
#include <sqlite3.h>

/* It follows the real VFS's own file, so that all other methods can be used as they are. */
typedef struct WatchedFile {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
} WatchedFile;

/* SQLite's VFSs belong to the whole process, so this state cannot be passed. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static sqlite3_vfs *real_vfs;
static sqlite3_vfs watching_vfs;

/* SQLite reads on the thread that calls it. */
static _Thread_local int first_failure;

static WatchedFile *watched(sqlite3_file *file)
{
    return (WatchedFile *)((char *)file + real_vfs->szOsFile);
}

static int watched_read(sqlite3_file *file, void *data, int size, sqlite3_int64 offset)
{
    const sqlite3_io_methods *real = watched(file)->real;
    const int result = real->xRead(file, data, size, offset);
    /* A short read is no failure of the disk: the file ends there. */
    if (result != SQLITE_OK && result != SQLITE_IOERR_SHORT_READ && first_failure == 0) {
        int cause = 0;
        real->xFileControl(file, SQLITE_FCNTL_LAST_ERRNO, &cause);
        first_failure = cause != 0 ? cause : EIO;
    }
    return result;
}

static int watched_open(sqlite3_vfs *vfs, const char *path, sqlite3_file *file, int flags, int *out)
{
    (void)vfs;
    const int result = real_vfs->xOpen(real_vfs, path, file, flags, out);
    if (result == SQLITE_OK) {
        *watched(file) = (WatchedFile){*file->pMethods, file->pMethods};
        watched(file)->methods.xRead = watched_read;
        file->pMethods = &watched(file)->methods;
    }
    return result;
}

const char *read_watch_vfs(void)
{
    pthread_mutex_lock(&lock);
    if (!real_vfs) {
        real_vfs = sqlite3_vfs_find(NULL);
        watching_vfs = *real_vfs;
        watching_vfs.zName = "read-watch";
        watching_vfs.szOsFile += (int)sizeof(WatchedFile);
        watching_vfs.xOpen = watched_open;
        sqlite3_vfs_register(&watching_vfs, 0);
    }
    pthread_mutex_unlock(&lock);
    return watching_vfs.zName;
}

int read_watch_take(void)
{
    const int failure = first_failure;
    first_failure = 0;
    return failure;
}
