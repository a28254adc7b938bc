#include "common/base/cli.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/encoding.h"
#include "common/base/log.h"
#include "common/base/number.h"

_Noreturn void cli_usage_error(const char *format, ...)
{
    Error problem;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.text, sizeof problem.text, format, arguments);
    va_end(arguments);
    log_error("%s", problem.text);
    fprintf(stderr, "Try '%s --help'.\n", program_invocation_short_name);
    exit(EXIT_USAGE);
}

static void answer_common_option(const char *word, const char *help)
{
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        fputs(help, stdout);
        exit(EXIT_DONE);
    }
    if (strcmp(word, "--version") == 0) {
        printf("%s %s\n", program_invocation_short_name, REEF_VERSION);
        exit(EXIT_DONE);
    }
}

/* Unlike getopt_long this takes no abbreviation, which a later option could make ambiguous and so
 * break a script. */
static const CliOption *find_option(const CliOption *options, const char *word)
{
    size_t size = strcspn(word + 2, "=");
    for (const CliOption *option = options; option->name; option++) {
        if (word[1] == '-' ? strlen(option->name) == size && !memcmp(option->name, word + 2, size)
                           : option->letter == word[1] && word[2] == '\0') {
            return option;
        }
    }
    cli_usage_error("unknown option '%s'", word);
}

CliWords cli_parse(int argc, char **argv, const CliOption *options, const char *help)
{
    /* The other words are gathered at the start of argv itself, behind the place being read. */
    CliWords words = {.items = argv + 1};
    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            words.items[words.count++] = word;
            continue;
        }
        if (strcmp(word, "--") == 0) {
            options_ended = true;
            continue;
        }
        answer_common_option(word, help);
        const CliOption *option = find_option(options, word);
        const char *attached = strchr(word, '=');
        if (option->given && attached) {
            cli_usage_error("--%s takes no value", option->name);
        } else if (option->given) {
            *option->given = true;
        } else if (attached || i + 1 < argc) {
            *option->value = attached ? attached + 1 : argv[++i];
        } else {
            cli_usage_error("--%s needs a value", option->name);
        }
    }
    return words;
}

int cli_dispatch(int argc, char **argv, const CliCommand *commands, const char *help)
{
    if (argc < 2) {
        fputs(help, stderr);
        return EXIT_USAGE;
    }
    answer_common_option(argv[1], help);
    for (const CliCommand *command = commands; command->name; command++) {
        if (strcmp(command->name, argv[1]) != 0) {
            continue;
        }
        int status = command->run(argc - 1, argv + 1);
        /* A full disk or a closed pipe shows only when the output is flushed. */
        if (fflush(stdout) != 0 || ferror(stdout)) {
            log_error("cannot write to standard output: %s", strerror(errno));
            return EXIT_BAD_INPUT;
        }
        return status;
    }
    cli_usage_error("unknown command '%s'", argv[1]);
}

uint64_t cli_number(const char *option, const char *value, uint64_t low, uint64_t high)
{
    uint64_t number = 0;
    Error error;
    if (!number_read_u64(value, low, high, &number, &error)) {
        cli_usage_error("%s: %s", option, error.text);
    }
    return number;
}

const char *cli_encoding(const char *value)
{
    Error error;
    if (value && !encoding_is_known(value, &error)) {
        cli_usage_error("--encoding: %s", error.text);
    }
    return value;
}

int cli_fail(const Error *error)
{
    log_error("%s", error->text);
    return EXIT_BAD_INPUT;
}
