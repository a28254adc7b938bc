#include "io_board/protocol/messages.h"

#include <string.h>

#include "common/link/crc32.h"

enum { CONTROL_TEST_MODE = 1, CONTROL_VISITS = 2, CONTROL_METER_MS = 4 };
enum {
    HEARTBEAT_HOST_QUIET = 1,
    HEARTBEAT_TEST_MODE = 2,
    HEARTBEAT_MEMORY_FAILED = 4,
    HEARTBEAT_GUARDS = 8,
};

enum { LINE_2_SETTINGS_SIZE = 8 };

/* So many audits come first, and take two bytes each. */
enum { WIDE_AUDITS = AUDIT_COIN_METER_TESTS };

_Static_assert(sizeof(IoSeatAudits) == (int)AUDIT_COUNT + WIDE_AUDITS, "each audit has its bytes");

static void put_each_seat(ByteWriter *writer, const uint32_t *values)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        bytes_put_u32(writer, values[seat]);
    }
}

static void get_each_seat(ByteReader *reader, uint32_t *values)
{
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        values[seat] = bytes_get_u32(reader);
    }
}

static uint16_t get_mask(ByteReader *reader)
{
    return bytes_get_u16(reader) & IO_ALL_SEATS;
}

/* Whether a message goes on to fields that may be left out. */
static bool has_more(const ByteReader *reader, size_t size)
{
    return reader->at + size <= reader->size;
}

static void put_moment(ByteWriter *writer, IoReportOrder order)
{
    bytes_put_u32(writer, order.stamp);
    bytes_put_u16(writer, order.serial);
}

static void get_moment(ByteReader *reader, IoReportOrder *order)
{
    order->stamp = bytes_get_u32(reader);
    order->serial = bytes_get_u16(reader);
}

IoSettings io_settings_default(void)
{
    /* Between half a wave of the mains, 10 ms, and the fastest acceptors' 20 ms less a fifth. */
    return (IoSettings){
        .pulse_min_ms = 14, .pulse_max_ms = 500, .pulses_per_coin = 1, .jam_ms = 1500};
}

uint32_t io_settings_crc(const IoSettings *settings)
{
    uint8_t room[IO_SETTINGS_LIMIT];
    ByteWriter writer = bytes_writer(room, sizeof room);
    io_settings_write(settings, &writer);
    return crc32_add(0, bytes_written(&writer));
}

IoPulseLimits io_pulse_limits(const IoSettings *settings, uint8_t line)
{
    if (line < IO_LINE_2) {
        return (IoPulseLimits){settings->pulse_min_ms, settings->pulse_max_ms,
                               settings->pulses_per_coin, true};
    }
    if (settings->line_2_min_ms == 0) {
        return (IoPulseLimits){IO_PULSE_LEAST_MS, IO_PULSE_MOST_MS, 1, false};
    }
    return (IoPulseLimits){settings->line_2_min_ms, settings->line_2_max_ms, 1, true};
}

IoSettings io_settings_without_line_2(IoSettings settings)
{
    settings.line_2_min_ms = settings.line_2_max_ms = 0;
    settings.inverted_inputs.line_2 = settings.inverted_outputs.masks[IO_LINE_2_ACCEPTORS] = 0;
    return settings;
}

void io_settings_write_first(const IoSettings *settings, ByteWriter *writer)
{
    bytes_put_u16(writer, settings->pulse_min_ms);
    bytes_put_u16(writer, settings->pulse_max_ms);
    bytes_put_u8(writer, settings->pulses_per_coin);
    bytes_put_u16(writer, settings->jam_ms);
    bytes_put(writer, settings->inverted_inputs.seats, SEAT_LIMIT);
    bytes_put_u16(writer, settings->inverted_inputs.notches);
    bytes_put_u8(writer, settings->inverted_inputs.switches);
    for (size_t output = 0; output < IO_FIRST_OUTPUTS; output++) {
        bytes_put_u16(writer, settings->inverted_outputs.masks[output]);
    }
}

