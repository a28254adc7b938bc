/* Whole files, and the folders that hold them. Every error names the path and the system's
 * cause. */
#pragma once

#include <limits.h>
#include <sys/types.h>

#include "common/base/buffer.h"

typedef struct FilePath {
    char text[PATH_MAX];
} FilePath;

/* A formatted path. One that is too long comes out as a name that no system call accepts. */
FilePath file_path(const char *format, ...) PRINTF_LIKE(1);

/* The path of `name` among the files that ship with the running program: ../share/reefcade, seen
 * from the program's folder. */
FilePath file_shipped(const char *name);

/* The same for a helper program, in ../libexec/reefcade. */
FilePath file_helper(const char *name);

/* The path of `name` under $XDG_STATE_HOME, or under ~/.local/state if that is not set. */
FilePath file_state(const char *name);

bool file_exists(const char *path);

/* Reads a file of at most `limit` bytes into `out`, which must be empty and stays so on failure. */
bool file_read(const char *path, size_t limit, Buffer *out, Error *error);

/* Replaces the file by write, fsync and rename, so that a power cut leaves the old or the new. A
 * path that names a device or a pipe, such as /dev/stdout, is written to instead. */
bool file_save(const char *path, Bytes content, Error *error);

/* The same with mode 0600, for keys. */
bool file_save_private(const char *path, Bytes content, Error *error);

/* Syncs the file at `from`, renames it, and syncs the folder of `to`. */
bool file_move(const char *from, const char *to, Error *error);

/* Makes the folder and its parents where they are missing. */
bool file_make_folders(const char *path, Error *error);

/* Removes the folder and all that it holds, as far as it can. Links are removed, not followed. */
void file_remove_folder(const char *path);
