#include "io_board/drivers/reef/host.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/queue.h"
#include "common/base/worker.h"
#include "io_board/drivers/reef/bootloader_guard.h"

static const Micros SEND_EVERY = MILLISECONDS(50);
/* Lights change as often as the eye needs, and are repeated in case they were lost. */
static const Micros LIGHTS_AT_MOST_EVERY = MILLISECONDS(33);
static const Micros LIGHTS_AT_LEAST_EVERY = MILLISECONDS(250);
static const Micros QUIET = MILLISECONDS(IO_QUIET_MS);

enum { STAMPS_TIMED = 32 };

struct IoHost {
    /* The talking side's own. */
    Link *link;
    Transport *guard; /* the link's */
    IoHostOutputs outputs;
    Micros outputs_lapse;
    Micros next_send;
    Micros deaf_at; /* unless the board shows by then that it has heard a newer stamp */
    uint32_t stamp; /* the last one sent */
    Micros sent_at[STAMPS_TIMED];
    uint32_t connection;
    IoReportOrder newest; /* of the reports taken */
    uint8_t newest_sequence;
    bool has_heartbeat;
    bool has_counters;
    bool has_audits;
    bool has_second_lines;
    uint8_t control_sent[IO_PAYLOAD_LIMIT];
    IoLights lights_sent;
    Micros lights_sent_at;
    IoReport report;

    /* Between the two sides. */
    Mailbox *outputs_box;
    Mailbox *report_box;
    atomic_uchar held[IO_GROUP_COUNT];
    atomic_uchar pressed[IO_GROUP_COUNT];

    /* The owner's own. */
    Worker *thread;
    IoReport owners_report;
    uint16_t swapped[IO_PAIR_COUNT];
};

IoHost *io_host_new(Transport *transport, uint32_t first_stamp)
{
    IoHost *host = memory_new(1, sizeof *host);
    host->guard = bootloader_guard_new(transport);
    host->link = link_new(&(LinkOptions){host->guard, BOARD_IO, IO_PROTOCOL, QUIET});
    host->stamp = first_stamp;
    host->outputs_box = mailbox_new(sizeof(IoHostOutputs));
    host->report_box = mailbox_new(sizeof(IoReport));
    host->owners_report.link = *link_status(host->link);
    return host;
}

void io_host_free(IoHost *host)
{
    if (host) {
        worker_stop(host->thread);
        link_free(host->link);
        mailbox_free(host->outputs_box);
        mailbox_free(host->report_box);
        free(host);
    }
}

static void set_group(IoHost *host, size_t group, uint8_t bits)
{
    bits &= group == IO_SWITCH_GROUP ? SWITCH_ALL : BUTTON_ALL;
    uint8_t before = atomic_exchange(&host->held[group], bits);
    atomic_fetch_or(&host->pressed[group], (uint8_t)(bits & ~before));
}

/* Whether a report is newer than all before it, and answers a stamp that this host has sent. */
static bool take_if_newest(IoHost *host, IoReportOrder order, Micros now)
{
    int32_t lead = io_count_lead(order.stamp, host->newest.stamp);
    if (lead < 0 || io_count_lead(order.stamp, host->stamp) > 0 ||
        (lead == 0 && order.serial <= host->newest.serial)) {
        return false;
    }
    if (lead > 0) {
        host->deaf_at = now + QUIET;
    }
    host->newest = order;
    return true;
}

/* Whether newer news of the controls has overtaken this frame. */
static bool is_late(const IoHost *host, const LinkFrame *frame)
{
    enum { LATE_FRAMES = 8 };
    return (uint8_t)(host->newest_sequence - frame->sequence) < LATE_FRAMES;
}

static void take_inputs(IoHost *host, const LinkFrame *frame)
{
    if (!host->report.present || is_late(host, frame)) {
        return;
    }
    host->newest_sequence = frame->sequence;
    const Bytes pairs = frame->payload;
    for (size_t at = 0; at + 1 < pairs.size; at += 2) {
        if (pairs.data[at] < IO_GROUP_COUNT) {
            set_group(host, pairs.data[at], pairs.data[at + 1]);
        }
    }
}

static void take_heartbeat(IoHost *host, const LinkFrame *frame, Micros now)
{
    ByteReader reader = bytes_reader(frame->payload);
    IoHeartbeat heartbeat;
    if (!io_heartbeat_read(&reader, &heartbeat) || !take_if_newest(host, heartbeat.order, now)) {
        return;
    }
    /* A board that has restarted numbers its frames afresh. */
    bool same_run =
        host->report.present && heartbeat.first_stamp == host->report.heartbeat.first_stamp;
    host->report.heartbeat = heartbeat;
    host->has_heartbeat = true;
    if (!heartbeat.guards) {
        memset(host->report.counters.counts.coins + IO_LINE_2, 0, SEAT_LIMIT * sizeof(uint32_t));
    }
    if (!heartbeat.test_mode) {
        host->report.test_counts = (IoCounts){0};
        host->report.has_test_counts = false;
    }
    if (!same_run || !is_late(host, frame)) {
        host->newest_sequence = frame->sequence;
        for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
            set_group(host, group, heartbeat.controls.groups[group]);
        }
    }
}

