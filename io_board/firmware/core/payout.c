#include "io_board/firmware/core/payout.h"

#include "io_board/firmware/core/seat_memory.h"

enum {
    TURN_EVERY_MS = 4,
    /* A motor waits for the journal here, which bounds what a power cut can make it forget. */
    UNSAFE_TICKET_LIMIT = 2,
    /* A seat whose last stray ticket is older had no part in the cut. */
    SUSPECT_MS = 5000,
    /* So many notches with the supply dead show that the cut does not stop them. */
    UNSTOPPED_NOTCHES = 5,
    /* They could then go on for days, so they are stored in batches, to spare the EEPROM. */
    BATCH_NOTCHES = 64,
    BATCH_QUIET_MS = 1000,
};

static bool is_cut(const IoCore *core)
{
    return core->status.troubles[IO_RUNAWAY] != 0;
}

/* Tells the EEPROM and the host how the dispenser stands. */
static void publish(IoCore *core, uint8_t index, uint16_t bit)
{
    IoSeat *seat = &core->seats[index];
    Dispenser *dispenser = &seat->dispenser;
    if (dispenser_save(dispenser, &core->journal.live.notes[index].dispenser)) {
        seat_keep_notes(core, index);
    }
    uint16_t *troubles = core->status.troubles;
    io_mask_set(&troubles[IO_BLIND], bit, dispenser->stop == STOP_BLIND);
    io_mask_set(&troubles[IO_NOTCH_CHATTER], bit, dispenser->stop == STOP_CHATTER);
    io_mask_set(&troubles[IO_RUNAWAY], bit, dispenser->stop == STOP_RUNAWAY);
    io_mask_set(&troubles[IO_UNSTOPPED], bit,
                seat->dead_notches == UNSTOPPED_NOTCHES && dispenser->stop == STOP_RUNAWAY);
    io_mask_set(&troubles[IO_NOTCH_INVERTED], bit, dispenser_notch_is_inverted(dispenser));
}

static bool is_suspect(const IoCore *core, const IoSeat *seat)
{
    return seat->has_strayed && core->now_ms - seat->stray_at_ms < SUSPECT_MS;
}

static void take_stray(IoCore *core, uint8_t index)
{
    IoSeat *seat = &core->seats[index];
    seat->stray_at_ms = core->now_ms;
    seat->has_strayed = true;
    if (!supply_note_stray(&core->supply) && !is_cut(core)) {
        return;
    }
    for (uint8_t other = 0; other < SEAT_LIMIT; other++) {
        IoSeat *suspect = &core->seats[other];
        if (is_suspect(core, suspect)) {
            dispenser_stop(&suspect->dispenser, STOP_RUNAWAY);
        }
    }
    if (core->supply.dead && seat->dead_notches < UNSTOPPED_NOTCHES) {
        seat->dead_notches++;
        seat->dispenser.notes_due = true;
    }
}

static void count_test_ticket(IoCore *core, uint8_t index)
{
    core->test_counts.tickets[index]++;
    core->counters_due = true;
}

static void take_notch(IoCore *core, uint8_t index)
{
    IoSeat *seat = &core->seats[index];
    /* Some sensors read as a notch when their supply goes. A strip that was at rest gave none. */
    const bool goes_dark = !core->supply.on && !core->supply.dead;
    if (goes_dark && !seat->dispenser.awaited && !is_suspect(core, seat)) {
        return;
    }
    const NotchMeaning meaning =
        dispenser_take_notch(&seat->dispenser, core->supply.dead, &core->journal.live.settings);
    if (meaning == NOTCH_ASKED && core->testing) {
        count_test_ticket(core, index);
        seat_add_audit(core, index, AUDIT_TICKETS_TEST, 1);
    } else if (meaning == NOTCH_ASKED) {
        core->journal.live.counts.tickets[index]++;
        core->journal.counts_changed = true;
        seat->ticket_meter.due++;
    } else if (meaning != NOTCH_FALSE) {
        seat->unasked++;
    }
    /* A test payout looks for a poor brake. */
    if (meaning == NOTCH_OVERRUN && core->testing) {
        count_test_ticket(core, index);
    }
    if (meaning == NOTCH_STRAY) {
        take_stray(core, index);
    }
}

