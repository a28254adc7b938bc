#include "tools/diag/request.h"

#include <string.h>

#include "app/books/books_file.h"
#include "app/books/folder.h"
#include "app/cabinet/config.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/link/serial.h"
#include "io_board/checks/payout.h"

#define INSTALLED_CONFIG "/etc/reefcade.ini"
#define INSTALLED_DATA "/var/lib/reefcade"

enum { SECONDS_LIMIT = 24 * 3600 };

typedef struct Words {
    const char *port;
    const char *io;
    const char *crypto;
    const char *config;
    const char *data_dir;
    const char *seats;
    const char *seat;
    const char *seconds;
    const char *tickets;
} Words;

static bool has_word(const char *list, const char *word)
{
    return strstr(list, file_path(" %s ", word).text) != NULL;
}

static Words parse(Request *request, int argc, char **argv, const char *takes)
{
    Words words = {0};
    const CliOption known[] = {
        {"port", .value = &words.port},         {"io", .value = &words.io},
        {"crypto", .value = &words.crypto},     {"config", .value = &words.config},
        {"data-dir", .value = &words.data_dir}, {"seats", .value = &words.seats},
        {"seat", .value = &words.seat},         {"seconds", .value = &words.seconds},
        {"tickets", .value = &words.tickets},   {"json", .given = &request->json},
        {"meters", .given = &request->meters},  {"take-over", .given = &request->take_over},
        {"all", .given = &request->all},        {"keys", .value = &request->keys},
        {"permit", .value = &request->permit},  {"output", 'o', .value = &request->output},
        {"save", .value = &request->save},
    };
    CliOption options[COUNT_OF(known) + 1] = {{0}};
    for (size_t i = 0, count = 0; i < COUNT_OF(known); i++) {
        if (has_word(takes, known[i].name)) {
            options[count++] = known[i];
        }
    }
    const CliWords rest = cli_parse(argc, argv, options, DIAG_HELP);
    const size_t wanted = has_word(takes, "FILE");
    if (rest.count > wanted) {
        cli_usage_error("'%s' is not an option", rest.items[wanted]);
    } else if (rest.count < wanted) {
        cli_usage_error("give the file");
    }
    request->file = wanted ? rest.items[0] : NULL;
    return words;
}

static void read_board(const char *option, const char *value, FilePath *board)
{
    Error error;
    if (value && !config_read_board(value, board, &error)) {
        cli_usage_error("%s: %s", option, error.text);
    }
}

static bool read_config(Request *request, const Words *words, Error *error)
{
    Options options = {.io = {"sim"}, .crypto = {"sim"}, .ports = {SERIAL_USB_PORTS}};
    const char *path = words->config                   ? words->config
                       : file_exists(INSTALLED_CONFIG) ? INSTALLED_CONFIG
                                                       : NULL;
    if (path && !config_load(&options, path, error)) {
        return false;
    }
    request->io = options.io;
    request->crypto = options.crypto;
    request->ports = options.ports;
    request->publisher_key = options.publisher_key;
    return true;
}

static uint64_t seats_in_books(const char *data_dir)
{
    if (!file_exists(file_path("%s/" BOOKS_FILE, data_dir).text)) {
        return SEAT_LIMIT;
    }
    Database database;
    books_file_open_snapshot(&database, data_dir);
    const uint32_t seats = books_file_load(&database).ledger.settings.values[SETTING_SEATS];
    database_close(&database);
    if (!database_ok(&database)) {
        log_warning("%s; testing all %d seats", database.error.text, SEAT_LIMIT);
    }
    return database_ok(&database) ? seats : SEAT_LIMIT;
}

static uint16_t read_seats(const Request *request, const Words *words)
{
    if (words->seat) {
        return (uint16_t)(1U << (cli_number("--seat", words->seat, 1, SEAT_LIMIT) - 1));
    }
    const uint64_t count = words->seats ? cli_number("--seats", words->seats, 1, SEAT_LIMIT)
                                        : seats_in_books(request->data_dir.text);
    return (uint16_t)((1U << count) - 1);
}

bool request_read(Request *request, int argc, char **argv, const char *takes, Error *error)
{
    *request = (Request){0};
    const Words words = parse(request, argc, argv, takes);
    if (has_word(takes, "config") && !read_config(request, &words, error)) {
        return false;
    }
    read_board("--port", words.port, &request->io);
    read_board("--port", words.port, &request->crypto);
    read_board("--io", words.io, &request->io);
    read_board("--crypto", words.crypto, &request->crypto);
    request->data_dir = data_folder(
        !words.data_dir && file_exists(INSTALLED_DATA) ? INSTALLED_DATA : words.data_dir);
    if (has_word(takes, "seats")) {
        request->seats = read_seats(request, &words);
    }
    if (words.seconds) {
        request->watch = SECONDS(cli_number("--seconds", words.seconds, 1, SECONDS_LIMIT));
    }
    if (words.tickets) {
        request->tickets = (uint32_t)cli_number("--tickets", words.tickets, 1, PAYOUT_TICKET_LIMIT);
    }
    return true;
}

bool board_is_simulated(const FilePath *board)
{
    return strcmp(board->text, "sim") == 0;
}

bool board_is_searched(const FilePath *board)
{
    return strcmp(board->text, "auto") == 0;
}

Transport *request_line(const Request *request, const FilePath *board)
{
    return board_is_searched(board) ? serial_search_new(request->ports.text)
                                    : serial_port_new(board->text);
}