static void take_counters(IoHost *host, const LinkFrame *frame, Micros now)
{
    ByteReader reader = bytes_reader(frame->payload);
    /* The second lines' counts come by themselves, and stay as they are. */
    IoCounters counters = {.counts = frame->type == IO_TEST_COUNTERS
                                         ? host->report.test_counts
                                         : host->report.counters.counts};
    if (!io_counters_read(&reader, &counters) || !take_if_newest(host, counters.order, now)) {
        return;
    }
    if (frame->type == IO_TEST_COUNTERS) {
        host->report.test_counts = counters.counts;
        host->report.has_test_counts = true;
    } else {
        host->report.counters = counters;
        host->has_counters = true;
    }
}

static void take_second_lines(IoHost *host, const LinkFrame *frame, Micros now)
{
    ByteReader reader = bytes_reader(frame->payload);
    IoReport *report = &host->report;
    IoSecondLines lines;
    if (io_second_lines_read(&reader, &lines) && take_if_newest(host, lines.order, now)) {
        memcpy(report->counters.counts.coins + IO_LINE_2, lines.pulses, sizeof lines.pulses);
        memcpy(report->test_counts.coins + IO_LINE_2, lines.test_pulses, sizeof lines.test_pulses);
        host->has_second_lines = true;
    }
}

static void take_audits(IoHost *host, const LinkFrame *frame, Micros now)
{
    ByteReader reader = bytes_reader(frame->payload);
    IoAudits audits;
    if (io_audits_read(&reader, &audits) && take_if_newest(host, audits.order, now)) {
        host->report.audits = audits;
        host->has_audits = true;
    }
}

static void take_probe(IoHost *host, const LinkFrame *frame, Micros now)
{
    ByteReader reader = bytes_reader(frame->payload);
    IoReport *report = &host->report;
    IoProbe probe;
    if (!io_probe_read(&reader, &probe) || !take_if_newest(host, probe.order, now)) {
        return;
    }
    const uint32_t stamp = probe.order.stamp;
    if (stamp != report->probe.order.stamp && host->stamp - stamp < STAMPS_TIMED) {
        IoTrips *trips = &report->trips;
        const Micros trip = now - host->sent_at[stamp % STAMPS_TIMED];
        trips->least = trips->count == 0 || trip < trips->least ? trip : trips->least;
        trips->worst = trip > trips->worst ? trip : trips->worst;
        trips->total += trip;
        trips->count++;
    }
    report->probe = probe;
    report->has_probe = true;
}

static void forget_test(IoReport *report)
{
    report->has_test_counts = report->has_probe = false;
    report->trips = (IoTrips){0};
}

static void receive(IoHost *host, Micros now)
{
    const LinkStatus *status = link_status(host->link);
    for (bool more = true; more;) {
        LinkFrame frame;
        more = link_receive(host->link, now, &frame);
        if (host->connection != status->connections) {
            /* It may be another board: believe only answers to stamps that are yet to be sent. */
            host->connection = status->connections;
            host->has_heartbeat = host->has_counters = host->report.present = false;
            host->has_audits = host->has_second_lines = false;
            host->report.audits = (IoAudits){0};
            host->newest = (IoReportOrder){host->stamp, UINT16_MAX};
            forget_test(&host->report);
            host->next_send = now;
            host->deaf_at = now + QUIET;
        }
        if (more && frame.type == IO_INPUTS) {
            take_inputs(host, &frame);
        } else if (more && frame.type == IO_HEARTBEAT) {
            take_heartbeat(host, &frame, now);
        } else if (more && (frame.type == IO_COUNTERS || frame.type == IO_TEST_COUNTERS)) {
            take_counters(host, &frame, now);
        } else if (more && frame.type == IO_PROBE) {
            take_probe(host, &frame, now);
        } else if (more && frame.type == IO_AUDITS) {
            take_audits(host, &frame, now);
        } else if (more && frame.type == IO_SECOND_LINES) {
            take_second_lines(host, &frame, now);
        }
    }
}

static void send_requests(IoHost *host)
{
    const IoHostOutputs *outputs = &host->outputs;
    uint8_t room[IO_PAYLOAD_LIMIT];
    if (outputs->claim.old_token != outputs->claim.new_token) {
        ByteWriter writer = bytes_writer(room, sizeof room);
        io_claim_write(&outputs->claim, &writer);
        link_send(host->link, IO_CLAIM, bytes_written(&writer));
    }
    if (outputs->has_settings && host->has_heartbeat && !host->report.settings_agree) {
        ByteWriter writer = bytes_writer(room, sizeof room);
        io_settings_write(&outputs->settings, &writer);
        link_send(host->link, IO_SETTINGS, bytes_written(&writer));
    }
}

