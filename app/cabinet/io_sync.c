#include "app/cabinet/io_sync.h"

#include <string.h>

enum {
    /* No coin line can carry more pulses than this. */
    COUNTS_A_SECOND = 50,
    COUNTS_AT_ONCE = 20,
    /* While the host was off, only a failed lockout lets coins in. */
    COUNTS_WHILE_OFF = 1000,
};

/* Long enough to reach the device over a line that loses frames. */
static const Micros VISIT_HELD = MILLISECONDS(500);

static const Counts *booked_counts(const Device *device, const Ledger *ledger)
{
    return &ledger_device(ledger, device->config->name)->counts;
}

/* The most that a count can have risen by since the books were last sent it. */
static uint32_t allowance(const IoSync *sync, Micros now)
{
    const Micros most = COUNTS_AT_ONCE + (now - sync->agreed_at) / (SECONDS(1) / COUNTS_A_SECOND);
    return most > UINT16_MAX ? UINT16_MAX : (uint32_t)most;
}

static void send_counts(IoSync *sync, const Device *device, BooksKind kind, CommandList *commands,
                        Micros now)
{
    if (memcmp(&sync->sent, &sync->counts, sizeof sync->sent) == 0) {
        sync->agreed_at = now;
        return;
    }
    /* The first reading of a run has all that was counted while the host was off. */
    const bool first = sync->sent.identity != sync->counts.identity;
    CounterReading reading = {sync->counts, kind,
                              .allowance = first ? COUNTS_WHILE_OFF : allowance(sync, now)};
    reading.unmetered = ~device->driver->metered_channels;
    memcpy(reading.device, device->config->name, sizeof reading.device);
    const CommandNumber number =
        commands_add(commands, &(LedgerCommand){COMMAND_READ_COUNTERS, .reading = reading});
    /* With a full list nothing is lost: the counts are cumulative, and are sent at a later tick. */
    if (number == 0) {
        return;
    }
    sync->sent = sync->counts;
    sync->agreed_at = now;
    if (first) {
        sync->first_read = number;
    }
}

/* False unless the device has counts that belong to these books. */
static bool read_counts(IoSync *sync, const Device *device, BooksKind kind, const BooksView *books,
                        CommandList *commands, Alarms *alarms, Micros now)
{
    const Counts *booked = booked_counts(device, &books->ledger);
    sync->in_step = false;
    sync->suits = device->status.state == DEVICE_PRESENT && books->open &&
                  (books->ledger.kind == BOOKS_UNMARKED || books->ledger.kind == kind) &&
                  wiring_settle(&sync->wiring, device, books, commands, alarms);
    sync->counts = *booked;
    /* The name may have been another kind of device's. */
    memset(sync->counts.channels, 0, sizeof sync->counts.channels);
    if (!sync->suits || !device->driver->read_counts(device->state, booked, &sync->counts)) {
        return false;
    }
    send_counts(sync, device, kind, commands, now);
    /* Until the books have the first reading, what they owe may have been paid already. */
    sync->in_step = sync->counts.identity == sync->sent.identity && sync->first_read != 0 &&
                    books->done >= sync->first_read;
    return true;
}

static void book_unkept_audits(const DeviceStatus *status, CommandList *commands)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        for (Audit audit = 0; audit < AUDIT_COUNT; audit++) {
            const AuditRise rise = {audit, status->unkept_audits[seat][audit]};
            if (rise.count > 0) {
                commands_add(commands, &(LedgerCommand){COMMAND_BOOK_AUDIT, seat, .rise = rise});
            }
        }
    }
}

/* Returns a mask of the seats whose dispenser the cabinet has stopped. */
static uint16_t guard_dispensers(IoSync *sync, const Device *device, const BooksView *books,
                                 CommandList *commands, Micros now)
{
    const DeviceStatus *status = &device->status;
    const uint16_t fitted = device_seats(device->driver, device->config, ROLE_DISPENSER);
    /* No motor runs while the device is on its way out of test mode. */
    const uint16_t running = status->ready ? sync->paying : 0;
    uint16_t stopped = 0;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        BlindGuard *guard = &sync->guards[seat];
        if (status->guards || !(fitted >> seat & 1)) {
            *guard = (BlindGuard){0};
        } else if (sync->in_step) {
            const BlindTick tick = {seat, running >> seat & 1 ? now - sync->read_at : 0,
                                    status->jammed >> seat & 1, sync->sent.tickets[seat],
                                    booked_counts(device, &books->ledger)->tickets[seat]};
            blind_guard_tick(guard, tick, books, commands);
        } else {
            guard->was_in_step = false;
            guard->stops = guard->stops || account_is_blind(&books->ledger.accounts[seat]);
        }
        stopped |= (uint16_t)(guard->stops << seat);
    }
    return stopped;
}

void io_sync_read(IoSync *sync, const Device *device, BooksKind kind, const BooksView *books,
                  CommandList *commands, Alarms *alarms, Micros now)
{
    const bool has_counts = read_counts(sync, device, kind, books, commands, alarms, now);
    if (has_counts) {
        book_unkept_audits(&device->status, commands);
    }
    const SeatFaultsInput input = {device, &books->ledger, has_counts ? &sync->counts : NULL,
                                   guard_dispensers(sync, device, books, commands, now), now};
    seat_faults_watch(&sync->faults, &input, commands, alarms);
    sync->read_at = now;
    sync->paying = 0;
}

void io_sync_visit(IoSync *sync, uint16_t seats)
{
    seat_faults_dismiss(&sync->faults, seats);
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        if (seats >> seat & 1) {
            sync->visit_until[seat] = sync->read_at + VISIT_HELD;
        }
    }
}

void io_sync_fill_outputs(IoSync *sync, const Device *device, const Ledger *ledger,
                          TillOutputs wanted, DeviceOutputs *outputs)
{
    if (!sync->in_step) {
        return;
    }
    const Counts *counts = booked_counts(device, ledger);
    outputs->identity = counts->identity;
    outputs->accept = wanted.accept;
    outputs->lamps = wanted.lamps;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        const int64_t due = account_tickets_due(&ledger->accounts[seat]);
        const uint32_t booked = counts->tickets[seat];
        /* Paying moves tickets from one term to the other, so the target stays where it is. */
        outputs->ticket_targets[seat] = booked + (uint32_t)due;
        /* A count that has gone back would make the target look far off. */
        if (due > 0 && !sync->guards[seat].stops &&
            count_lead(sync->counts.tickets[seat], booked) >= 0) {
            outputs->pay |= (uint16_t)(wanted.pay & 1U << seat);
        }
        outputs->visits |= (uint16_t)((sync->read_at < sync->visit_until[seat]) << seat);
    }
    sync->paying = outputs->pay;
}
