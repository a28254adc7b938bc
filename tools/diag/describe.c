#include "tools/diag/describe.h"

#include <inttypes.h>

#include "crypto_board/protocol/admin_message.h"
#include "crypto_board/protocol/message.h"
#include "io_board/checks/switches.h"

/* Such as " accept 1,2,5", or nothing for no seats. */
static void add_seats(Buffer *out, const char *name, uint16_t mask)
{
    const char *before = name;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (mask >> seat & 1) {
            buffer_print(out, "%s%u", before, seat + 1);
            before = ",";
        }
    }
}

/* Such as " coins 1:20 3:7", leaving out the seats that have none. */
static void add_counts(Buffer *out, const char *name, const uint32_t *counts)
{
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (counts[seat] > 0) {
            buffer_print(out, "%s %u:%" PRIu32, name, seat + 1, counts[seat]);
            name = "";
        }
    }
}

static void add_group(Buffer *out, size_t group, uint8_t bits)
{
    buffer_print(out, group == IO_SWITCH_GROUP ? " cabinet" : " seat %zu", group + 1);
    for (size_t index = 0; index < switch_count(group); index++) {
        if (bits >> index & 1) {
            buffer_print(out, " %s", switch_name(group, index));
        }
    }
    buffer_print(out, "%s", bits == 0 ? " released" : "");
}

static const char *add_control(ByteReader *reader, Buffer *out)
{
    IoControl control;
    io_control_read(reader, &control);
    buffer_print(out, control.test_mode ? " test mode" : " token %08" PRIx32, control.token);
    add_seats(out, " accept ", control.accept);
    add_seats(out, " lamps ", control.lamps);
    add_seats(out, " coin meters ", control.coin_meters);
    add_seats(out, " ticket meters ", control.ticket_meters);
    add_seats(out, " pay ", control.pay);
    add_seats(out, " visits ", control.visits);
    add_counts(out, " up to", control.ticket_targets);
    return "control";
}

static const char *add_heartbeat(ByteReader *reader, Buffer *out)
{
    IoHeartbeat beat;
    io_heartbeat_read(reader, &beat);
    buffer_print(out, " %s%s%s", beat.test_mode ? "test mode" : "normal mode",
                 beat.host_quiet ? ", host quiet" : "",
                 beat.memory_failed ? ", MEMORY FAILED" : "");
    add_seats(out, " accepting ", beat.accepting);
    add_seats(out, " line 2 accepting ", beat.line_2_accepting);
    add_seats(out, " STUCK ", beat.coin_stuck);
    add_seats(out, " JAMMED ", beat.jammed);
    static const char *const troubles[IO_TROUBLE_COUNT] = {
        " BLIND ",          " RUNAWAY ",       " UNSTOPPED ",    " NOTCH CHATTERS ",
        " NOTCH INVERTED ", " COIN CHATTERS ", " LINE 2 STUCK ", " LINE 2 CHATTERS "};
    for (size_t trouble = 0; trouble < IO_TROUBLE_COUNT; trouble++) {
        add_seats(out, troubles[trouble], beat.troubles[trouble]);
    }
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        if (beat.controls.groups[group]) {
            add_group(out, group, beat.controls.groups[group]);
        }
    }
    return "heartbeat";
}

static void add_counters(ByteReader *reader, Buffer *out)
{
    IoCounters counters;
    io_counters_read(reader, &counters);
    add_counts(out, " coins", counters.counts.coins);
    add_counts(out, " tickets", counters.counts.tickets);
    buffer_print(out, "%s", out->size == 0 ? " none" : "");
}

static const char *add_second_lines(ByteReader *reader, Buffer *out)
{
    IoSecondLines lines;
    io_second_lines_read(reader, &lines);
    add_counts(out, " pulses", lines.pulses);
    add_counts(out, " test pulses", lines.test_pulses);
    buffer_print(out, "%s", out->size == 0 ? " none" : "");
    return "second lines";
}

