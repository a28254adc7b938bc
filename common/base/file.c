#include "common/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool system_failed(Error *error, const char *path, const char *action)
{
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

FilePath file_path(const char *format, ...)
{
    FilePath path;
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (size < 0 || (size_t)size >= sizeof path.text) {
        /* Cut short, it might name another file; with an overlong last part it names none. */
        memset(path.text + sizeof path.text - NAME_MAX - 2, '~', NAME_MAX + 1);
    }
    return path;
}

static FilePath installed(const char *folder, const char *name)
{
    FilePath program = {{0}};
    if (readlink("/proc/self/exe", program.text, sizeof program.text - 1) < 0) {
        return file_path("%s/reefcade/%s", folder, name);
    }
    /* The program is in bin/ or libexec/ beside share/, both in a build and once installed. */
    return file_path("%s/%s/reefcade/%s", dirname(dirname(program.text)), folder, name);
}

FilePath file_shipped(const char *name)
{
    return installed("share", name);
}

FilePath file_helper(const char *name)
{
    return installed("libexec", name);
}

FilePath file_state(const char *name)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    /* The XDG specification says to ignore a path that is not absolute. */
    if (state && state[0] == '/') {
        return file_path("%s/%s", state, name);
    }
    return file_path("%s/.local/state/%s", home ? home : ".", name);
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool too_large(const char *path, size_t limit, Error *error)
{
    enum { MIB = 1 << 20 };
    const bool whole = limit >= MIB && limit % MIB == 0;
    return error_set(error, "%s: larger than the limit of %zu %s", path,
                     whole ? limit / MIB : limit, whole ? "MiB" : "bytes");
}

static bool read_all(int file, const char *path, size_t limit, Buffer *out, Error *error)
{
    enum { STEP = 1 << 16 };
    /* A pipe, or a file that grows, shows its size only as it is read. */
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode) && (uint64_t)status.st_size > limit) {
        return too_large(path, limit, error);
    }
    for (;;) {
        size_t before = out->size;
        ssize_t count = read(file, buffer_extend(out, STEP), STEP);
        buffer_truncate(out, before + (count > 0 ? (size_t)count : 0));
        if (count == 0) {
            return true;
        }
        if (count < 0 && errno != EINTR) {
            return system_failed(error, path, "read");
        }
        if (out->size > limit) {
            return too_large(path, limit, error);
        }
    }
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return system_failed(error, path, "open");
    }
    bool ok = read_all(file, path, limit, out, error);
    close(file);
    if (!ok) {
        buffer_free(out);
    }
    return ok;
}

static bool write_all(int file, Bytes content)
{
    for (size_t at = 0; at < content.size;) {
        ssize_t count = write(file, content.data + at, content.size - at);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        at += count > 0 ? (size_t)count : 0;
    }
    return true;
}

/* Leaves the cause of a failure in errno. */
static bool write_file(const char *path, int flags, mode_t mode, Bytes content)
{
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, mode);
    if (file < 0) {
        return false;
    }
    bool written = write_all(file, content);
    return close(file) == 0 && written;
}

static bool sync_path(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    bool synced = fsync(file) == 0;
    close(file);
    return synced;
}

static bool sync_folder_of(const char *path)
{
    FilePath copy = file_path("%s", path);
    return sync_path(dirname(copy.text));
}

bool file_move(const char *from, const char *to, Error *error)
{
    /* The bytes must be on the disk before the name is, and the name lasts only once its folder is
     * synced. */
    if (!sync_path(from) || rename(from, to) != 0 || !sync_folder_of(to)) {
        return system_failed(error, to, "save");
    }
    return true;
}

static bool save(const char *path, Bytes content, mode_t mode, Error *error)
{
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        /* A rename would replace the device, pipe or link itself. */
        return write_file(path, O_CREAT | O_TRUNC, mode, content) ||
               system_failed(error, path, "write");
    }
    /* The thread's id keeps two saves of one file from sharing a temporary file. */
    FilePath draft = file_path("%s.%ld.part", path, (long)gettid());
    unlink(draft.text);
    bool ok = write_file(draft.text, O_CREAT | O_EXCL, mode, content)
                  ? file_move(draft.text, path, error)
                  : system_failed(error, path, "write");
    if (!ok) {
        unlink(draft.text);
    }
    return ok;
}

bool file_save(const char *path, Bytes content, Error *error)
{
    return save(path, content, 0666, error);
}

bool file_save_private(const char *path, Bytes content, Error *error)
{
    return save(path, content, 0600, error);
}

bool file_make_folders(const char *path, Error *error)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) || error_set(error, "%s: is not a folder", path);
    }
    if (errno != ENOENT || path[0] == '\0') {
        return system_failed(error, path, "make the folder");
    }
    FilePath copy = file_path("%s", path);
    if (!file_make_folders(dirname(copy.text), error)) {
        return false;
    }
    /* Another thread or program may have made it meanwhile. */
    if ((mkdir(path, 0777) != 0 && errno != EEXIST) || !sync_folder_of(path)) {
        return system_failed(error, path, "make the folder");
    }
    return true;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void file_remove_folder(const char *path)
{
    enum { OPEN_FOLDERS = 8 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
