#include "io_board/firmware/core/core.h"

#include <string.h>

#include "io_board/firmware/core/comms.h"

enum {
    /* Coins and motors wait this long on the way into and out of test mode, so that a coin that is
     * falling lands on the side where it was put in. */
    CHANGEOVER_MS = 1500,
    /* A motor waits for the journal here, which bounds what a power cut can make it pay again. */
    UNSAFE_TICKET_LIMIT = 2,
    /* Retained counts that lead the journal by more belong to another history than the EEPROM's. */
    RETAINED_LEAD_LIMIT = 1000,
};

static void retain_seat(IoCore *core, uint8_t index)
{
    const IoSeat *seat = &core->seats[index];
    const IoCounts *counts = &core->journal.live.counts;
    SeatMemory memory = {counts->coins[index],     counts->tickets[index], seat->coin_meter.due,
                         seat->ticket_meter.due,   seat->coin.phase,       seat->coin.pulses,
                         seat->dispenser.on_notch, core->testing};
    retained_save(core->retained, index, &memory);
}

/* After a reset, takes back what the journal had not yet written. False if the RAM has not
 * kept it. */
static bool restore_seat(IoCore *core, uint8_t index)
{
    IoCounts *counts = &core->journal.live.counts;
    SeatMemory memory;
    if (!retained_load(core->retained, index, &memory) ||
        memory.coins - counts->coins[index] > RETAINED_LEAD_LIMIT ||
        memory.tickets - counts->tickets[index] > RETAINED_LEAD_LIMIT) {
        return false;
    }
    core->journal.counts_changed |=
        memory.coins != counts->coins[index] || memory.tickets != counts->tickets[index];
    counts->coins[index] = memory.coins;
    counts->tickets[index] = memory.tickets;
    core->testing |= memory.testing;
    core->seats[index] = (IoSeat){
        .coin = {.phase = memory.coin_phase, .pulses = memory.coin_pulses},
        .dispenser = {.on_notch = memory.on_notch, .coast_ms = DISPENSER_COAST_MS},
        /* The reset may have cut a pulse, which needs its pause like any other. */
        .coin_meter = {memory.coin_meter_due, METER_PERIOD_MS / 2},
        .ticket_meter = {memory.ticket_meter_due, METER_PERIOD_MS / 2},
    };
    return true;
}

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
    for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
        if (cause == IO_START_POWER || !restore_seat(core, index)) {
            /* A line that is on already may have been on for any time. */
            core->seats[index].coin.phase = COIN_SPOILED;
            core->seats[index].dispenser.on_notch = true;
            retain_seat(core, index);
        }
    }
}

static void count(IoCore *core, uint32_t *real, uint32_t *test, Meter *meter)
{
    if (core->testing) {
        ++*test;
        core->counters_due = true;
    } else {
        ++*real;
        meter->due++;
        core->journal.counts_changed = true;
    }
}

static void note_pulse(IoCore *core, uint8_t index, uint8_t phase, uint16_t width_ms)
{
    /* The phase in which it ended shows whether it had lasted long enough, or too long. */
    IoPulseFate fate = IO_PULSE_LONG;
    if (phase == COIN_PULSE) {
        fate = IO_PULSE_TAKEN;
    } else if (phase == COIN_IDLE) {
        fate = IO_PULSE_SHORT;
    }
    core->probe.pulses[core->probe.pulse_count++ % IO_PULSES_KEPT] =
        (IoPulse){index, (uint8_t)fate, width_ms};
    core->probe_due |= core->host_ms > 0 && core->control.test_mode;
}

static void sense_seat(IoCore *core, uint8_t index, bool coin_on, bool notch_on)
{
    IoSeat *seat = &core->seats[index];
    JournalContent *live = &core->journal.live;
    const uint8_t phase = seat->coin.phase;
    const uint8_t pulses = seat->coin.pulses;
    const bool on_notch = seat->dispenser.on_notch;

    const uint16_t width_ms = coin_gauge_tick(&seat->gauge, coin_on);
    if (width_ms > 0) {
        note_pulse(core, index, phase, width_ms);
    }
    if (coin_tick(&seat->coin, coin_on, &live->settings)) {
        count(core, &live->counts.coins[index], &core->test_counts.coins[index], &seat->coin_meter);
    }
    if (dispenser_sense(&seat->dispenser, notch_on)) {
        count(core, &live->counts.tickets[index], &core->test_counts.tickets[index],
              &seat->ticket_meter);
    }
    bool metered = meter_tick(&seat->coin_meter);
    metered |= meter_tick(&seat->ticket_meter);
    /* Retaining costs a CRC, so it is done only on a change. */
    if (metered || phase != seat->coin.phase || pulses != seat->coin.pulses ||
        on_notch != seat->dispenser.on_notch) {
        retain_seat(core, index);
    }
}

