/* What the commands share: their data directory, the settings in it, and their way of ending. */
#pragma once

#include <jansson.h>

#include "app/books/accounts.h"
#include "common/base/cli.h"
#include "common/base/output.h"

#define OPTIONS(...) ((const CliOption[]){__VA_ARGS__, {.name = NULL}})
#define ANY_NUMBER SIZE_MAX

typedef struct Arguments {
    FilePath folder;
    CliWords words;
} Arguments;

/* Reads --data-dir, the `options` (or NULL), and at most `word_limit` other words. */
Arguments arguments_read(int argc, char **argv, const CliOption *options, size_t word_limit);

/* Those of the books, or the initial ones where a cabinet has never run. */
bool arguments_load_settings(const Arguments *arguments, Settings *settings, Error *error);

/* Takes each word as NAME=VALUE. */
bool arguments_change_settings(const Arguments *arguments, Settings *settings, Error *error);

/* Takes the folder from any cabinet, as data_folder_lock() does. Root becomes the folder's owner
 * for good, since the service could not write to files that root had made. */
int arguments_take_folder(const Arguments *arguments, Error *error);

/* Whether that would make root another user. */
bool arguments_give_up_root(const Arguments *arguments);

/* Saves `content` at `path`, or prints it if that is NULL, and frees it. Returns the exit status.
 */
int finish_with_output(Buffer *content, const char *path, OutputKind kind);

/* Closes the database. If nothing has failed, goes on as above. */
int finish_reading(Database *database, Buffer *content, const char *path);

/* Adds the value as text, and frees it. */
void add_json(Buffer *out, json_t *value);

/* With U+FFFD for each byte that is not UTF-8, for which Jansson would drop the whole object. */
json_t *json_text(const char *text);

/* Null for a negative number, which stands for nothing to divide by. */
json_t *json_ratio(double value);

/* Adds each tally under its name, and returns `object`. */
json_t *json_with_tallies(json_t *object, const int64_t *tallies);
