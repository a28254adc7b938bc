#include "io_board/firmware/core/core.h"

#include <string.h>

#include "io_board/firmware/core/comms.h"
#include "io_board/firmware/core/money.h"
#include "io_board/firmware/core/payout.h"
#include "io_board/firmware/core/seat_memory.h"

enum {
    /* Coins and motors wait this long on the way into and out of test mode, so that a coin that is
     * falling lands on the side where it was put in. */
    CHANGEOVER_MS = 1500,
};

void io_core_start(IoCore *core, const IoHardware *hardware, volatile Retained *retained,
                   IoStart cause, uint32_t now_ms)
{
    memset(core, 0, sizeof *core);
    core->hardware = *hardware;
    core->retained = retained;
    core->now_ms = now_ms;
    frame_decoder_init(&core->decoder, core->received, sizeof core->received);
    journal_load(&core->journal, hardware);
    /* Everything off, which for an inverted line means driven. */
    core->outputs = core->journal.live.settings.inverted_outputs;
    core->status.start = (uint8_t)cause;
    core->status.settings_crc = io_settings_crc(&core->journal.live.settings);
    core->lights_due = true;
    core->status.guards = true;
    core->status.wiring = hardware->wiring;
    core->probe.counts_missed = true;
    core->meter_ms = IO_METER_USUAL_MS;
    for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
        seat_start(core, index, cause);
    }
}

/* A meter steps when its line comes on. Returns `held`. */
static uint16_t test_meters(IoCore *core, Audit audit, uint16_t held, uint16_t was_held)
{
    uint16_t stepped = held & (uint16_t)~was_held;
    for (uint8_t index = 0; stepped != 0; index++, stepped >>= 1) {
        if (stepped & 1) {
            seat_add_audit(core, index, audit, 1);
        }
    }
    return held;
}

static void follow_test_mode(IoCore *core)
{
    bool wanted = core->host_ms > 0 && core->control.test_mode;
    if (wanted == core->testing) {
        core->changeover_ms = 0;
    } else if (++core->changeover_ms == CHANGEOVER_MS) {
        core->changeover_ms = 0;
        core->testing = wanted;
        memset(&core->test_counts, 0, sizeof core->test_counts);
        for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
            seat_retain(core, index);
        }
    }
}

static bool may_move_money(const IoCore *core)
{
    const Journal *journal = &core->journal;
    if (core->host_ms == 0 || core->control.test_mode != core->testing ||
        core->status.wiring >= IO_WIRING_COUNT) {
        return false;
    }
    /* A real coin or ticket needs a journal that works, and the books whose token the
     * board holds. */
    return core->testing || (journal_can_record(journal) && journal->safe_token != 0 &&
                             core->control.token == journal->safe_token);
}

static void tick_seats(IoCore *core, const IoInputLines *lines)
{
    const IoSettings *settings = &core->journal.live.settings;
    const uint16_t allowed = may_move_money(core) ? IO_ALL_SEATS : 0;
    IoOutputLines outputs = {{[IO_MOTORS] = core->motors & core->control.pay & allowed}};
    uint16_t *on = outputs.masks;
    const uint16_t paid_into = money_tick(core, lines);
    uint16_t bit = 1;
    for (uint8_t index = 0; index < SEAT_LIMIT; index++, bit = (uint16_t)(bit << 1)) {
        IoSeat *seat = &core->seats[index];
        bool changed = paid_into & bit;
        changed |= meter_tick(&seat->coin_meter, core->meter_ms);
        changed |= meter_tick(&seat->ticket_meter, core->meter_ms);
        /* Retaining costs a CRC, so it is done only on a change. */
        if (changed) {
            seat_retain(core, index);
        }
        on[IO_COIN_METERS] |= meter_is_on(&seat->coin_meter) ? bit : 0;
        on[IO_TICKET_METERS] |= meter_is_on(&seat->ticket_meter) ? bit : 0;
    }
    money_accept(core, core->control.accept & allowed, &outputs);
    on[IO_LAMPS] = core->host_ms > 0 ? core->control.lamps : 0;
    core->coin_meters_tested =
        test_meters(core, AUDIT_COIN_METER_TESTS, core->control.coin_meters & allowed,
                    core->coin_meters_tested | on[IO_COIN_METERS]);
    core->ticket_meters_tested =
        test_meters(core, AUDIT_TICKET_METER_TESTS, core->control.ticket_meters & allowed,
                    core->ticket_meters_tested | on[IO_TICKET_METERS]);
    on[IO_COIN_METERS] |= core->coin_meters_tested;
    on[IO_TICKET_METERS] |= core->ticket_meters_tested;
    for (uint8_t output = 0; output < IO_OUTPUT_COUNT; output++) {
        core->outputs.masks[output] = on[output] ^ settings->inverted_outputs.masks[output];
    }
}