static void store_unasked(IoCore *core, uint8_t index)
{
    IoSeat *seat = &core->seats[index];
    if (seat->dead_notches < UNSTOPPED_NOTCHES || seat->unasked == BATCH_NOTCHES ||
        seat->dispenser.quiet_ms > BATCH_QUIET_MS) {
        seat_add_audit(core, index, AUDIT_TICKETS_UNASKED, seat->unasked);
        seat->unasked = 0;
    }
}

static bool is_behind_target(const IoCore *core, uint8_t index)
{
    const IoCounts *counts = core->testing ? &core->test_counts : &core->journal.live.counts;
    return io_count_lead(core->control.ticket_targets[index], counts->tickets[index]) > 0;
}

static bool waits_for_journal(const Journal *journal, uint8_t index, bool testing)
{
    if (!testing) {
        return journal->live.counts.tickets[index] - journal->safe_counts.tickets[index] >=
               UNSAFE_TICKET_LIMIT;
    }
    /* A board whose memory has failed can still be tested. */
    const uint16_t safe = io_audit(&journal->safe_notes[index].audits, AUDIT_TICKETS_TEST);
    return !journal->failed && io_audit_since(&journal->live.notes[index].audits,
                                              AUDIT_TICKETS_TEST, safe) >= UNSAFE_TICKET_LIMIT;
}

static void drive(IoCore *core, uint8_t index, uint16_t bit, bool paying)
{
    Dispenser *dispenser = &core->seats[index].dispenser;
    const bool owed = paying && is_behind_target(core, index);
    const bool held = owed && waits_for_journal(&core->journal, index, core->testing);
    const uint8_t unseen = dispenser_drive(dispenser, owed && core->supply.ready, held);
    if (unseen > 0) {
        seat_add_audit(core, index, AUDIT_TICKETS_ESTIMATED, unseen);
    }
    io_mask_set(&core->motors, bit, dispenser->motor);
    /* To a host that knows no troubles, tickets that cannot come are a jam. */
    const bool barred = owed && (dispenser->stop != STOP_NONE || is_cut(core));
    io_mask_set(&core->status.jammed, bit,
                dispenser->jammed || dispenser->stop == STOP_BLIND || barred);
}

static void take_turn(IoCore *core, uint8_t index, uint16_t bit, bool was_on_notch, bool notched,
                      bool paying)
{
    IoSeat *seat = &core->seats[index];
    Dispenser *dispenser = &seat->dispenser;
    const bool awaited = dispenser->awaited;
    dispenser_pass_time(dispenser, seat->since_turn_ms, was_on_notch, core->supply.ready,
                        &core->journal.live.settings);
    seat->since_turn_ms = 0;
    if (notched) {
        take_notch(core, index);
    }
    if (seat->unasked > 0) {
        store_unasked(core, index);
    }
    drive(core, index, bit, paying);
    if (dispenser->notes_due || dispenser->motor) {
        core->retained->blind_runs[index] = dispenser->blind;
    }
    if (dispenser->notes_due) {
        publish(core, index, bit);
    }
    if (awaited != dispenser->awaited || was_on_notch != seat->notch.on) {
        seat_retain(core, index);
    }
}

void payout_tick(IoCore *core, uint16_t notch_lines, uint16_t paying)
{
    uint16_t bit = 1;
    for (uint8_t index = 0; index < SEAT_LIMIT; index++, bit = (uint16_t)(bit << 1)) {
        IoSeat *seat = &core->seats[index];
        const bool was_on_notch = seat->notch.on;
        const bool notched = notch_tick(&seat->notch, notch_lines & bit, &core->supply);
        seat->since_turn_ms++;
        /* The seats take turns, as all ten in each millisecond would delay the players' presses. */
        const bool has_turn = (uint8_t)(core->now_ms + index) % TURN_EVERY_MS == 0;
        if (has_turn || was_on_notch != seat->notch.on) {
            take_turn(core, index, bit, was_on_notch, notched, paying & bit);
        }
    }
    supply_tick(&core->supply, is_cut(core));
}

void payout_visit(IoCore *core, uint16_t seats)
{
    for (uint8_t index = 0; seats != 0; index++, seats >>= 1) {
        IoSeat *seat = &core->seats[index];
        if (seats & 1) {
            if (seat->dispenser.stop == STOP_RUNAWAY) {
                supply_distrust(&core->supply);
            }
            /* A sensor that has been mended may see the notch that its strip rests on. */
            seat->notch.on |= core->supply.ready && seat->dispenser.coast_ms == 0;
            dispenser_visit(&seat->dispenser);
            seat->has_strayed = false;
            seat->dead_notches = 0;
        }
    }
}
