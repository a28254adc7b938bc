/* Money of any value and kind, from a device's counts to the credits and the reports. */
#include "tests/app/books/tool.h"

#include "app/books/verify.h"
#include "app/money/till.h"
#include "common/base/text.h"

enum { QUARTER, FIVE, SWIPE, SHARED };

static const MoneyChannel CHANNELS[] = {[QUARTER] = {25, 0x1, MONEY_COIN},
                                        [FIVE] = {500, 0x1, MONEY_NOTE},
                                        [SWIPE] = {150, 0x2, MONEY_CARD},
                                        [SHARED] = {50, 0x6, MONEY_COIN}};

static bool read_device(Ledger *ledger, const char *name, unsigned channel, uint32_t rise)
{
    CounterReading reading = {ledger_device(ledger, name)->counts, BOOKS_REAL, .allowance = 20};
    text_copy(reading.device, sizeof reading.device, name);
    reading.counts.identity = 7;
    reading.counts.cursor += rise;
    memcpy(reading.counts.channels, CHANNELS, sizeof CHANNELS);
    reading.counts.taken[channel] += rise;
    FaultNote note;
    return ledger_read_counters(ledger, &reading, &note);
}

static void pay(Ledger *ledger, unsigned channel, uint32_t count)
{
    assert_false(read_device(ledger, "front", channel, 0));
    assert_false(read_device(ledger, "front", channel, count));
}

static void commit(BooksFixture *fixture)
{
    books_file_commit(&fixture->database, &fixture->ledger, (LogAddition){0},
                      books_fixture_time("2026-12-25 10:00"));
    fixture->ledger = books_verify(&fixture->database).ledger;
    assert_done(database_ok(&fixture->database), fixture->database.error);
}

static void a_remainder_stays_at_its_seat_and_a_note_earns_the_bonus(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("remainder", "UTC");
    books_fixture_set(&fixture, "coins_per_credit", "2");
    books_fixture_set(&fixture, "bonus_1_coins", "5");
    books_fixture_set(&fixture, "bonus_1_credits", "1");
    const Account *account = &fixture.ledger.accounts[0];
    pay(&fixture.ledger, QUARTER, 3);
    commit(&fixture);
    assert_int_equal(account_credits(account), 0);
    Ledger other = fixture.ledger;
    Settings cheaper = other.settings;
    cheaper.values[SETTING_COIN_VALUE] = 20;
    ledger_change_settings(&other, &cheaper);
    assert_int_equal(other.accounts[0].part_money, 15);
    pay(&fixture.ledger, FIVE, 1);
    commit(&fixture);
    assert_int_equal(account_credits(account), 2 + 1);
    pay(&fixture.ledger, QUARTER, 1);
    assert_int_equal(account->tallies[TALLY_CREDITS_BOUGHT], 3);
    assert_int_equal(account->part_coins + account->part_money, 0);
    assert_int_equal(ledger_device(&fixture.ledger, "front")->counts.cursor, 5);
    assert_true(read_device(&fixture.ledger, "front", FIVE, 21));
    assert_int_equal(account->tallies[TALLY_INCOME], 600);
    database_close(&fixture.database);
}

static void the_reports_keep_cards_out_of_the_cash(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("kinds", "UTC");
    pay(&fixture.ledger, QUARTER, 3);
    pay(&fixture.ledger, FIVE, 2);
    pay(&fixture.ledger, SWIPE, 3);
    commit(&fixture);
    database_close(&fixture.database);
    const char *text = BOOKS(0, fixture.folder, "accounts")->out;
    assert_contains(text,
                    "Notes            10.00         2\nCards             4.50         3\nCash      "
                    "       10.75\n");
    assert_contains(BOOKS(0, fixture.folder, "report")->out, "In the cash boxes<td><td>10.75");
    assert_string_equal(ask(BOOKS(0, fixture.folder, "accounts", "--json"),
                            "[.income_hundredths, .cash_hundredths, .coins, .banknotes, "
                            ".card_payments, .tickets_per_coin, .coins_by_hour[10]]"),
                        "[1525,1075,3,2,3,null,8]");
    assert_string_equal(ask(BOOKS(0, fixture.folder, "summary", "--json"),
                            "[.seats[:2][].remainder_hundredths, (.devices[] | .device, "
                            "(.channels[1] | .kind, .value_hundredths, .booked))]"),
                        "[75,50,\"front\",\"note\",500,2]");
}

