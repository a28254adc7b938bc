#include "io_board/firmware/core/dispenser.h"

enum {
    COAST_MS = 200, /* for which a strip may run on after its motor stops */
    JAM_REST_MS = 2500,
    JAM_TRY_MOST_MS = 500,

    /* In tickets. */
    BLIND_LIMIT = 22,
    JAM_TICKETS = 16,
    VISIT_TICKETS = 4,
    PAUSE_EVERY = 24,
    FIRST_PAUSE_AFTER = 12,

    /* A sensor that counts each notch twice must reach the limit too. */
    HASTE_STEP = 3,
    HASTE_LIMIT = 6 * HASTE_STEP,
    WIDE_LIMIT = 2,

    STOP_SHIFT = 6,
    BLIND_BITS = (1 << STOP_SHIFT) - 1,
};

void dispenser_start(Dispenser *dispenser, const DispenserNotes *notes, const BlindRun *kept,
                     bool awaited)
{
    const uint8_t stored = notes->state & BLIND_BITS;
    *dispenser = (Dispenser){.awaited = awaited,
                             .stop = notes->state >> STOP_SHIFT,
                             .coast_ms = awaited ? COAST_MS : 0,
                             .blind.tickets = stored > 0 ? (uint8_t)(stored + 1) : 0,
                             .gap_kind = GAP_FROM_REST,
                             .quiet_ms = UINT16_MAX,
                             .pace = pace_load(notes->pace)};
    /* It has no CRC, being written in every millisecond, so it must agree with what has one. */
    dispenser->forgot = !kept || kept->tickets < stored || kept->tickets > stored + 2;
    if (!dispenser->forgot) {
        dispenser->blind = *kept;
    }
    /* A run that is this long has been a jam, whose estimate is booked. */
    dispenser->estimated = stored + 2 >= JAM_TICKETS ? dispenser->blind.tickets : 0;
}

bool dispenser_save(Dispenser *dispenser, DispenserNotes *notes)
{
    /* One is left out, since a sound dispenser reaches that much before each notch. */
    const uint8_t blind = dispenser->blind.tickets;
    const uint8_t state = (uint8_t)(dispenser->stop << STOP_SHIFT | (blind > 0 ? blind - 1 : 0));
    const bool changed = state != notes->state;
    notes->state = state;
    dispenser->notes_due = false;
    return pace_save(&dispenser->pace, notes->pace) || changed;
}

void dispenser_stop(Dispenser *dispenser, DispenserStop why)
{
    dispenser->notes_due |= dispenser->stop != why;
    dispenser->stop = (uint8_t)why;
}

static void lower_blind_run(Dispenser *dispenser, uint8_t tickets)
{
    if (dispenser->blind.tickets > tickets) {
        dispenser->blind.tickets = tickets;
    }
    if (dispenser->estimated > tickets) {
        dispenser->estimated = tickets;
    }
    dispenser->notes_due = true;
}

void dispenser_visit(Dispenser *dispenser)
{
    const bool is_sound = dispenser->stop == STOP_NONE && !dispenser->jammed;
    if (is_sound && dispenser->blind.tickets < JAM_TICKETS) {
        return;
    }
    lower_blind_run(dispenser, BLIND_LIMIT - VISIT_TICKETS);
    dispenser->blind.part_ms = 0;
    dispenser->stop = STOP_NONE;
    dispenser->jammed = dispenser->gap_is_whole = dispenser->forgot = false;
    dispenser->waited_ms = dispenser->gap_ms = 0;
    dispenser->gap_tickets = dispenser->haste = dispenser->in_a_row = 0;
    dispenser->pace.gap_ms[GAP_FROM_REST] = 0;
    dispenser->pace.doubted = true;
}

/* How many tickets of the blind run a notch makes good. It is not all of them, or a sensor that
 * sees one notch now and then would let a whole roll out. */
