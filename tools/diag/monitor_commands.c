#include "common/base/cli.h"
#include "common/link/line_check.h"
#include "tools/diag/commands.h"
#include "tools/diag/crypto_connection.h"
#include "tools/diag/io_connection.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/print_findings.h"
#include "tools/diag/stop.h"

static void print_line(void *context, const MonitorLine *line)
{
    const DiagOptions *options = context;
    if (options->json) {
        json_t *object =
            json_pack("{sI ss ss so so}", "us", (json_int_t)line->time, "from",
                      line->from_board ? "board" : "host", "frame", line->name, "sequence",
                      line->damaged ? json_null() : json_integer(line->sequence), "detail",
                      json_of_text(line->fields));
        json_dumpf(object, stdout, 0);
        json_decref(object);
        putchar('\n');
    } else {
        char text[sizeof line->fields + 64];
        monitor_format(line, text, sizeof text);
        puts(text);
    }
}

static bool listen_to(Monitor *monitor, const DiagOptions *options, Error *error)
{
    monitor->all = options->all;
    monitor->sink = print_line;
    monitor->context = (void *)options;
    return !options->save || monitor_start_saving(monitor, options->save, error);
}

/* Once the board has been found, it is waited for whenever it goes. */
static bool goes_on(const DiagOptions *options, const FilePath *board, const LinkStatus *link,
                    Micros time)
{
    fflush(stdout);
    return !stop_is_wanted() && (options->watch == 0 || time < options->watch) &&
           (link->connections > 0 || !line_check_gives_up(link, board_is_searched(board), time));
}

static bool was_found(const DiagOptions *options, const FilePath *board, const LinkStatus *link,
                      ChannelCounts frames, Error *error)
{
    if (link->connections > 0) {
        return true;
    }
    Findings findings = {0};
    line_check_missing(link, frames, &findings);
    port_advise(options, board, &findings);
    Buffer sentence = english_sentence(&findings.items[0]);
    error_write(error, "%s", buffer_text(&sentence));
    buffer_free(&sentence);
    return false;
}

int io_monitor(const DiagOptions *options)
{
    IoConnection *connection = io_connection_new(options, options->watch > 0);
    const IoReport *report = &connection->tester.report;
    Error error;
    bool ok = listen_to(&connection->monitor, options, &error);
    connection->tester.outputs.on.masks[DRIVE_ACCEPTOR] = options->seats;
    while (ok && goes_on(options, &options->io, &report->link, connection->monitor.time)) {
        io_connection_step(connection);
    }
    ok = ok && monitor_stop_saving(&connection->monitor, &error) &&
         was_found(options, &options->io, &report->link, report->frames, &error);
    io_connection_free(connection);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int crypto_monitor(const DiagOptions *options)
{
    Error error;
    CryptoConnection *connection = crypto_connection_new(options, &error);
    if (!connection) {
        return cli_fail(&error);
    }
    const Link *link = admin_client_link(connection->client);
    bool ok = listen_to(&connection->monitor, options, &error);
    /* A board only answers, so it is asked something each second to give the monitor frames to
     * show. */
    Micros next_ask = 0;
    while (ok && goes_on(options, &options->crypto, link_status(link), connection->monitor.time)) {
        if (connection->now >= next_ask) {
            admin_client_ask_status(connection->client);
            next_ask = connection->now + SECONDS(1);
        }
        crypto_connection_step(connection, MILLISECONDS(10));
    }
    ok = ok && monitor_stop_saving(&connection->monitor, &error) &&
         was_found(options, &options->crypto, link_status(link), link_counts(link), &error);
    crypto_connection_free(connection);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static bool decode(const DiagOptions *options, Bytes content, Error *error)
{
    ByteReader reader = bytes_reader(content);
    CaptureHead head;
    if (!capture_read_head(&reader, &head, error)) {
        return false;
    }
    Monitor monitor;
    monitor_init(&monitor, head.kind);
    bool ok = listen_to(&monitor, options, error);
    while (ok && reader.at < reader.size && !stop_is_wanted()) {
        CaptureRecord record;
        ok = capture_read_record(&reader, &record, error);
        if (ok) {
            monitor.time = record.time;
            monitor_take(&monitor, record.from_board, record.bytes);
        }
    }
    fflush(stdout);
    return ok;
}

int decode_capture(const DiagOptions *options)
{
    Buffer content = {0};
    Error error;
    const bool ok = file_read(options->file, CAPTURE_SIZE_LIMIT, &content, &error) &&
                    (decode(options, buffer_bytes(&content), &error) ||
                     error_wrap(&error, "%s", options->file));
    buffer_free(&content);
    return ok ? EXIT_DONE : cli_fail(&error);
}
