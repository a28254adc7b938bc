#include "tools/diag/options.h"

#include <string.h>

#include "app/books/books_file.h"
#include "app/books/folder.h"
#include "app/cabinet/config.h"
#include "app/cabinet/config_devices.h"
#include "common/base/cli.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/link/port_search.h"
#include "io_board/checks/payout.h"

#define INSTALLED_CONFIG "/etc/reefcade.ini"
#define INSTALLED_DATA "/var/lib/reefcade"

enum { SECONDS_LIMIT = 24 * 3600 };

typedef struct RawOptions {
    const char *port;
    const char *io;
    const char *crypto;
    const char *config;
    const char *encoding;
    const char *data_dir;
    const char *seats;
    const char *seat;
    const char *seconds;
    const char *tickets;
    const char *device;
} RawOptions;

static bool has_word(const char *list, const char *word)
{
    return strstr(list, file_path(" %s ", word).text) != NULL;
}

static RawOptions parse(DiagOptions *options, int argc, char **argv, const char *takes,
                        const char *help)
{
    RawOptions raw = {0};
    const CliOption known[] = {
        {"port", .value = &raw.port},          {"io", .value = &raw.io},
        {"crypto", .value = &raw.crypto},      {"config", .value = &raw.config},
        {"data-dir", .value = &raw.data_dir},  {"seats", .value = &raw.seats},
        {"seat", .value = &raw.seat},          {"seconds", .value = &raw.seconds},
        {"tickets", .value = &raw.tickets},    {"json", .given = &options->json},
        {"meters", .given = &options->meters}, {"take-over", .given = &options->take_over},
        {"all", .given = &options->all},       {"keys", .value = &options->keys},
        {"permit", .value = &options->permit}, {"output", 'o', .value = &options->output},
        {"save", .value = &options->save},     {"encoding", .value = &raw.encoding},
        {"add", .given = &options->add},
    };
    /* An option that this command does not have is unknown to it. */
    CliOption taken[COUNT_OF(known) + 1] = {{0}};
    for (size_t i = 0, count = 0; i < COUNT_OF(known); i++) {
        if (has_word(takes, known[i].name)) {
            taken[count++] = known[i];
        }
    }
    const CliWords rest = cli_parse(argc, argv, taken, help);
    if (has_word(takes, "NAME")) {
        if (rest.count != 2 || strcmp(rest.items[1], "selftest") != 0) {
            cli_usage_error("give the device's name, as in 'device front selftest'");
        }
        raw.device = rest.items[0];
        return raw;
    }
    const size_t wanted = has_word(takes, "FILE");
    if (rest.count > wanted) {
        cli_usage_error("'%s' is not an option", rest.items[wanted]);
    } else if (rest.count < wanted) {
        cli_usage_error("give the file");
    }
    options->file = wanted ? rest.items[0] : NULL;
    return raw;
}

static void read_board(const char *option, const char *value, FilePath *board)
{
    Error error;
    if (value && !config_read_board(value, board, &error)) {
        cli_usage_error("%s: %s", option, error.text);
    }
}

static bool find_device(DiagOptions *options, const char *name, Error *error)
{
    const Options *cabinet = &options->cabinet;
    const char *path = cabinet->config;
    const char *names[CONFIGURED_DEVICE_LIMIT];
    size_t index = 0;
    if (cabinet->device_count == 0) {
        return path ? error_set(error, "%s: there is no [device %.60s] in this file", path, name)
                    : error_set(error, "give --config, since there is no " INSTALLED_CONFIG);
    }
    for (size_t i = 0; i < cabinet->device_count; i++) {
        names[i] = cabinet->devices[i].name;
    }
    if (!text_choose(name, names, cabinet->device_count, &index, error)) {
        return error_wrap(error, "%s: device", options_file_of(cabinet, cabinet->devices).text);
    }
    options->device = &cabinet->devices[index];
    return true;
}

