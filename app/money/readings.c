#include "app/money/readings.h"

#include <string.h>

#include "app/money/audits.h"
#include "common/base/text.h"

/* How far a count may have risen since a backup. */
enum { RESTORE_ALLOWANCE = 10000000 };

static DeviceBook *book_of(Ledger *ledger, const char *name)
{
    DeviceBook *book = ledger->devices;
    DeviceBook *const end = book + ledger->device_count;
    while (book < end && strcmp(book->name, name) != 0) {
        book++;
    }
    if (book < end) {
        return book;
    }
    if (ledger->device_count < DEVICE_BOOK_LIMIT) {
        ledger->device_count++;
    } else {
        /* After so many changes of name, one that is no longer there makes room. */
        do {
            book--;
        } while (book->is_in_use && book > ledger->devices);
        if (book->claimants) {
            ledger_claim(ledger, (uint8_t)__builtin_ctz(book->claimants));
        }
    }
    *book = (DeviceBook){0};
    text_copy(book->name, sizeof book->name, name);
    return book;
}

static void book_income(int64_t *tallies, MoneyKind kind, int64_t count, int64_t value)
{
    tallies[TALLY_INCOME] += value;
    if (kind == MONEY_NOTE) {
        tallies[TALLY_NOTES] += count;
        tallies[TALLY_NOTE_INCOME] += value;
    } else if (kind == MONEY_CARD) {
        tallies[TALLY_CARD_PAYMENTS] += count;
        tallies[TALLY_CARD_INCOME] += value;
    } else {
        tallies[TALLY_COINS] += count;
    }
}

static void book_channel(Ledger *ledger, DeviceBook *book, const CounterReading *reading,
                         unsigned channel)
{
    const Counts *counts = &reading->counts;
    const int64_t count = count_lead(counts->taken[channel], book->counts.taken[channel]);
    if (count == 0) {
        return;
    }
    const MoneyChannel *terms = &counts->channels[channel];
    const uint16_t seats = counts_channel_seats(counts, channel);
    const uint8_t seat = counts_channel_seat(counts, channel);
    const int64_t value =
        count * (terms->value ? terms->value : ledger->settings.values[SETTING_COIN_VALUE]);
    int64_t *tallies = ledger->accounts[seat].tallies;
    book_income(tallies, terms->kind, count, value);
    tallies[TALLY_COINS_UNMETERED] +=
        reading->unmetered >> channel & 1 && terms->kind == MONEY_COIN ? count : 0;
    book->booked[channel] += count;
    for (size_t served = 0; served < SEAT_LIMIT; served++) {
        ledger->accounts[served].vain_tries *= !(seats >> served & 1);
    }
    if (book->restored) {
        /* Money since a backup has had its credit already, in the books that were lost. */
        tallies[TALLY_COINS_RECOVERED] += terms->kind == MONEY_COIN ? count : 0;
    } else if (seats == 1U << seat) {
        ledger_credit_money(ledger, seat, value);
    } else {
        book->unclaimed += value;
        book->claimants |= seats;
    }
}

static void book_tickets(Account *account, int64_t tickets)
{
    const int64_t due = account_tickets_due(account);
    account->tallies[TALLY_TICKETS_EXTRA] += tickets > due ? tickets - due : 0;
    account->tallies[TALLY_TICKETS_PAID] += tickets;
    if (tickets > 0) {
        account->blind_ms = account->blind_booked_ms = 0;
    }
}

/* Of the channels that add to that seat's takings: one whose count is impossible, or else the
 * first. */
static unsigned worst_channel(const Counts *before, const Counts *after, uint8_t seat,
                              int64_t allowance, bool *is_possible)
{
    unsigned worst = seat;
    for (unsigned channel = MONEY_CHANNEL_LIMIT; channel-- > 0;) {
        const int32_t rise = count_lead(after->taken[channel], before->taken[channel]);
        if (counts_channel_seat(after, channel) == seat && (rise < 0 || rise > allowance)) {
            worst = channel;
            *is_possible = false;
        }
    }
    return worst;
}

static bool read_same_counters(Ledger *ledger, DeviceBook *book, const CounterReading *reading,
                               FaultNote *note)
{
    const Counts *before = &book->counts;
    const Counts *after = &reading->counts;
    const int64_t allowance = book->restored ? RESTORE_ALLOWANCE : reading->allowance;
    bool noted = false;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        Account *account = &ledger->accounts[seat];
        account_book_audits(account, before->audits[seat], after->audits[seat]);
        const int32_t tickets = count_lead(after->tickets[seat], before->tickets[seat]);
        /* A count that goes back or leaps is a fault of the counter, and no money. */
        bool is_possible = tickets >= 0 && tickets <= account_tickets_owed(account) + allowance;
        const unsigned worst = worst_channel(before, after, seat, allowance, &is_possible);
        for (unsigned channel = 0; is_possible && channel < MONEY_CHANNEL_LIMIT; channel++) {
            if (counts_channel_seat(after, channel) == seat) {
                book_channel(ledger, book, reading, channel);
            }
        }
        if (is_possible) {
            book_tickets(account, tickets);
        } else if (!noted) {
            noted = true;
            *note = fault_note(
                FAULT_IO_COUNT, seat,
                "%s%scoins went from %u to %u and tickets from %u to %u; none was booked",
                book->name, book->name[0] ? ": " : "", before->taken[worst], after->taken[worst],
                before->tickets[seat], after->tickets[seat]);
        }
    }
    return noted;
}

static unsigned long long sum_of(const uint32_t *counts, size_t length)
{
    unsigned long long sum = 0;
    for (size_t i = 0; i < length; i++) {
        sum += counts[i];
    }
    return sum;
}

static bool read_other_counters(const DeviceBook *book, const Counts *counts, FaultNote *note)
{
    const unsigned long long coins = sum_of(counts->taken, MONEY_CHANNEL_LIMIT);
    const unsigned long long tickets = sum_of(counts->tickets, SEAT_LIMIT);
    *note = fault_note(FAULT_IO_CHANGED, NO_SEAT,
                       "%s%s%s had counted %llu coins and %llu tickets; none was booked",
                       book->name, book->name[0] ? ": " : "",
                       book->counts.identity == 0 ? "these books are new, and the board"
                                                  : "this is another or a blanked board, which",
                       coins, tickets);
    return book->counts.identity != 0 || coins > 0 || tickets > 0;
}

/* A board that has counted coins for other books had a price then, which new books do not know. */
static PriceState first_price(const Ledger *ledger, const DeviceBook *book, const Counts *counts)
{
    const Settings initial = settings_initial();
    const bool lost = sum_of(counts->taken, MONEY_CHANNEL_LIMIT) > 0 &&
                      book->counts.identity == 0 && !prices_differ(&ledger->settings, &initial);
    return lost ? PRICE_LOST : PRICE_CHOSEN;
}

bool ledger_read_counters(Ledger *ledger, const CounterReading *reading, FaultNote *note)
{
    DeviceBook *book = book_of(ledger, reading->device);
    const bool noted = reading->counts.identity == book->counts.identity
                           ? read_same_counters(ledger, book, reading, note)
                           : read_other_counters(book, &reading->counts, note);
    if (ledger->price == PRICE_UNTRIED) {
        ledger->price = first_price(ledger, book, &reading->counts);
    }
    ledger->kind = reading->kind;
    book->counts = reading->counts;
    book->is_in_use = true;
    ledger->restored = book->restored = false;
    return noted;
}
