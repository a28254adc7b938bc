#include "io_board/firmware/core/comms.h"

#include <string.h>

#include "common/link/identity.h"
#include "io_board/firmware/core/money.h"
#include "io_board/firmware/core/payout.h"

enum {
    FIRMWARE_RELEASE = 2,
    HEARTBEAT_EVERY_MS = 50,
    COUNTERS_EVERY_MS = 200,
    /* Other reports seldom change, and a press may have to wait behind them. */
    RARE_EVERY_MS = 1000,
    RARE_REPEATS = 3,
    /* The line's time for both kinds of counters, during which a probe would find no room. */
    COUNTERS_TAKE_MS = 2,
    /* A stamp this far behind is a late frame's. One further off is from a new host. */
    LATE_STAMPS = 64,
};

static bool send(IoCore *core, uint8_t type, const ByteWriter *payload)
{
    uint8_t wire[FRAME_WIRE_SIZE(IO_PAYLOAD_LIMIT)];
    LinkFrame frame = {type, core->sequence, bytes_written(payload)};
    size_t size = frame_encode(&frame, wire);
    /* A gap in the numbers must mean a frame that the cable has lost. */
    const bool sent = core->hardware.send(core->hardware.context, (Bytes){wire, size});
    core->sequence = (uint8_t)(core->sequence + sent);
    return sent;
}

void comms_send_inputs(IoCore *core)
{
    const IoControls *present = &core->controls.state;
    uint8_t pairs[2 * IO_GROUP_COUNT];
    ByteWriter writer = bytes_writer(pairs, sizeof pairs);
    for (uint8_t group = 0; group < IO_GROUP_COUNT; group++) {
        if (present->groups[group] != core->status.controls.groups[group]) {
            pairs[writer.at++] = group;
            pairs[writer.at++] = present->groups[group];
        }
    }
    /* If the line has no room, they stay due. */
    if (writer.at == 0 || send(core, IO_INPUTS, &writer)) {
        core->status.controls = *present;
        core->inputs_due = false;
    }
}

static IoReportOrder next_order(IoCore *core)
{
    return (IoReportOrder){core->control.stamp, core->report_serial++};
}

static bool send_counters(IoCore *core, IoMessage type, const IoCounts *counts)
{
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    IoCounters counters = {next_order(core), core->journal.safe_token, *counts};
    io_counters_write(&counters, &writer);
    return send(core, (uint8_t)type, &writer);
}

static bool send_audits(IoCore *core)
{
    IoAudits audits;
    audits.order = next_order(core);
    for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
        audits.seats[index] = core->journal.safe_notes[index].audits;
        audits.refused_ms[index] = core->seats[index].refused_ms;
    }
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_audits_write(&audits, &writer);
    return send(core, IO_AUDITS, &writer);
}

static bool send_second_lines(IoCore *core)
{
    IoSecondLines lines = {next_order(core), .is_testing = core->testing};
    memcpy(lines.pulses, core->journal.safe_counts.coins + IO_LINE_2, sizeof lines.pulses);
    memcpy(lines.test_pulses, core->test_counts.coins + IO_LINE_2, sizeof lines.test_pulses);
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_second_lines_write(&lines, &writer);
    return send(core, IO_SECOND_LINES, &writer);
}

static bool send_heartbeat(IoCore *core)
{
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    core->status.order = next_order(core);
    io_heartbeat_write(&core->status, &writer);
    return send(core, IO_HEARTBEAT, &writer);
}

