/* The command line as every program takes it. This is part of a program, not of a library: it
 * prints, and exits for --help, --version and wrong usage. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 1, EXIT_USAGE = 2 };

/* Set one of `value` and `given`. A list of options ends with a zeroed one. */
typedef struct CliOption {
    const char *name; /* "output" for --output */
    char letter;      /* 'o' for -o, or 0 */
    const char **value;
    bool *given;
} CliOption;

typedef struct CliWords {
    char **items;
    size_t count;
} CliWords;

/* A list of commands ends with a zeroed one. `run` gets the command's name as argv[0]. */
typedef struct CliCommand {
    const char *name;
    int (*run)(int argc, char **argv);
} CliCommand;

/* Reads the options, wherever they stand, and returns the other words. */
CliWords cli_parse(int argc, char **argv, const CliOption *options, const char *help);

/* Runs the command that argv[1] names, and returns its exit status. */
int cli_dispatch(int argc, char **argv, const CliCommand *commands, const char *help);

/* Says what is wrong, points to --help, and exits with EXIT_USAGE. */
_Noreturn void cli_usage_error(const char *format, ...) PRINTF_LIKE(1);

/* The whole number in `value`, given for `option`, or a usage error. */
uint64_t cli_number(const char *option, const char *value, uint64_t low, uint64_t high);

/* Returns `value`, given for --encoding, which may be NULL. One that is not known is a usage
 * error. */
const char *cli_encoding(const char *value);

/* Logs the error, and returns EXIT_BAD_INPUT. */
int cli_fail(const Error *error);