void io_settings_write_line_2(const IoSettings *settings, ByteWriter *writer)
{
    bytes_put_u16(writer, settings->line_2_min_ms);
    bytes_put_u16(writer, settings->line_2_max_ms);
    bytes_put_u16(writer, settings->inverted_inputs.line_2);
    bytes_put_u16(writer, settings->inverted_outputs.masks[IO_LINE_2_ACCEPTORS]);
}

/* Left out, they give the CRC that a host or a board of release 1 expects. */
void io_settings_write(const IoSettings *settings, ByteWriter *writer)
{
    io_settings_write_first(settings, writer);
    if (settings->line_2_min_ms || settings->inverted_inputs.line_2 ||
        settings->inverted_outputs.masks[IO_LINE_2_ACCEPTORS]) {
        io_settings_write_line_2(settings, writer);
    }
}

static bool are_pulse_widths(uint16_t min_ms, uint16_t max_ms)
{
    return min_ms >= IO_PULSE_LEAST_MS && min_ms <= max_ms && max_ms <= IO_PULSE_MOST_MS;
}

bool io_settings_read_first(ByteReader *reader, IoSettings *settings)
{
    *settings = (IoSettings){.pulse_min_ms = bytes_get_u16(reader)};
    settings->pulse_max_ms = bytes_get_u16(reader);
    settings->pulses_per_coin = bytes_get_u8(reader);
    settings->jam_ms = bytes_get_u16(reader);
    bytes_get(reader, settings->inverted_inputs.seats, SEAT_LIMIT);
    settings->inverted_inputs.notches = get_mask(reader);
    settings->inverted_inputs.switches = bytes_get_u8(reader) & SWITCH_ALL;
    for (size_t output = 0; output < IO_FIRST_OUTPUTS; output++) {
        settings->inverted_outputs.masks[output] = get_mask(reader);
    }
    return !reader->failed && are_pulse_widths(settings->pulse_min_ms, settings->pulse_max_ms) &&
           settings->pulses_per_coin > 0 && settings->jam_ms > 0;
}

bool io_settings_read_line_2(ByteReader *reader, IoSettings *settings)
{
    const uint16_t min_ms = settings->line_2_min_ms = bytes_get_u16(reader);
    const uint16_t max_ms = settings->line_2_max_ms = bytes_get_u16(reader);
    settings->inverted_inputs.line_2 = get_mask(reader);
    settings->inverted_outputs.masks[IO_LINE_2_ACCEPTORS] = get_mask(reader);
    return !reader->failed && ((min_ms == 0 && max_ms == 0) || are_pulse_widths(min_ms, max_ms));
}

bool io_settings_read(ByteReader *reader, IoSettings *settings)
{
    return io_settings_read_first(reader, settings) &&
           (!has_more(reader, LINE_2_SETTINGS_SIZE) || io_settings_read_line_2(reader, settings));
}

void io_counts_write(const IoCounts *counts, ByteWriter *writer)
{
    put_each_seat(writer, counts->coins);
    put_each_seat(writer, counts->tickets);
}

void io_counts_write_line_2(const IoCounts *counts, ByteWriter *writer)
{
    put_each_seat(writer, counts->coins + IO_LINE_2);
}

bool io_counts_read(ByteReader *reader, IoCounts *counts)
{
    get_each_seat(reader, counts->coins);
    get_each_seat(reader, counts->tickets);
    return !reader->failed;
}

bool io_counts_read_line_2(ByteReader *reader, IoCounts *counts)
{
    get_each_seat(reader, counts->coins + IO_LINE_2);
    return !reader->failed;
}

