/* reefcade-books: the operator's view of the books. */
#include <stdio.h>

#include "app/books/folder.h"
#include "app/books/verify.h"
#include "app/books/watermark.h"
#include "common/base/cli.h"
#include "common/base/text.h"
#include "tools/books/commands.h"

static const char HELP[] =
    "Usage: reefcade-books COMMAND [--data-dir DIR]\n"
    "\n"
    "Reads a cabinet's books. All but 'set' work while the cabinet runs.\n"
    "\n"
    "summary [--json]      lifetime coins and tickets, and what each seat holds\n"
    "verify                checks that the books are whole and balance\n"
    "export [--table T]    CSV of hours (the default), faults or settings\n"
    "settings              each setting with its value, meaning and range\n"
    "set NAME=VALUE...     changes settings: all of those given, or none\n"
    "\n"
    "DIR is by default $XDG_STATE_HOME/reefcade.\n"
    "\n"
    "Examples:\n"
    "  reefcade-books summary --data-dir /var/lib/reefcade --json\n"
    "  reefcade-books export > hours.csv\n"
    "  reefcade-books set coins_per_credit=2 bonus_1_coins=10 bonus_1_credits=1\n";

/* Reads a command line of --data-dir and perhaps one `extra` option. */
static FilePath read_folder(int argc, char **argv, CliOption extra)
{
    const char *given = NULL;
    const CliOption options[] = {{"data-dir", .value = &given}, extra, {.name = NULL}};
    CliWords words = cli_parse(argc, argv, options, HELP);
    if (words.count > 0) {
        cli_usage_error("'%s' is not an option", words.items[0]);
    }
    return data_folder(given);
}

static int finish(Database *database)
{
    database_close(database);
    return database_ok(database) ? EXIT_DONE : cli_fail(&database->error);
}

static int summary(int argc, char **argv)
{
    bool json = false;
    Database database;
    books_file_open_snapshot(&database,
                             read_folder(argc, argv, (CliOption){"json", .given = &json}).text);
    summary_print(&database, json);
    return finish(&database);
}

static int verify(int argc, char **argv)
{
    const FilePath folder = read_folder(argc, argv, (CliOption){0});
    const uint64_t mark = watermark_read(folder.text);
    Database database;
    books_file_open_snapshot(&database, folder.text);
    const Stored stored = books_verify(&database);
    watermark_check(&database, &stored.ledger, mark);
    if (database_ok(&database)) {
        printf("%s: the books are whole and balance\n", database.path.text);
    }
    return finish(&database);
}

static int export(int argc, char **argv)
{
    const char *name = CSV_TABLES[0];
    FilePath folder = read_folder(argc, argv, (CliOption){"table", .value = &name});
    size_t table = 0;
    Error error;
    if (!text_choose(name, CSV_TABLES, CSV_TABLE_COUNT, &table, &error)) {
        cli_usage_error("--table: %s", error.text);
    }
    Database database;
    books_file_open_snapshot(&database, folder.text);
    csv_print(&database, table);
    return finish(&database);
}

static int settings(int argc, char **argv)
{
    FilePath folder = read_folder(argc, argv, (CliOption){0});
    Database database = {0};
    Stored stored = {.ledger = ledger_empty()};
    /* A cabinet that has never run has the initial settings. */
    if (file_exists(file_path("%s/" BOOKS_FILE, folder.text).text)) {
        books_file_open_snapshot(&database, folder.text);
        stored = books_file_load(&database);
    }
    if (database_ok(&database)) {
        configure_print(&stored.ledger.settings);
    }
    return finish(&database);
}

static int set(int argc, char **argv)
{
    const char *given = NULL;
    const CliOption options[] = {{"data-dir", .value = &given}, {.name = NULL}};
    CliWords changes = cli_parse(argc, argv, options, HELP);
    if (changes.count == 0) {
        cli_usage_error("set needs NAME=VALUE");
    }
    Error error;
    return configure_change(data_folder(given).text, changes.items, changes.count, &error)
               ? EXIT_DONE
               : cli_fail(&error);
}

int main(int argc, char **argv)
{
    const CliCommand commands[] = {{"summary", summary},   {"verify", verify}, {"export", export},
                                   {"settings", settings}, {"set", set},       {NULL, NULL}};
    return cli_dispatch(argc, argv, commands, HELP);
}