static const char *add_audits(ByteReader *reader, Buffer *out)
{
    static const char *const names[AUDIT_COUNT] = {
        " unasked",          " estimated",          " test tickets",
        " coin meter tests", " ticket meter tests", " refused pulses"};
    IoAudits audits;
    io_audits_read(reader, &audits);
    for (Audit audit = 0; audit < AUDIT_COUNT; audit++) {
        uint32_t counts[SEAT_LIMIT];
        for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
            counts[seat] = io_audit(&audits.seats[seat], audit);
        }
        add_counts(out, names[audit], counts);
    }
    buffer_print(out, "%s", out->size == 0 ? " none" : "");
    return "audits";
}

static const char *add_probe(ByteReader *reader, Buffer *out)
{
    static const char *const fates[] = {"taken", "too short", "too long"};
    IoProbe probe;
    if (io_probe_read(reader, &probe)) {
        const IoPulse *last = &probe.pulses[(uint16_t)(probe.pulse_count - 1) % IO_PULSES_KEPT];
        buffer_print(out, " %u damaged, %u pulses", probe.frames_bad, probe.pulse_count);
        if (last->width_ms > 0) {
            buffer_print(out, ", last: seat %d%s, %u ms, %s", last->line % SEAT_LIMIT + 1,
                         last->line >= IO_LINE_2 ? " line 2" : "", last->width_ms,
                         fates[last->fate]);
        }
        add_seats(out, "; coin lines ", probe.coin_lines);
        add_seats(out, "; second lines ", probe.second_lines);
    }
    return "probe";
}

static const char *add_lights(ByteReader *reader, Buffer *out)
{
    IoLights lights = {0};
    io_lights_read(reader, &lights);
    buffer_print(out, " %u seats of %u LEDs", lights.seat_count, lights.segment_leds);
    for (size_t seat = 0; seat < lights.seat_count; seat++) {
        if (lights.table.seats[seat].buttons) {
            add_group(out, seat, lights.table.seats[seat].buttons);
        }
    }
    return "lights";
}

static const char *add_io(uint8_t type, ByteReader *reader, Buffer *out)
{
    IoClaim claim;
    IoSettings settings;
    switch (type) {
    case IO_CONTROL:
        return add_control(reader, out);
    case IO_CLAIM:
        io_claim_read(reader, &claim);
        buffer_print(out, " token %08" PRIx32 " to %08" PRIx32, claim.old_token, claim.new_token);
        return "claim";
    case IO_SETTINGS:
        io_settings_read(reader, &settings);
        buffer_print(out, " pulses of %u to %u ms, %u a coin, jam after %u ms",
                     settings.pulse_min_ms, settings.pulse_max_ms, settings.pulses_per_coin,
                     settings.jam_ms);
        if (settings.line_2_min_ms > 0) {
            buffer_print(out, "; line 2 of %u to %u ms", settings.line_2_min_ms,
                         settings.line_2_max_ms);
        }
        return "settings";
    case IO_LIGHTS:
        return add_lights(reader, out);
    case IO_INPUTS:
        for (size_t at = 0; at + 1 < reader->size && reader->data[at] < IO_GROUP_COUNT; at += 2) {
            add_group(out, reader->data[at], reader->data[at + 1]);
        }
        return "inputs";
    case IO_HEARTBEAT:
        return add_heartbeat(reader, out);
    case IO_COUNTERS:
    case IO_TEST_COUNTERS:
        add_counters(reader, out);
        return type == IO_COUNTERS ? "counters" : "test counters";
    case IO_SECOND_LINES:
        return add_second_lines(reader, out);
    case IO_AUDITS:
        return add_audits(reader, out);
    case IO_PROBE:
        return add_probe(reader, out);
    default:
        buffer_print(out, " type 0x%02x, %zu bytes", type, reader->size);
        return "unknown";
    }
}