void io_control_write(const IoControl *control, ByteWriter *writer)
{
    bytes_put_u32(writer, control->stamp);
    bytes_put_u32(writer, control->token);
    bytes_put_u8(writer, (uint8_t)((control->test_mode ? CONTROL_TEST_MODE : 0) |
                                   (control->visits ? CONTROL_VISITS : 0) |
                                   (control->meter_ms ? CONTROL_METER_MS : 0)));
    bytes_put_u16(writer, control->accept);
    bytes_put_u16(writer, control->pay);
    bytes_put_u16(writer, control->lamps);
    put_each_seat(writer, control->ticket_targets);
    if (control->test_mode) {
        bytes_put_u16(writer, control->coin_meters);
        bytes_put_u16(writer, control->ticket_meters);
    }
    if (control->visits) {
        bytes_put_u16(writer, control->visits);
    }
    if (control->meter_ms) {
        bytes_put_u8(writer, control->meter_ms);
    }
}

bool io_control_read(ByteReader *reader, IoControl *control)
{
    control->stamp = bytes_get_u32(reader);
    control->token = bytes_get_u32(reader);
    const uint8_t flags = bytes_get_u8(reader);
    control->test_mode = flags & CONTROL_TEST_MODE;
    control->accept = get_mask(reader);
    control->pay = get_mask(reader);
    control->lamps = get_mask(reader);
    get_each_seat(reader, control->ticket_targets);
    control->coin_meters = control->test_mode ? get_mask(reader) : 0;
    control->ticket_meters = control->test_mode ? get_mask(reader) : 0;
    control->visits = flags & CONTROL_VISITS ? get_mask(reader) : 0;
    const uint8_t meter_ms = flags & CONTROL_METER_MS ? bytes_get_u8(reader) : 0;
    control->meter_ms =
        meter_ms >= IO_METER_LEAST_MS && meter_ms <= IO_METER_MOST_MS ? meter_ms : 0;
    return !reader->failed;
}

_Static_assert(sizeof(SeatLights) == 9, "it is sent as it stands");

void io_lights_write(const IoLights *lights, ByteWriter *writer)
{
    bytes_put_u8(writer, lights->segment_leds);
    bytes_put_u8(writer, lights->seat_count);
    bytes_put(writer, lights->table.seats, lights->seat_count * sizeof(SeatLights));
}

bool io_lights_read(ByteReader *reader, IoLights *lights)
{
    const uint8_t segment_leds = bytes_get_u8(reader);
    const uint8_t seat_count = bytes_get_u8(reader);
    const Bytes seats = bytes_take(reader, seat_count * sizeof(SeatLights));
    if (reader->failed || segment_leds > IO_SEGMENT_LED_LIMIT || seat_count > SEAT_LIMIT) {
        return false;
    }
    *lights = (IoLights){segment_leds, .seat_count = seat_count};
    memcpy(lights->table.seats, seats.data, seats.size);
    return true;
}

void io_claim_write(const IoClaim *claim, ByteWriter *writer)
{
    bytes_put_u32(writer, claim->old_token);
    bytes_put_u32(writer, claim->new_token);
}

bool io_claim_read(ByteReader *reader, IoClaim *claim)
{
    claim->old_token = bytes_get_u32(reader);
    claim->new_token = bytes_get_u32(reader);
    return !reader->failed;
}

void io_heartbeat_write(const IoHeartbeat *heartbeat, ByteWriter *writer)
{
    put_moment(writer, heartbeat->order);
    bytes_put(writer, heartbeat->controls.groups, IO_GROUP_COUNT);
    bytes_put_u16(writer, heartbeat->accepting);
    bytes_put_u16(writer, heartbeat->coin_stuck);
    bytes_put_u16(writer, heartbeat->jammed);
    bytes_put_u8(writer, (uint8_t)((heartbeat->host_quiet ? HEARTBEAT_HOST_QUIET : 0) |
                                   (heartbeat->test_mode ? HEARTBEAT_TEST_MODE : 0) |
                                   (heartbeat->memory_failed ? HEARTBEAT_MEMORY_FAILED : 0) |
                                   (heartbeat->guards ? HEARTBEAT_GUARDS : 0)));
    bytes_put_u8(writer, heartbeat->start);
    bytes_put_u32(writer, heartbeat->first_stamp);
    bytes_put_u32(writer, heartbeat->settings_crc);
    for (size_t trouble = 0; heartbeat->guards && trouble < IO_TROUBLE_COUNT; trouble++) {
        bytes_put_u16(writer, heartbeat->troubles[trouble]);
    }
    if (heartbeat->guards) {
        bytes_put_u8(writer, heartbeat->wiring);
        bytes_put_u16(writer, heartbeat->line_2_accepting);
    }
}