static bool owes_tickets(const IoCore *core, uint8_t index)
{
    uint32_t target = core->control.ticket_targets[index];
    if (core->testing) {
        return io_count_lead(target, core->test_counts.tickets[index]) > 0;
    }
    uint32_t paid = core->journal.live.counts.tickets[index];
    return io_count_lead(target, paid) > 0 &&
           paid - core->journal.safe_counts.tickets[index] < UNSAFE_TICKET_LIMIT;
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
            retain_seat(core, index);
        }
    }
}

static bool may_move_money(const IoCore *core)
{
    const Journal *journal = &core->journal;
    if (core->host_ms == 0 || core->control.test_mode != core->testing) {
        return false;
    }
    /* A real coin or ticket needs a journal that works, and the books whose token the
     * board holds. */
    return core->testing || (!journal->failed && journal->safe_token != 0 &&
                             core->control.token == journal->safe_token);
}

static void tick_seats(IoCore *core, const IoInputLines *lines)
{
    const IoSettings *settings = &core->journal.live.settings;
    const uint16_t allowed = may_move_money(core) ? IO_ALL_SEATS : 0;
    const uint16_t paying = core->control.pay & allowed;
    uint16_t on[IO_OUTPUT_COUNT] = {0};
    uint16_t stuck = 0;
    uint16_t jammed = 0;
    uint16_t bit = 1;
    for (uint8_t index = 0; index < SEAT_LIMIT; index++, bit = (uint16_t)(bit << 1)) {
        IoSeat *seat = &core->seats[index];
        sense_seat(core, index, lines->seats[index] & IO_COIN_LINE, lines->notches & bit);
        dispenser_drive(&seat->dispenser, (paying & bit) && owes_tickets(core, index), settings);
        on[IO_MOTORS] |= seat->dispenser.motor ? bit : 0;
        on[IO_COIN_METERS] |= meter_is_on(&seat->coin_meter) ? bit : 0;
        on[IO_TICKET_METERS] |= meter_is_on(&seat->ticket_meter) ? bit : 0;
        stuck |= coin_is_stuck(&seat->coin) ? bit : 0;
        jammed |= seat->dispenser.jammed ? bit : 0;
    }
    /* A stuck line cannot count a coin, so it must not take one. */
    on[IO_ACCEPTORS] = core->control.accept & allowed & (uint16_t)~stuck;
    on[IO_LAMPS] = core->host_ms > 0 ? core->control.lamps : 0;
    on[IO_COIN_METERS] |= core->control.coin_meters & allowed;
    on[IO_TICKET_METERS] |= core->control.ticket_meters & allowed;
    for (uint8_t output = 0; output < IO_OUTPUT_COUNT; output++) {
        core->outputs.masks[output] = on[output] ^ settings->inverted_outputs.masks[output];
    }
    core->status.accepting = on[IO_ACCEPTORS];
    core->status.coin_stuck = stuck;
    core->status.jammed = jammed;
}

static void tick(IoCore *core, const IoInputLines *lines)
{
    if (core->host_ms > 0) {
        core->host_ms--;
    }
    follow_test_mode(core);
    core->inputs_due |= controls_tick(&core->controls, lines);
    tick_seats(core, lines);
    core->counters_due |= journal_step(&core->journal, &core->hardware);
    core->status.host_quiet = core->host_ms == 0;
    core->status.test_mode = core->testing;
    core->status.memory_failed = core->journal.failed;
    comms_tick(core);
}

void io_core_run(IoCore *core, const IoInputLines *closed, uint32_t now_ms)
{
    const IoInputLines *inverted = &core->journal.live.settings.inverted_inputs;
    IoInputLines lines;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        lines.seats[seat] = closed->seats[seat] ^ inverted->seats[seat];
    }
    lines.notches = closed->notches ^ inverted->notches;
    lines.switches = closed->switches ^ inverted->switches;

    /* A press goes out on the scan that sees it, and does not wait for the next millisecond. */
    core->inputs_due |= controls_scan(&core->controls, &lines);
    if (core->inputs_due) {
        comms_send_inputs(core);
    }
    /* The clock only says how many ticks are due. Every timer counts ticks, so none can wrap. */
    for (; core->now_ms != now_ms; core->now_ms++) {
        tick(core, &lines);
    }
}

void io_core_receive(IoCore *core, uint8_t byte)
{
    comms_receive(core, byte);
}

bool io_core_is_settled(const IoCore *core)
{
    for (uint8_t index = 0; index < SEAT_LIMIT; index++) {
        const IoSeat *seat = &core->seats[index];
        if (seat->coin.phase == COIN_PULSE || seat->dispenser.coast_ms > 0 ||
            seat->coin_meter.due > 0 || seat->ticket_meter.due > 0) {
            return false;
        }
    }
    return core->journal.failed || journal_is_idle(&core->journal);
}