typedef struct SharedTill {
    Ledger ledger;
    Till till;
    CommandList commands;
} SharedTill;

/* At the seats of `asking`, the game asks to buy. Returns how many commands the books got. */
static size_t tick(SharedTill *shared, uint16_t pressing, uint16_t asking, TickInput *input)
{
    const LedgerView view = {&shared->ledger, shared->commands.last - shared->commands.count};
    static GameEvents events;
    events.count = 0;
    till_begin_tick(&shared->till, view, 0);
    for (uint8_t seat = 0; seat < 3; seat++) {
        input->seats[seat] = (SeatInput){.held = (pressing | asking) >> seat & 1 ? BUTTON_FIRE : 0,
                                         .pressed = pressing >> seat & 1 ? BUTTON_FIRE : 0,
                                         .purse = till_purse(&shared->till, view, seat)};
        if (asking >> seat & 1) {
            events.items[events.count++] = (GameEvent){.kind = GAME_BUY, .seat = seat};
        }
    }
    till_end_tick(&shared->till, view, input, &events, &shared->commands);
    const size_t count = shared->commands.count;
    for (size_t i = 0; i < count; i++) {
        command_apply(&shared->commands.items[i], &shared->ledger);
    }
    shared->commands.count = 0;
    return count;
}

static void shared_money_goes_to_the_first_seat_that_presses(void **state)
{
    (void)state;
    static SharedTill shared;
    TickInput input = {0};
    shared.ledger = ledger_empty();
    till_choose_game(&shared.till, (GameChoice){"trial", 100, 3}, &shared.commands);
    tick(&shared, 0, 0, &input);
    pay(&shared.ledger, SHARED, 1);
    tick(&shared, 0x2, 0x2, &input);
    assert_int_equal(ledger_unclaimed(&shared.ledger, 2), 50);

    pay(&shared.ledger, SHARED, 4);
    /* Seat 2 only holds fire down. */
    assert_int_equal(tick(&shared, 0, 0x2, &input), 0);
    assert_int_equal(input.seats[0].purse.credits, 0);
    assert_int_equal(input.seats[1].purse.credits, 0);
    assert_int_equal(input.seats[2].purse.credits, 2);
    tick(&shared, 0x5, 0x7, &input);
    tick(&shared, 0, 0, &input);
    assert_true(input.seats[2].purse.playing);
    assert_int_equal(input.seats[2].purse.credits, 1);
    assert_int_equal(shared.ledger.accounts[2].part_money, 50);
    assert_int_equal(input.seats[1].purse.credits, 0);

    /* A player with shots left is offered none. */
    pay(&shared.ledger, SHARED, 2);
    ledger_buy(&shared.ledger, 2, 100);
    tick(&shared, 0x6, 0x6, &input);
    assert_int_equal(input.seats[2].purse.credits, 0);
    assert_int_equal(shared.ledger.accounts[1].tallies[TALLY_CREDITS_USED], 1);
    assert_int_equal(shared.ledger.accounts[1].tallies[TALLY_INCOME], 350);

    /* A player who taps on after the last shot gets nothing before a pause. */
    ledger_play(&shared.ledger, 2, (Progress){.shots_used = 200});
    shared.till.seats[2].shots_used = 200;
    pay(&shared.ledger, SHARED, 2);
    for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) {
        const uint16_t taps = i % 20 == 0 ? 0x4 : 0;
        tick(&shared, taps, taps, &input);
    }
    assert_int_equal(ledger_unclaimed(&shared.ledger, 2), 100);
    for (int i = 0; i < 2 * TICKS_PER_SECOND; i++) {
        tick(&shared, 0, 0, &input);
    }
    assert_int_equal(input.seats[2].purse.credits, 1);
}