static bool send_probe(IoCore *core)
{
    IoProbe *probe = &core->probe;
    probe->order = next_order(core);
    probe->settings = core->journal.live.settings;
    probe->coin_lines = probe->second_lines = probe->notches = 0;
    uint16_t bit = 1;
    for (uint8_t index = 0; index < SEAT_LIMIT; index++, bit = (uint16_t)(bit << 1)) {
        probe->coin_lines |= core->money_lines[index].gauge.width_ms > 0 ? bit : 0;
        probe->second_lines |= core->money_lines[IO_LINE_2 + index].gauge.width_ms > 0 ? bit : 0;
        probe->notches |= core->seats[index].notch.on ? bit : 0;
    }
    uint8_t room[IO_PAYLOAD_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_probe_write(probe, &writer);
    return send(core, IO_PROBE, &writer);
}

static void pass_ms(RareReport *report)
{
    if (report->wait_ms > 0) {
        report->wait_ms--;
    }
}

static bool is_due(const RareReport *report)
{
    return report->is_news || report->wait_ms == 0;
}

/* News is soon repeated, in case it was lost. */
static void time_next(RareReport *report, bool was_sent)
{
    if (!was_sent) {
        return;
    }
    if (report->is_news) {
        report->is_news = false;
        report->repeats = RARE_REPEATS;
    } else if (report->repeats > 0) {
        report->repeats--;
    }
    report->wait_ms = report->repeats > 0 ? COUNTERS_EVERY_MS : RARE_EVERY_MS;
}

void comms_tick(IoCore *core)
{
    if (core->counters_ms > 0) {
        core->counters_ms--;
    }
    pass_ms(&core->audits);
    pass_ms(&core->line_2_counts);
    /* One kind in a millisecond, so that no pass of the loop is long. */
    if (core->heartbeat_ms == 0) {
        core->heartbeat_ms = send_heartbeat(core) ? HEARTBEAT_EVERY_MS - 1 : 0;
        return;
    }
    core->heartbeat_ms--;
    /* Only what is safe in the EEPROM is reported, so no count is ever taken back. */
    if (core->host_ms > 0 && (core->counters_due || core->counters_ms == 0) &&
        send_counters(core, IO_COUNTERS, &core->journal.safe_counts)) {
        if (core->testing) {
            send_counters(core, IO_TEST_COUNTERS, &core->test_counts);
        }
        core->counters_due = false;
        core->counters_ms = COUNTERS_EVERY_MS;
    } else if (core->counters_ms < COUNTERS_EVERY_MS - COUNTERS_TAKE_MS) {
        if (core->probe_due) {
            core->probe_due = !send_probe(core);
        } else if (core->host_ms > 0 && is_due(&core->line_2_counts)) {
            time_next(&core->line_2_counts, send_second_lines(core));
        } else if (core->host_ms > 0 && is_due(&core->audits)) {
            time_next(&core->audits, send_audits(core));
        }
    }
}

static void send_identity(IoCore *core)
{
    uint8_t room[IDENTITY_SIZE];
    ByteWriter writer = bytes_writer(room, sizeof room);
    BoardIdentity identity = {BOARD_IO, IO_PROTOCOL, FIRMWARE_RELEASE, core->hardware.simulated};
    identity_write(&identity, &writer);
    send(core, FRAME_IDENTITY, &writer);
}

static void take_control(IoCore *core, ByteReader *reader)
{
    IoControl control;
    if (!io_control_read(reader, &control) ||
        (core->status.first_stamp != 0 && core->control.stamp - control.stamp <= LATE_STAMPS)) {
        return;
    }
    if (core->status.first_stamp == 0) {
        /* The host tells from this that the board has restarted. */
        core->status.first_stamp = control.stamp;
    }
    payout_visit(core, control.visits & (uint16_t)~core->control.visits);
    /* A host that is new, or has been away, needs them before it can begin. */
    if (core->host_ms == 0 || core->greeted) {
        core->audits.is_news = core->line_2_counts.is_news = true;
    }
    core->greeted = false;
    core->control = control;
    core->meter_ms = control.meter_ms ? control.meter_ms : core->meter_ms;
    core->probe_due = control.test_mode;
    core->report_serial = 0;
    core->host_ms = IO_QUIET_MS;
}

/* A claim names the old token, so a late copy cannot undo a newer claim. */
static void take_claim(Journal *journal, ByteReader *reader)
{
    IoClaim claim;
    if (io_claim_read(reader, &claim) && claim.old_token == journal->safe_token &&
        claim.new_token != journal->live.token) {
        journal->live.token = claim.new_token;
        journal->checkpoint_wanted = true;
    }
}

static void take_settings(IoCore *core, ByteReader *reader)
{
    IoSettings *present = &core->journal.live.settings;
    IoSettings settings;
    if (!io_settings_read(reader, &settings) ||
        io_settings_crc(&settings) == core->status.settings_crc) {
        return;
    }
    money_spoil_turned_lines(core, &settings.inverted_inputs);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        /* Turning a line's sense round makes an edge that no ticket made. */
        if ((settings.inverted_inputs.notches ^ present->inverted_inputs.notches) >> seat & 1) {
            core->seats[seat].notch.on = true;
            core->seats[seat].dispenser.wide_count = 0;
        }
    }
    /* Whoever turns a motor's line round is mending it. */
    payout_visit(core, settings.inverted_outputs.masks[IO_MOTORS] ^
                           present->inverted_outputs.masks[IO_MOTORS]);
    *present = settings;
    core->status.settings_crc = io_settings_crc(present);
    core->journal.checkpoint_wanted = true;
}

void comms_receive(IoCore *core, uint8_t byte)
{
    LinkFrame frame;
    FrameResult result = frame_decode(&core->decoder, byte, &frame);
    if (result == FRAME_OTHER_VERSION) {
        send_identity(core); /* so that a newer host can name the mismatch */
    }
    if (result != FRAME_READY) {
        core->probe.frames_bad = (uint16_t)(core->probe.frames_bad + (result == FRAME_DAMAGED));
        return;
    }
    core->probe.frames_missed =
        (uint16_t)(core->probe.frames_missed + frame_count_missed(&core->host_sequence, &frame));
    ByteReader reader = bytes_reader(frame.payload);
    switch (frame.type) {
    case FRAME_IDENTIFY:
        core->greeted = true;
        send_identity(core);
        break;
    case IO_CONTROL:
        take_control(core, &reader);
        break;
    case IO_CLAIM:
        take_claim(&core->journal, &reader);
        break;
    case IO_SETTINGS:
        take_settings(core, &reader);
        break;
    case IO_LIGHTS:
        if (io_lights_read(&reader, &core->lights)) {
            core->lights_ms = IO_QUIET_MS;
            core->lights_due = true;
        }
        break;
    default:
        break;
    }
}