static uint8_t judge_gap(Dispenser *dispenser, const IoSettings *settings)
{
    const GapKind kind = dispenser->gap_kind;
    /* The first after a start or a visit shows a sensor that lives, so only its own gap stays. */
    if (!dispenser->gap_is_whole) {
        return (uint8_t)(dispenser->blind.tickets + 1 - dispenser->gap_tickets);
    }
    const bool learning = pace_is_learning(&dispenser->pace, kind);
    if (dispenser->jammed || !pace_take_gap(&dispenser->pace, kind, dispenser->gap_ms, settings)) {
        return 1;
    }
    if (kind == GAP_RUNNING) {
        const bool wide = dispenser->notch_ms > dispenser->gap_ms - dispenser->gap_ms / 4;
        dispenser->wide_count =
            wide ? (uint8_t)(dispenser->wide_count + (dispenser->wide_count < WIDE_LIMIT)) : 0;
        /* What has just been learnt could be chatter, which only a pause can show. */
        if (learning && dispenser->in_a_row < PAUSE_EVERY - FIRST_PAUSE_AFTER) {
            dispenser->in_a_row = PAUSE_EVERY - FIRST_PAUSE_AFTER;
        }
    }
    return learning ? (uint8_t)(dispenser->gap_tickets + 1) : 2;
}

static void take_asked(Dispenser *dispenser, bool hasty, const IoSettings *settings)
{
    const uint8_t made_good = hasty ? 0 : judge_gap(dispenser, settings);
    const uint8_t blind = dispenser->blind.tickets;
    if (blind < made_good) {
        dispenser->blind.part_ms = 0;
    }
    lower_blind_run(dispenser, blind > made_good ? (uint8_t)(blind - made_good) : 0);
    dispenser->jammed = false;
    dispenser->gap_is_whole = true;
    dispenser->gap_kind = GAP_RUNNING;
    dispenser->waited_ms = dispenser->gap_ms = dispenser->notch_ms = 0;
    dispenser->gap_tickets = 0;
    /* A ticket that coasts into a pause is still one of those owed. */
    dispenser->awaited = ++dispenser->in_a_row == PAUSE_EVERY;
}

/* To take a motor for chatter would leave it running, so the margin is wide, and a dispenser of
 * unknown pace may be a card reader. With the supply dead there is no more to lose. */
static bool is_hasty(const Dispenser *dispenser, bool dead, const IoSettings *settings)
{
    if (!dead) {
        return dispenser->quiet_ms < dispenser->pace.gap_ms[GAP_RUNNING] / 2;
    }
    const uint16_t ticket_ms = pace_gap_ms(&dispenser->pace, GAP_RUNNING, settings);
    return dispenser->quiet_ms < ticket_ms - ticket_ms / 4;
}

NotchMeaning dispenser_take_notch(Dispenser *dispenser, bool dead, const IoSettings *settings)
{
    if (dispenser->stop == STOP_CHATTER) {
        return NOTCH_FALSE;
    }
    const bool coasting = dispenser->coast_ms > 0;
    const bool asked =
        coasting && (dispenser->awaited || (dispenser->owed && dispenser->in_a_row < PAUSE_EVERY));
    const bool hasty = is_hasty(dispenser, dead, settings) && !(asked && dispenser->pace.doubted);
    dispenser->quiet_ms = 0;
    if (!hasty) {
        dispenser->haste = (uint8_t)(dispenser->haste - (dispenser->haste > 0));
    } else if (dispenser->haste < HASTE_LIMIT - HASTE_STEP) {
        dispenser->haste = (uint8_t)(dispenser->haste + HASTE_STEP);
    } else if (dispenser->stop != STOP_RUNAWAY || dead) {
        dispenser_stop(dispenser, STOP_CHATTER);
    }
    if (asked) {
        take_asked(dispenser, hasty, settings);
        return NOTCH_ASKED;
    }
    dispenser->coast_ms = 0;
    if (coasting) {
        return NOTCH_OVERRUN;
    }
    return hasty ? NOTCH_HASTY : NOTCH_STRAY;
}

static uint16_t add_ms(uint16_t total_ms, uint8_t ms)
{
    return total_ms < UINT16_MAX - ms ? (uint16_t)(total_ms + ms) : UINT16_MAX;
}

/* How long it waits for a notch. A jammed motor rests, and then tries briefly, in case the strip
 * has come free. */
static uint16_t patience_ms(const Dispenser *dispenser, const IoSettings *settings)
{
    if (dispenser->jammed) {
        const uint16_t gap_ms = pace_gap_ms(&dispenser->pace, GAP_FROM_REST, settings);
        const uint16_t try_ms = (uint16_t)(gap_ms + gap_ms / 2);
        return (uint16_t)(JAM_REST_MS + (try_ms < JAM_TRY_MOST_MS ? try_ms : JAM_TRY_MOST_MS));
    }
    /* For a fast dispenser, `jam_ms` would be far too many tickets. */
    const bool knows_pace = dispenser->pace.gap_ms[GAP_RUNNING] > 0;
    return knows_pace && dispenser->gap_tickets >= JAM_TICKETS ? 0 : settings->jam_ms;
}

