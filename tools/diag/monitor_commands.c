#include "common/base/cli.h"
#include "common/link/line_check.h"
#include "tools/diag/commands.h"
#include "tools/diag/crypto_rig.h"
#include "tools/diag/io_rig.h"
#include "tools/diag/port_advice.h"
#include "tools/diag/stop.h"
#include "tools/diag/verdicts.h"

static void print_line(void *context, const MonitorLine *line)
{
    const Request *request = context;
    if (request->json) {
        json_t *object =
            json_pack("{sI ss ss so so}", "us", (json_int_t)line->time, "from",
                      line->from_board ? "board" : "host", "frame", line->name, "sequence",
                      line->damaged ? json_null() : json_integer(line->sequence), "detail",
                      verdicts_json_text(line->fields));
        json_dumpf(object, stdout, 0);
        json_decref(object);
        putchar('\n');
    } else {
        char text[sizeof line->fields + 64];
        monitor_format(line, text, sizeof text);
        puts(text);
    }
}

static bool listen_to(Monitor *monitor, const Request *request, Error *error)
{
    monitor->all = request->all;
    monitor->sink = print_line;
    monitor->context = (void *)request;
    return !request->save || monitor_start_saving(monitor, request->save, error);
}

/* Once the board has been found, it is waited for whenever it goes. */
static bool goes_on(const Request *request, const FilePath *board, const LinkStatus *link,
                    Micros time)
{
    fflush(stdout);
    return !stop_is_wanted() && (request->watch == 0 || time < request->watch) &&
           (link->connections > 0 || !line_check_gives_up(link, board_is_searched(board), time));
}

static bool was_found(const Request *request, const FilePath *board, const LinkStatus *link,
                      ChannelCounts frames, Error *error)
{
    if (link->connections > 0) {
        return true;
    }
    Findings findings = {0};
    line_check_missing(link, frames, &findings);
    port_advise(request, board, &findings);
    Buffer sentence = verdicts_sentence(&findings.items[0]);
    error_write(error, "%s", buffer_text(&sentence));
    buffer_free(&sentence);
    return false;
}

int io_monitor(const Request *request)
{
    IoRig *rig = io_rig_new(request, request->watch > 0);
    const IoReport *report = &rig->tester.report;
    Error error;
    bool ok = listen_to(&rig->monitor, request, &error);
    rig->tester.outputs.on.masks[IO_ACCEPTORS] = request->seats;
    while (ok && goes_on(request, &request->io, &report->link, rig->monitor.time)) {
        io_rig_step(rig);
    }
    ok = ok && monitor_stop_saving(&rig->monitor, &error) &&
         was_found(request, &request->io, &report->link, report->frames, &error);
    io_rig_free(rig);
    return ok ? EXIT_DONE : cli_fail(&error);
}

int crypto_monitor(const Request *request)
{
    Error error;
    CryptoRig *rig = crypto_rig_new(request, &error);
    if (!rig) {
        return cli_fail(&error);
    }
    const Link *link = service_link(rig->service);
    bool ok = listen_to(&rig->monitor, request, &error);
    Micros next_ask = 0;
    while (ok && goes_on(request, &request->crypto, link_status(link), rig->monitor.time)) {
        if (rig->now >= next_ask) {
            service_ask_status(rig->service);
            next_ask = rig->now + SECONDS(1);
        }
        crypto_rig_step(rig, MILLISECONDS(10));
    }
    ok = ok && monitor_stop_saving(&rig->monitor, &error) &&
         was_found(request, &request->crypto, link_status(link), link_counts(link), &error);
    crypto_rig_free(rig);
    return ok ? EXIT_DONE : cli_fail(&error);
}

static bool decode(const Request *request, Bytes content, Error *error)
{
    ByteReader reader = bytes_reader(content);
    CaptureHead head;
    if (!capture_read_head(&reader, &head, error)) {
        return false;
    }
    Monitor monitor;
    monitor_init(&monitor, head.kind);
    bool ok = listen_to(&monitor, request, error);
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

int decode_capture(const Request *request)
{
    Buffer content = {0};
    Error error;
    const bool ok = file_read(request->file, CAPTURE_SIZE_LIMIT, &content, &error) &&
                    (decode(request, buffer_bytes(&content), &error) ||
                     error_wrap(&error, "%s", request->file));
    buffer_free(&content);
    return ok ? EXIT_DONE : cli_fail(&error);
}