static bool read_config(DiagOptions *options, const RawOptions *raw, Error *error)
{
    const char *path = raw->config;
    if (!path && file_exists(INSTALLED_CONFIG)) {
        path = INSTALLED_CONFIG;
    }
    Options *cabinet = &options->cabinet;
    *cabinet = (Options){.io = {"sim"},
                         .crypto = {"sim"},
                         .ports = {SERIAL_USB_PORTS},
                         .nodes = {EVENT_NODES},
                         .data_dir = options->data_dir,
                         .config = path,
                         .encoding = cli_encoding(raw->encoding)};
    if ((path && !config_load(cabinet, path, error)) ||
        !config_load_added_devices(cabinet, error) || !config_check_devices(cabinet, error) ||
        (raw->device && !find_device(options, raw->device, error))) {
        return false;
    }
    options->io = cabinet->io;
    options->crypto = cabinet->crypto;
    options->ports = cabinet->ports;
    options->publisher_key = cabinet->publisher_key;
    /* A search that is asked for here may be for a board whose port the configuration has wrong. */
    Options others = *cabinet;
    if (raw->port || raw->io || raw->crypto) {
        others.io = others.crypto = (FilePath){""};
    }
    options->named_ports = options_named_ports(&others);
    /* With io = none, our IO board may be a device of its own. */
    for (size_t i = 0; !options_have_io_board(cabinet) && i < cabinet->device_count; i++) {
        const DeviceConfig *device = &cabinet->devices[i];
        if (text_is(device->kind, "reef")) {
            options->io = file_path("%s", device_config_value(device, "port", "auto"));
            options->ports =
                file_path("%s", device_config_value(device, "ports", cabinet->ports.text));
        }
    }
    return true;
}

/* False if there are none that can be read. */
static bool read_books(DiagOptions *options)
{
    if (!file_exists(file_path("%s/" BOOKS_FILE, options->data_dir.text).text)) {
        return false;
    }
    Database database;
    books_file_open_snapshot(&database, options->data_dir.text);
    const Settings settings = books_file_load(&database).ledger.settings;
    database_close(&database);
    if (!database_ok(&database)) {
        log_warning("%s; going by the default settings", database.error.text);
        return false;
    }
    options->settings = settings;
    return true;
}

static uint16_t read_seats(DiagOptions *options, const RawOptions *raw)
{
    uint64_t count = read_books(options) ? options->settings.values[SETTING_SEATS] : SEAT_LIMIT;
    if (raw->seat) {
        options->one_seat = true;
        return (uint16_t)(1U << (cli_number("--seat", raw->seat, 1, SEAT_LIMIT) - 1));
    }
    count = raw->seats ? cli_number("--seats", raw->seats, 1, SEAT_LIMIT) : count;
    return (uint16_t)((1U << count) - 1);
}

bool diag_options_read(DiagOptions *options, int argc, char **argv, const char *takes,
                       const char *help, Error *error)
{
    *options = (DiagOptions){.settings = settings_initial()};
    const RawOptions raw = parse(options, argc, argv, takes, help);
    options->data_dir =
        data_folder(!raw.data_dir && file_exists(INSTALLED_DATA) ? INSTALLED_DATA : raw.data_dir);
    if (has_word(takes, "config") && !read_config(options, &raw, error)) {
        return false;
    }
    /* A command talks to one board, so --port may set both. */
    read_board("--port", raw.port, &options->io);
    read_board("--port", raw.port, &options->crypto);
    read_board("--io", raw.io, &options->io);
    read_board("--crypto", raw.crypto, &options->crypto);
    if (has_word(takes, "seats")) {
        options->seats = read_seats(options, &raw);
    }
    if (raw.seconds) {
        options->watch = SECONDS(cli_number("--seconds", raw.seconds, 1, SECONDS_LIMIT));
    }
    if (raw.tickets) {
        options->tickets = (uint32_t)cli_number("--tickets", raw.tickets, 1, PAYOUT_TICKET_LIMIT);
    }
    return true;
}

bool board_is_simulated(const FilePath *board)
{
    return strcmp(board->text, "sim") == 0;
}

bool board_is_searched(const FilePath *board)
{
    return text_is(board->text, "auto");
}

Transport *diag_options_transport(const DiagOptions *options, BoardKind kind)
{
    const FilePath *board = kind == BOARD_IO ? &options->io : &options->crypto;
    return port_find_new(kind, board->text, options->ports.text, &options->named_ports);
}