static void a_restore_settles_unclaimed_money_and_recovers_from_each_device(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("restored", "UTC");
    Ledger *ledger = &fixture.ledger;
    pay(ledger, SHARED, 4);
    read_device(ledger, "back", FIVE, 0);
    commit(&fixture);
    assert_int_equal(ledger_unclaimed(ledger, 1), 200);
    ledger_mark_restored(ledger);
    assert_int_equal(ledger->accounts[1].tallies[TALLY_CREDITS_UNSETTLED], 2);
    read_device(ledger, "front", QUARTER, 40);
    commit(&fixture);
    read_device(ledger, "back", FIVE, 30);
    assert_int_equal(ledger->accounts[0].tallies[TALLY_INCOME], 1000 + 15000);
    assert_int_equal(account_credits(&ledger->accounts[0]), 0);
    read_device(ledger, "back", FIVE, 1);
    assert_int_equal(account_credits(&ledger->accounts[0]), 5);
    database_close(&fixture.database);
}

static void a_device_in_use_keeps_its_rows_however_many_come(void **state)
{
    (void)state;
    BooksFixture fixture = books_fixture_open("many", "UTC");
    pay(&fixture.ledger, FIVE, 1);
    for (unsigned start = 0; start < 2 * DEVICE_BOOK_LIMIT; start++) {
        read_device(&fixture.ledger, "front", FIVE, 0);
        read_device(&fixture.ledger, file_path("name %u", start).text, SHARED, 0);
        read_device(&fixture.ledger, file_path("name %u", start).text, SHARED, 2);
        commit(&fixture);
    }
    assert_int_equal(ledger_device(&fixture.ledger, "front")->booked[FIVE], 1);
    ledger_claim(&fixture.ledger, 1);
    assert_int_equal(account_credits(&fixture.ledger.accounts[1]), 2 * DEVICE_BOOK_LIMIT);
    database_close(&fixture.database);
}

static void the_migration_keeps_the_boards_counts(void **state)
{
    (void)state;
    for (int version = 1; version <= 3; version++) {
        const FilePath folder = books_fixture_example(version, "");
        Database database;
        database_open(&database, file_path("%s/" BOOKS_FILE, folder.text).text, false);
        const int64_t token = database_number(&database, "SELECT board_token FROM books");
        const int64_t coins =
            database_number(&database, "SELECT sum(seat * board_coins) FROM seats");
        const int64_t tickets =
            database_number(&database, "SELECT sum(seat * board_tickets) FROM seats");
        database_close(&database);
        assert_true(coins > 0);
        books_file_open_snapshot(&database, folder.text);
        const Ledger ledger = books_verify(&database).ledger;
        database_close(&database);
        const Counts *counts = &ledger_device(&ledger, "")->counts;
        int64_t rest[] = {coins, tickets};
        for (int64_t seat = 0; seat < SEAT_LIMIT; seat++) {
            rest[0] -= (seat + 1) * counts->taken[seat];
            rest[1] -= (seat + 1) * counts->tickets[seat];
        }
        assert_true(counts->identity == token && rest[0] == 0 && rest[1] == 0);
    }
    assert_contains(
        BOOKS(1, books_fixture_example(3, "UPDATE seats SET board_coins = 99"), "verify")->err,
        "table seats");
}

static void version_4_opens_whole_and_no_row_of_a_device_goes_unseen(void **state)
{
    (void)state;
    assert_string_equal(
        ask(BOOKS(0, books_fixture_example(4, ""), "summary", "--json"),
            "[.banknotes, .card_payments, (.devices[] | .device, .unclaimed_hundredths)]"),
        "[2,3,\"\",0,\"front\",50]");
    const char *const changes[] = {"DELETE FROM channels WHERE device = 2 AND channel = 2",
                                   "DELETE FROM devices WHERE device = 2",
                                   "DELETE FROM device_seats WHERE seat = 10",
                                   "UPDATE channels SET taken = 0"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        assert_contains(BOOKS(1, books_fixture_example(4, changes[i]), "verify")->err, "table ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_remainder_stays_at_its_seat_and_a_note_earns_the_bonus),
        cmocka_unit_test(the_reports_keep_cards_out_of_the_cash),
        cmocka_unit_test(shared_money_goes_to_the_first_seat_that_presses),
        cmocka_unit_test(a_restore_settles_unclaimed_money_and_recovers_from_each_device),
        cmocka_unit_test(a_device_in_use_keeps_its_rows_however_many_come),
        cmocka_unit_test(the_migration_keeps_the_boards_counts),
        cmocka_unit_test(version_4_opens_whole_and_no_row_of_a_device_goes_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