static void add_blind_ticket(Dispenser *dispenser)
{
    dispenser->notes_due = true;
    if (++dispenser->blind.tickets >= BLIND_LIMIT && dispenser->stop == STOP_NONE) {
        dispenser->stop = STOP_BLIND;
    }
}

static void time_running(Dispenser *dispenser, uint8_t ms, bool on_notch,
                         const IoSettings *settings)
{
    dispenser->gap_ms = add_ms(dispenser->gap_ms, ms);
    if (on_notch) {
        dispenser->notch_ms = add_ms(dispenser->notch_ms, ms);
    }
    const uint16_t ticket_ms = pace_gap_ms(&dispenser->pace, GAP_RUNNING, settings);
    const uint16_t first_ms = pace_gap_ms(&dispenser->pace, dispenser->gap_kind, settings);
    /* Nothing comes out in the time that it takes to start. */
    if (first_ms > ticket_ms && dispenser->gap_ms <= first_ms - ticket_ms) {
        return;
    }
    BlindRun *blind = &dispenser->blind;
    blind->part_ms = add_ms(blind->part_ms, ms);
    if (blind->part_ms >= ticket_ms) {
        blind->part_ms = (uint16_t)(blind->part_ms - ticket_ms);
        dispenser->gap_tickets++;
        add_blind_ticket(dispenser);
    }
}

static void time_resting(Dispenser *dispenser, uint8_t ms, bool powered, const IoSettings *settings)
{
    dispenser->gap_kind = GAP_FROM_REST;
    /* A notch that came as the supply went can be seen only once that is back. */
    if (powered) {
        dispenser->coast_ms = dispenser->coast_ms > ms ? (uint8_t)(dispenser->coast_ms - ms) : 0;
    }
    /* Chatter can pass for tickets only while the motor runs, so a long payout has pauses. Each
     * lasts until the sensor has been still for two and a half tickets' time. */
    if (dispenser->in_a_row > 0) {
        const uint16_t ticket_ms = pace_gap_ms(&dispenser->pace, GAP_RUNNING, settings);
        if (dispenser->quiet_ms > 2 * ticket_ms + ticket_ms / 2) {
            dispenser->in_a_row = 0;
        }
    }
}

void dispenser_pass_time(Dispenser *dispenser, uint8_t ms, bool on_notch, bool powered,
                         const IoSettings *settings)
{
    dispenser->quiet_ms = add_ms(dispenser->quiet_ms, ms);
    if (dispenser->motor) {
        time_running(dispenser, ms, on_notch, settings);
    } else {
        time_resting(dispenser, ms, powered, settings);
    }
    if (dispenser->motor || dispenser->jammed) {
        dispenser->waited_ms = add_ms(dispenser->waited_ms, ms);
        if (dispenser->waited_ms >= patience_ms(dispenser, settings)) {
            dispenser->jammed = true;
            dispenser->waited_ms = 0;
        }
    }
}

static void run_motor(Dispenser *dispenser)
{
    dispenser->awaited = true;
    dispenser->coast_ms = COAST_MS;
    /* What a power loss can have taken is charged in advance. Otherwise, cutting the power often
     * enough would defeat the limit. */
    if (dispenser->forgot) {
        dispenser->forgot = false;
        if (dispenser->blind.tickets == 0) {
            add_blind_ticket(dispenser);
        }
        add_blind_ticket(dispenser);
        dispenser->estimated++;
    }
}

uint8_t dispenser_drive(Dispenser *dispenser, bool owed, bool held)
{
    dispenser->owed = owed && dispenser->stop == STOP_NONE;
    if (!dispenser->owed) {
        dispenser->jammed = false;
        dispenser->waited_ms = 0;
    }
    dispenser->motor = dispenser->owed && !held && dispenser->in_a_row < PAUSE_EVERY &&
                       (!dispenser->jammed || dispenser->waited_ms > JAM_REST_MS);
    if (dispenser->motor) {
        run_motor(dispenser);
    }
    if (!dispenser->jammed && dispenser->stop != STOP_BLIND) {
        return 0;
    }
    const uint8_t more = (uint8_t)(dispenser->blind.tickets - dispenser->estimated);
    dispenser->estimated = dispenser->blind.tickets;
    return more;
}

bool dispenser_notch_is_inverted(const Dispenser *dispenser)
{
    return dispenser->wide_count == WIDE_LIMIT;
}
