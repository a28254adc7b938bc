/* The files that the commands read and write. This is part of the program: it prints warnings, and
 * exits on wrong usage. */
#pragma once

#include "common/base/cli.h"
#include "paths/lib/read.h"

/* The options that every command which reads paths takes, as they were typed. */
typedef struct ReadWords {
    bool shapes;
    bool fit;
    const char *from_size;
    const char *encoding;
} ReadWords;

/* Their entries, for a list of CliOption. */
#define READ_OPTIONS(words)                                                                        \
    {"shapes", .given = &(words).shapes}, {"fit", .given = &(words).fit},                          \
        {"encoding", .value = &(words).encoding},                                                  \
    {                                                                                              \
        "from-size", .value = &(words).from_size                                                   \
    }

/* Adds the file's paths to `set`, and sets `*warned`, unless that is NULL, if it gave a warning. */
bool files_load(PathSet *set, const char *file, const ReadWords *words, bool *warned, Error *error);

/* The path that --index means. NULL if `set`, which is of `file`, has too few. */
const Path *files_pick(const PathSet *set, const char *file, const char *index, Error *error);

/* The command `import`, which is also `export`. */
int files_convert(int argc, char **argv, const char *help);