bool io_heartbeat_read(ByteReader *reader, IoHeartbeat *heartbeat)
{
    get_moment(reader, &heartbeat->order);
    bytes_get(reader, heartbeat->controls.groups, IO_GROUP_COUNT);
    heartbeat->accepting = get_mask(reader);
    heartbeat->coin_stuck = get_mask(reader);
    heartbeat->jammed = get_mask(reader);
    uint8_t flags = bytes_get_u8(reader);
    heartbeat->host_quiet = flags & HEARTBEAT_HOST_QUIET;
    heartbeat->test_mode = flags & HEARTBEAT_TEST_MODE;
    heartbeat->memory_failed = flags & HEARTBEAT_MEMORY_FAILED;
    heartbeat->start = bytes_get_u8(reader);
    heartbeat->first_stamp = bytes_get_u32(reader);
    heartbeat->settings_crc = bytes_get_u32(reader);
    heartbeat->guards = flags & HEARTBEAT_GUARDS;
    for (size_t trouble = 0; trouble < IO_TROUBLE_COUNT; trouble++) {
        heartbeat->troubles[trouble] = heartbeat->guards ? get_mask(reader) : 0;
    }
    heartbeat->wiring = heartbeat->guards ? bytes_get_u8(reader) : IO_WIRING_CHAINS;
    heartbeat->line_2_accepting = heartbeat->guards ? get_mask(reader) : 0;
    return !reader->failed;
}

void io_counters_write(const IoCounters *counters, ByteWriter *writer)
{
    put_moment(writer, counters->order);
    bytes_put_u32(writer, counters->token);
    io_counts_write(&counters->counts, writer);
}

bool io_counters_read(ByteReader *reader, IoCounters *counters)
{
    get_moment(reader, &counters->order);
    counters->token = bytes_get_u32(reader);
    return io_counts_read(reader, &counters->counts);
}

void io_second_lines_write(const IoSecondLines *lines, ByteWriter *writer)
{
    put_moment(writer, lines->order);
    put_each_seat(writer, lines->pulses);
    bytes_put_u8(writer, lines->is_testing);
    if (lines->is_testing) {
        put_each_seat(writer, lines->test_pulses);
    }
}

bool io_second_lines_read(ByteReader *reader, IoSecondLines *lines)
{
    *lines = (IoSecondLines){.is_testing = false};
    get_moment(reader, &lines->order);
    get_each_seat(reader, lines->pulses);
    lines->is_testing = bytes_get_u8(reader) & 1;
    if (lines->is_testing) {
        get_each_seat(reader, lines->test_pulses);
    }
    return !reader->failed;
}

uint16_t io_audit(const IoSeatAudits *audits, Audit audit)
{
    const uint8_t *bytes = audits->bytes;
    const uint8_t at = (uint8_t)audit;
    if (at >= WIDE_AUDITS) {
        return bytes[WIDE_AUDITS + at];
    }
    return (uint16_t)(bytes[2 * at] | (uint16_t)bytes[2 * at + 1] << 8);
}

void io_audit_add(IoSeatAudits *audits, Audit audit, uint8_t count)
{
    const uint16_t sum = (uint16_t)(io_audit(audits, audit) + count);
    const uint8_t at = (uint8_t)audit;
    if (at >= WIDE_AUDITS) {
        audits->bytes[WIDE_AUDITS + at] = (uint8_t)sum;
    } else {
        audits->bytes[2 * at] = (uint8_t)sum;
        audits->bytes[2 * at + 1] = (uint8_t)(sum >> 8);
    }
}

