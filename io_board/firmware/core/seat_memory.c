#include "io_board/firmware/core/seat_memory.h"

/* Retained counts that lead the journal by more belong to another history than the EEPROM's. */
enum { RETAINED_LEAD_LIMIT = 1000 };

void seat_retain(IoCore *core, uint8_t index)
{
    const IoSeat *seat = &core->seats[index];
    const IoCounts *counts = &core->journal.live.counts;
    const uint8_t flags = (uint8_t)((seat->notch.on ? RETAINED_ON_NOTCH : 0) |
                                    (seat->notch.went_dark ? RETAINED_WENT_DARK : 0) |
                                    (seat->dispenser.awaited ? RETAINED_AWAITED : 0));
    const CoinLine *coin = &core->money_lines[index].coin;
    const SeatMemory memory = {.coins = counts->coins[index],
                               .line_2_pulses = (uint8_t)counts->coins[IO_LINE_2 + index],
                               .tickets = counts->tickets[index],
                               .coin_meter_due = seat->coin_meter.due,
                               .ticket_meter_due = seat->ticket_meter.due,
                               .coin_phase = coin->phase,
                               .coin_pulses = coin->pulses,
                               .line_2_phase = core->money_lines[IO_LINE_2 + index].coin.phase,
                               .dispenser = flags,
                               .testing = core->testing};
    retained_save(core->retained, index, &memory);
}

void seat_keep_notes(IoCore *core, uint8_t index)
{
    core->journal.notes_changed = true;
    retained_save_notes(core->retained, index, &core->journal.live.notes[index]);
}

void seat_add_audit(IoCore *core, uint8_t index, Audit audit, uint8_t count)
{
    io_audit_add(&core->journal.live.notes[index].audits, audit, count);
    seat_keep_notes(core, index);
}

/* False if the RAM has not kept it. */
static bool restore(IoCore *core, uint8_t index)
{
    Journal *journal = &core->journal;
    IoCounts *counts = &journal->live.counts;
    SeatMemory memory;
    SeatNotes notes;
    if (!retained_load(core->retained, index, &memory, &notes) ||
        memory.coins - counts->coins[index] > RETAINED_LEAD_LIMIT ||
        memory.tickets - counts->tickets[index] > RETAINED_LEAD_LIMIT) {
        return false;
    }
    const int8_t line_2_lead =
        (int8_t)(memory.line_2_pulses - (uint8_t)counts->coins[IO_LINE_2 + index]);
    journal->counts_changed |= memory.coins != counts->coins[index] || line_2_lead > 0 ||
                               memory.tickets != counts->tickets[index];
    counts->coins[index] = memory.coins;
    counts->coins[IO_LINE_2 + index] += line_2_lead > 0 ? (uint8_t)line_2_lead : 0U;
    counts->tickets[index] = memory.tickets;
    journal->live.notes[index] = notes;
    journal->notes_changed |= journal->has_checkpoint;
    core->testing |= memory.testing;
    core->money_lines[index].coin = (CoinLine){memory.coin_phase, .pulses = memory.coin_pulses};
    core->money_lines[IO_LINE_2 + index].coin.phase = memory.line_2_phase;
    IoSeat *seat = &core->seats[index];
    *seat = (IoSeat){
        .notch = {.on = memory.dispenser & RETAINED_ON_NOTCH,
                  .went_dark = memory.dispenser & RETAINED_WENT_DARK},
        /* The reset may have cut a pulse, which needs its pause like any other. */
        .coin_meter = {memory.coin_meter_due, IO_METER_USUAL_MS, IO_METER_USUAL_MS},
        .ticket_meter = {memory.ticket_meter_due, IO_METER_USUAL_MS, IO_METER_USUAL_MS},
    };
    const BlindRun blind = core->retained->blind_runs[index];
    dispenser_start(&seat->dispenser, &notes.dispenser, &blind,
                    memory.dispenser & RETAINED_AWAITED);
    return true;
}

void seat_start(IoCore *core, uint8_t index, IoStart cause)
{
    IoSeat *seat = &core->seats[index];
    if (cause == IO_START_POWER || !restore(core, index)) {
        const SeatNotes *notes = &core->journal.live.notes[index];
        /* A line that is on already may have been on for any time. */
        core->money_lines[index].coin.phase = COIN_SPOILED;
        core->money_lines[IO_LINE_2 + index].coin.phase = COIN_SPOILED;
        seat->notch.on = true;
        dispenser_start(&seat->dispenser, &notes->dispenser, NULL, false);
        seat_retain(core, index);
        retained_save_notes(core->retained, index, notes);
    }
    /* A cut must be in force before the supply can come on. */
    io_mask_set(&core->status.troubles[IO_RUNAWAY], (uint16_t)(1U << index),
                seat->dispenser.stop == STOP_RUNAWAY);
    seat->dispenser.notes_due = true;
}