/* At once when the outputs have changed, and otherwise every SEND_EVERY. */
static void send(IoHost *host, Micros now)
{
    IoControl control = host->outputs.control;
    control.stamp = host->stamp;
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_control_write(&control, &writer);
    if (now < host->next_send && memcmp(room, host->control_sent, writer.at) == 0) {
        return;
    }
    control.stamp = ++host->stamp;
    host->sent_at[host->stamp % STAMPS_TIMED] = now;
    writer = bytes_writer(host->control_sent, sizeof host->control_sent);
    io_control_write(&control, &writer);
    link_send(host->link, IO_CONTROL, bytes_written(&writer));
    send_requests(host);
    host->next_send = now + SEND_EVERY;
}

/* After the control, which must never wait behind them. */
static void send_lights(IoHost *host, Micros now)
{
    const IoLights *lights = &host->outputs.lights;
    const bool has_changed = memcmp(lights, &host->lights_sent, sizeof *lights) != 0;
    if (!host->report.present || !host->report.heartbeat.guards ||
        (!has_changed && lights->seat_count == 0) ||
        now - host->lights_sent_at < (has_changed ? LIGHTS_AT_MOST_EVERY : LIGHTS_AT_LEAST_EVERY)) {
        return;
    }
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_lights_write(lights, &writer);
    link_send(host->link, IO_LIGHTS, bytes_written(&writer));
    host->lights_sent = *lights;
    host->lights_sent_at = now;
}

static void update_report(IoHost *host, Micros now)
{
    IoReport *report = &host->report;
    report->link = *link_status(host->link);
    report->frames = link_counts(host->link);
    snprintf(report->port, sizeof report->port, "%s", link_port(host->link));
    bool up = report->link.state == LINK_UP;
    const bool has_all =
        host->has_heartbeat && host->has_counters &&
        ((host->has_audits && host->has_second_lines) || !report->heartbeat.guards);
    report->present = up && has_all && now < host->deaf_at;
    report->settings_agree =
        host->outputs.has_settings &&
        report->heartbeat.settings_crc == io_settings_crc(&host->outputs.settings);
    if (up && !report->present) {
        error_write(&report->link.problem, "%s: the IO board does not hear the host", report->port);
    }
    for (size_t group = 0; !report->present && group < IO_GROUP_COUNT; group++) {
        atomic_store(&host->held[group], 0);
        atomic_store(&host->pressed[group], 0);
    }
}

void io_host_step(IoHost *host, Micros now)
{
    if (mailbox_take(host->outputs_box, &host->outputs)) {
        host->outputs_lapse = now + QUIET;
    } else if (now >= host->outputs_lapse) {
        host->outputs = (IoHostOutputs){0};
    }
    bootloader_guard_step(host->guard, now, link_counts(host->link).frames_ok);
    receive(host, now);
    if (!host->outputs.control.test_mode) {
        forget_test(&host->report);
    }
    update_report(host, now);
    if (host->report.link.state == LINK_UP) {
        send(host, now);
        send_lights(host, now);
    }
    mailbox_post(host->report_box, &host->report);
}

void io_host_wait(IoHost *host, Micros timeout)
{
    link_wait(host->link, timeout);
}

static void take_turn(void *context)
{
    IoHost *host = context;
    io_host_step(host, clock_now());
    io_host_wait(host, MILLISECONDS(10));
}

void io_host_start_thread(IoHost *host)
{
    host->thread = worker_start("io", take_turn, host);
}

void io_host_set_outputs(IoHost *host, const IoHostOutputs *outputs)
{
    memcpy(host->swapped, outputs->swapped, sizeof host->swapped);
    mailbox_post(host->outputs_box, outputs);
}

const IoReport *io_host_report(IoHost *host)
{
    mailbox_take(host->report_box, &host->owners_report);
    return &host->owners_report;
}

static void unswap(const IoHost *host, IoControls *controls)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (unsigned pair = 0; pair < IO_PAIR_COUNT; pair++) {
            const unsigned both = controls->groups[seat] >> 2 * pair & 3;
            if (host->swapped[pair] >> seat & 1 && (both == 1 || both == 2)) {
                controls->groups[seat] ^= (uint8_t)(3U << 2 * pair);
            }
        }
    }
}

IoPresses io_host_take_presses(IoHost *host)
{
    IoPresses presses;
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        presses.pressed.groups[group] = atomic_exchange(&host->pressed[group], 0);
        presses.held.groups[group] =
            atomic_load(&host->held[group]) | presses.pressed.groups[group];
    }
    unswap(host, &presses.pressed);
    unswap(host, &presses.held);
    return presses;
}