static void begin_tick(IoCore *core, const IoInputLines *lines)
{
    if (core->host_ms > 0) {
        core->host_ms--;
    }
    if (core->lights_ms > 0 && --core->lights_ms == 0) {
        core->lights = (IoLights){0};
        core->lights_due = true;
    }
    follow_test_mode(core);
    const uint8_t *switches = &core->controls.state.groups[IO_SWITCH_GROUP];
    const bool door_was_open = *switches & SWITCH_DOOR;
    core->inputs_due |= controls_tick(&core->controls, lines);
    /* Whoever closes the door has had a key, and the dispensers before them. */
    if (door_was_open && !(*switches & SWITCH_DOOR)) {
        payout_visit(core, IO_ALL_SEATS);
    }
    const bool allowed = may_move_money(core);
    /* Until a host agrees to the wiring, "off" on a motor's line could mean on. */
    core->supply.trusted |= allowed;
    payout_tick(core, lines->notches, allowed ? core->control.pay : 0);
    const uint8_t news = journal_step(&core->journal, &core->hardware);
    core->counters_due |= (news & JOURNAL_COUNTS) != 0;
    core->line_2_counts.is_news |= (news & JOURNAL_LINE_2) != 0;
    core->audits.is_news |= (news & JOURNAL_NOTES) != 0;
}

static void end_tick(IoCore *core, const IoInputLines *lines)
{
    tick_seats(core, lines);
    core->status.host_quiet = core->host_ms == 0;
    core->status.test_mode = core->testing;
    core->status.memory_failed = core->journal.failed;
    comms_tick(core);
}

bool io_core_step(IoCore *core, const IoInputLines *closed, uint32_t now_ms)
{
    const IoInputLines *inverted = &core->journal.live.settings.inverted_inputs;
    IoInputLines lines;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        lines.seats[seat] = closed->seats[seat] ^ inverted->seats[seat];
    }
    lines.notches = closed->notches ^ inverted->notches;
    lines.line_2 = closed->line_2 ^ inverted->line_2;
    lines.switches = closed->switches ^ inverted->switches;

    /* A press goes out on the scan that sees it, and does not wait for the next millisecond. */
    core->inputs_due |= controls_scan(&core->controls, &lines);
    if (core->inputs_due) {
        comms_send_inputs(core);
    }
    /* The clock only says how many ticks are due. Every timer counts ticks, so none can wrap. */
    if (core->now_ms == now_ms) {
        return false;
    }
    core->mid_tick = !core->mid_tick;
    if (core->mid_tick) {
        begin_tick(core, &lines);
    } else {
        end_tick(core, &lines);
        core->now_ms++;
    }
    return core->now_ms != now_ms;
}

void io_core_receive(IoCore *core, uint8_t byte)
{
    comms_receive(core, byte);
}

void io_core_visit(IoCore *core, uint16_t seats)
{
    payout_visit(core, seats);
}

bool io_core_is_settled(const IoCore *core)
{
    for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
        const IoSeat *seat = &core->seats[index];
        if (core->money_lines[index].coin.phase == COIN_PULSE ||
            core->money_lines[IO_LINE_2 + index].coin.phase == COIN_PULSE || seat->unasked > 0 ||
            seat->notch.unsteady_ms > 0 || (seat->dispenser.coast_ms > 0 && core->supply.on) ||
            (seat->dispenser.owed && !seat->dispenser.jammed) || seat->coin_meter.due > 0 ||
            seat->ticket_meter.due > 0) {
            return false;
        }
    }
    return core->journal.failed || journal_is_idle(&core->journal);
}
