#include "common/base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "common/base/log.h"
#include "common/base/memory.h"

#define MARK_NAME "user.reefcade.output"

enum { NEVER_AN_OUTPUT = -1, MAGIC_SIZE = 8, MARK_SIZE = 64 };

/* A kind of file, told by how it begins or else by how its name ends. */
typedef struct KnownFile {
    const char *magic;
    const char *ending;
    int kind;
    const char *title;
} KnownFile;

static const KnownFile KNOWN_FILES[] = {
    {"SQLite f", NULL, OUTPUT_BOOKS, "a set of books"},
    {"REEF-KEY", NULL, NEVER_AN_OUTPUT, "a key"},
    {"REEFPACK", NULL, OUTPUT_PACK, "a pack"},
    {"REEFPLAY", NULL, OUTPUT_RECORDING, "a recording"},
    {"REEFPREQ", NULL, OUTPUT_REQUEST, "a request for a permit"},
    {"REEFPANS", NULL, OUTPUT_PERMIT, "a permit file"},
    {"REEF", NULL, NEVER_AN_OUTPUT, "one of Reefcade's own files"},
    {"\177ELF", NULL, NEVER_AN_OUTPUT, "a program"},
    {"\x89PNG", NULL, OUTPUT_PICTURE, "a picture"},
    {"RIFF", NULL, OUTPUT_SOUND, "a sound"},
    {"OggS", NULL, NEVER_AN_OUTPUT, "an Ogg sound"},
    {NULL, ".db", OUTPUT_BOOKS, "a set of books"},
    {NULL, ".mark", NEVER_AN_OUTPUT, "a part of a set of books"},
    {NULL, ".counters", NEVER_AN_OUTPUT, "a part of a set of books"},
    {NULL, ".svg", OUTPUT_DRAWING, "a drawing"},
    {NULL, ".path", OUTPUT_PATHS, "a file of paths"},
    {NULL, ".fx", OUTPUT_EFFECT, "an effect"},
    {NULL, ".psi", NEVER_AN_OUTPUT, "an HGE preset"},
    {NULL, ".level", NEVER_AN_OUTPUT, "a level"},
    {NULL, ".course", NEVER_AN_OUTPUT, "a ski course"},
    {NULL, ".ini", OUTPUT_SETTINGS, "an INI file"},
    {NULL, ".json", OUTPUT_JSON, "a JSON file"},
};

typedef struct Mark {
    char text[MARK_SIZE];
} Mark;

/* Any change of the file changes its time, and so spoils the mark. */
static Mark mark_of(const struct stat *status, OutputKind kind)
{
    Mark mark = {""};
    snprintf(mark.text, sizeof mark.text, "%d %lld %lld.%09ld", (int)kind,
             (long long)status->st_size, (long long)status->st_mtim.tv_sec,
             status->st_mtim.tv_nsec);
    return mark;
}

/* Where the file system keeps no attributes, each earlier output is kept as if it were a source. */
void output_mark(const char *path, OutputKind kind)
{
    struct stat status;
    if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        const Mark mark = mark_of(&status, kind);
        setxattr(path, MARK_NAME, mark.text, strlen(mark.text), 0);
    }
}

static bool is_standard_output(const struct stat *status)
{
    struct stat own;
    return fstat(STDOUT_FILENO, &own) == 0 && own.st_dev == status->st_dev &&
           own.st_ino == status->st_ino;
}

bool output_is_free(const char *path, OutputKind kind)
{
    struct stat status;
    /* The shell has opened a file that /dev/stdout leads to, so renaming it would help nobody. */
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0 ||
        is_standard_output(&status)) {
        return true;
    }
    Mark found = {""};
    return getxattr(path, MARK_NAME, found.text, sizeof found.text - 1) > 0 &&
           strcmp(found.text, mark_of(&status, kind).text) == 0;
}

static bool ends_with(const char *text, const char *ending)
{
    const size_t size = strlen(text);
    return size >= strlen(ending) && strcasecmp(text + size - strlen(ending), ending) == 0;
}

OutputKind output_kind_of_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(KNOWN_FILES); i++) {
        const KnownFile *known = &KNOWN_FILES[i];
        if (known->ending && known->kind != NEVER_AN_OUTPUT && ends_with(name, known->ending)) {
            return (OutputKind)known->kind;
        }
    }
    return OUTPUT_TEXT;
}

/* SQLite's side files come and go, and may be empty while they are in use. */
static bool is_side_file(const char *path)
{
    return ends_with(path, ".db-wal") || ends_with(path, ".db-shm") ||
           ends_with(path, ".db-journal");
}

static bool check_kind(const char *path, const char *real_path, OutputKind kind, Error *error)
{
    /* Only the magic is read, so that no secret of a key comes into ordinary memory. */
    char start[MAGIC_SIZE] = "";
    const int file = open(real_path, O_RDONLY | O_CLOEXEC);
    const bool is_read = file >= 0 && read(file, start, sizeof start) >= 0;
    const int cause = errno;
    if (file >= 0) {
        close(file);
    }
    if (!is_read) {
        return error_set(error, "%s: cannot tell what it holds, so it is not replaced: %s", path,
                         strerror(cause));
    }
    for (const KnownFile *known = KNOWN_FILES; known < KNOWN_FILES + COUNT_OF(KNOWN_FILES);
         known++) {
        if (known->magic ? strncmp(start, known->magic, strlen(known->magic)) == 0
                         : ends_with(real_path, known->ending)) {
            return known->kind == (int)kind ||
                   error_set(error,
                             "%s: is %s, which is never overwritten by this; name another file",
                             path, known->title);
        }
    }
    return true;
}

/* The file that a write would reach, through any links. */
static FilePath follow_links(const char *path)
{
    FilePath real;
    return realpath(path, real.text) ? real : file_path("%s", path);
}

bool output_check(const char *path, OutputKind kind, Error *error)
{
    if (!path) {
        return true;
    }
    const FilePath real = follow_links(path);
    struct stat status;
    if (is_side_file(real.text)) {
        return error_set(error, "%s: is a part of a set of books; name another file", path);
    }
    if (stat(path, &status) == 0 && S_ISBLK(status.st_mode)) {
        return error_set(error, "%s: is a disk; name a file", path);
    }
    return output_is_free(path, kind) || check_kind(path, real.text, kind, error);
}

bool output_check_apart(const char *path, const char *input, Error *error)
{
    struct stat out;
    struct stat in;
    const bool same = path && input && stat(path, &out) == 0 && stat(input, &in) == 0 &&
                      S_ISREG(in.st_mode) && out.st_dev == in.st_dev && out.st_ino == in.st_ino;
    return !same ||
           error_set(error, "%s: is also the output, and would be lost; name another file", input);
}

bool output_make_way(const char *path, OutputKind kind, Error *error)
{
    if (!output_check(path, kind, error)) {
        return false;
    }
    if (output_is_free(path, kind)) {
        return true;
    }
    const FilePath real = follow_links(path);
    FilePath kept;
    unsigned number = 0;
    do {
        kept = file_path("%s.~%u~", real.text, ++number);
    } while (file_exists(kept.text));
    if (!file_move(real.text, kept.text, error)) {
        return error_wrap(error, "%s: cannot keep what it holds", path);
    }
    log_warning("%s: what it held is kept as %s", path, kept.text);
    return true;
}

bool output_save(const char *path, OutputKind kind, Bytes content, Error *error)
{
    const bool saved = output_make_way(path, kind, error) && file_save(path, content, error);
    if (saved) {
        output_mark(path, kind);
    }
    return saved;
}