uint16_t io_audit_since(const IoSeatAudits *audits, Audit audit, uint32_t earlier)
{
    const uint16_t rise = (uint16_t)(io_audit(audits, audit) - earlier);
    return (uint8_t)audit < WIDE_AUDITS ? rise : (uint8_t)rise;
}

void io_audits_write(const IoAudits *audits, ByteWriter *writer)
{
    put_moment(writer, audits->order);
    bytes_put(writer, audits->seats, sizeof audits->seats);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        bytes_put_u16(writer, audits->refused_ms[seat]);
    }
}

bool io_audits_read(ByteReader *reader, IoAudits *audits)
{
    get_moment(reader, &audits->order);
    bytes_get(reader, audits->seats, sizeof audits->seats);
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        audits->refused_ms[seat] = bytes_get_u16(reader);
    }
    return !reader->failed;
}

void io_probe_write(const IoProbe *probe, ByteWriter *writer)
{
    put_moment(writer, probe->order);
    bytes_put_u16(writer, probe->coin_lines);
    bytes_put_u16(writer, probe->notches);
    bytes_put_u16(writer, probe->frames_bad);
    io_settings_write_first(&probe->settings, writer);
    bytes_put_u16(writer, probe->pulse_count);
    uint16_t of_line_2 = 0;
    for (size_t i = 0; i < IO_PULSES_KEPT; i++) {
        const IoPulse *pulse = &probe->pulses[i];
        const bool is_second = pulse->line >= IO_LINE_2;
        of_line_2 = (uint16_t)(of_line_2 >> 1 | (is_second ? 1U << (IO_PULSES_KEPT - 1) : 0));
        bytes_put_u8(writer,
                     (uint8_t)((pulse->line - (is_second ? IO_LINE_2 : 0)) | pulse->fate << 4));
        bytes_put_u16(writer, pulse->width_ms);
    }
    if (probe->counts_missed) {
        bytes_put_u16(writer, probe->frames_missed);
        bytes_put_u16(writer, probe->second_lines);
        bytes_put_u16(writer, of_line_2);
        io_settings_write_line_2(&probe->settings, writer);
    }
}

/* What release 1 leaves out. */
static bool read_rest_of_probe(ByteReader *reader, IoProbe *probe)
{
    probe->frames_missed = bytes_get_u16(reader);
    probe->second_lines = get_mask(reader);
    const uint16_t of_line_2 = bytes_get_u16(reader);
    for (size_t i = 0; i < IO_PULSES_KEPT; i++) {
        IoPulse *pulse = &probe->pulses[i];
        pulse->line = (uint8_t)(pulse->line + (of_line_2 >> i & 1 ? IO_LINE_2 : 0));
    }
    return io_settings_read_line_2(reader, &probe->settings);
}

bool io_probe_read(ByteReader *reader, IoProbe *probe)
{
    get_moment(reader, &probe->order);
    probe->coin_lines = get_mask(reader);
    probe->notches = get_mask(reader);
    probe->frames_bad = bytes_get_u16(reader);
    bool in_range = io_settings_read_first(reader, &probe->settings);
    probe->pulse_count = bytes_get_u16(reader);
    for (size_t i = 0; i < IO_PULSES_KEPT; i++) {
        const uint8_t both = bytes_get_u8(reader);
        probe->pulses[i] = (IoPulse){both & 0x0F, (uint8_t)(both >> 4), bytes_get_u16(reader)};
        /* The host uses both as indexes. */
        in_range &= probe->pulses[i].line < SEAT_LIMIT && probe->pulses[i].fate <= IO_PULSE_LONG;
    }
    probe->frames_missed = probe->second_lines = 0;
    probe->counts_missed = has_more(reader, sizeof probe->frames_missed);
    return in_range && !reader->failed &&
           (!probe->counts_missed || read_rest_of_probe(reader, probe));
}