static const char *crypto_name(uint8_t type)
{
    static const char *const names[UINT8_MAX + 1] = {
        [MESSAGE_HELLO] = "hello",     [MESSAGE_WELCOME] = "welcome",
        [MESSAGE_PROOF] = "proof",     [MESSAGE_SEALED] = "sealed",
        [MESSAGE_READ] = "read",       [MESSAGE_BLOCK] = "block",
        [MESSAGE_REFUSAL] = "refusal", [ADMIN_INQUIRE] = "inquire",
        [ADMIN_STATUS] = "status",     [ADMIN_PROVISION] = "provision",
        [ADMIN_PAIR] = "pair",         [ADMIN_OFFER] = "offer",
        [ADMIN_ACTIVATE] = "activate", [ADMIN_ROUND_STATUS] = "verdict",
        [ADMIN_WRITE] = "write",       [ADMIN_WRITTEN] = "written",
    };
    return names[type] ? names[type] : "unknown";
}

static bool add_admin(const LinkFrame *frame, Buffer *out)
{
    static const char *const verdicts[] = {"forgotten", "done", "failed", "checking", "wanting"};
    AdminMessage admin;
    if (!admin_type_is_known(frame->type) ||
        !admin_message_read(&admin, frame->type, frame->payload)) {
        return false;
    }
    if (admin.type == ADMIN_STATUS) {
        buffer_print(out, " %sprovisioned, %spaired, slot %u active",
                     admin.status.provisioned ? "" : "un", admin.status.paired ? "" : "un",
                     admin.status.active);
    } else if (admin.type == ADMIN_OFFER) {
        buffer_print(out, " a pack of %" PRIu32 " bytes", admin.offer.size);
    } else if (admin.type == ADMIN_ACTIVATE) {
        buffer_print(out, " slot %u", admin.activation.slot);
    } else if (admin.type == ADMIN_ROUND_STATUS && admin.round.kind <= ROUND_WANTING) {
        buffer_print(out, " %s at %" PRIu32 " bytes %s", verdicts[admin.round.kind],
                     admin.round.done, admin.round.cause.text);
    } else if (admin.type == ADMIN_WRITE) {
        buffer_print(out, " %zu bytes at %" PRIu32, admin.piece.bytes.size, admin.piece.offset);
    } else if (admin.type == ADMIN_WRITTEN) {
        buffer_print(out, " %" PRIu32 " bytes at %" PRIu32, admin.written.size,
                     admin.written.offset);
    }
    return true;
}

static const char *add_crypto(const LinkFrame *frame, Buffer *out)
{
    Message message;
    const uint8_t type = message_read(&message, frame->type, frame->payload) ? frame->type : 0;
    if (type == MESSAGE_READ) {
        buffer_print(out, " slot %u, %" PRIu32 " bytes at %" PRIu32, message.read.slot,
                     message.read.size, message.read.offset);
    } else if (type == MESSAGE_BLOCK) {
        buffer_print(out, " slot %u, %zu bytes at %" PRIu32, message.block.slot,
                     message.block.bytes.size, message.block.offset);
    } else if (type == MESSAGE_REFUSAL) {
        buffer_print(out, " of %s: the board %s", crypto_name(message.refusal.request),
                     refusal_text(message.refusal.reason));
    } else if (!add_admin(frame, out)) {
        buffer_print(out, " type 0x%02x, %zu bytes", frame->type, frame->payload.size);
    }
    return crypto_name(frame->type);
}

static const char *kind_name(uint8_t kind)
{
    if (kind == BOARD_IO) {
        return "IO";
    }
    return kind == BOARD_CRYPTO ? "crypto" : "unknown";
}

const char *describe_frame(BoardKind kind, const LinkFrame *frame, Buffer *out)
{
    BoardIdentity identity;
    if (frame->type == FRAME_IDENTIFY) {
        return "identify";
    }
    if (frame->type == FRAME_IDENTITY && identity_read(frame->payload, &identity)) {
        buffer_print(out, " %s board, protocol %u, firmware %u%s", kind_name(identity.kind),
                     identity.protocol, identity.firmware, identity.simulated ? ", simulated" : "");
        return "identity";
    }
    if (kind == BOARD_CRYPTO) {
        return add_crypto(frame, out);
    }
    ByteReader reader = bytes_reader(frame->payload);
    const char *name = add_io(frame->type, &reader, out);
    buffer_print(out, "%s", reader.failed ? " (cut short)" : "");
    return name;
}
