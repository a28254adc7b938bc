#include "app/books/version_4.h"

#include "app/books/tables.h"

/* The tables of version 3, and then of version 4. */
enum {
    OLD_HEAD_TOKEN = 2,
    OLD_HEAD_RESTORED = 4,
    OLD_HEAD_WIDTH = 10,
    OLD_SEAT_COINS = 6,
    OLD_SEAT_TICKETS = 7,
    OLD_SEAT_TALLIES = 8,
    OLD_SEAT_AUDITS = 43,
    OLD_SEAT_BLIND_MS = 49,
    OLD_SEAT_WIDTH = 54,
    NEW_TALLIES = 5,
};

static const char NEW_TABLES[] =
    "CREATE TABLE devices (seal INT, device INTEGER PRIMARY KEY, name TEXT, identity INT,"
    "    cursor INT, restored INT, unclaimed_hundredths INT, claimants INT) STRICT;"
    "CREATE TABLE channels (seal INT, device INT, channel INT, seats INT, kind INT,"
    "    value_hundredths INT, taken INT, booked INT,"
    "    PRIMARY KEY (device, channel)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE device_seats (seal INT, device INT, seat INT, tickets INT, tickets_unasked INT,"
    "    tickets_estimated INT, tickets_test INT, coin_meter_tests INT, ticket_meter_tests INT,"
    "    pulses_refused INT, PRIMARY KEY (device, seat)) STRICT, WITHOUT ROWID;"
    "ALTER TABLE books RENAME board_token TO devices;"
    "ALTER TABLE seats RENAME TO old_seats;"
    "CREATE TABLE seats (seal INT, seat INTEGER PRIMARY KEY, playing INT, free_game INT,"
    "    game_tickets INT, part_coins INT, run_coins INT, " VERSION_1_TALLIES
    ","
    "    tickets_by_hand INT, income_hundredths INT, seconds_played INT, tickets_held INT,"
    "    tickets_released INT, tickets_approved INT, tickets_unasked INT, tickets_estimated INT,"
    "    tickets_test INT, coin_meter_tests INT, ticket_meter_tests INT, pulses_refused INT,"
    "    ticket_cost_ten_thousandths INT, tickets_costed INT, banknotes INT,"
    "    banknote_income_hundredths INT, card_payments INT, card_income_hundredths INT,"
    "    coins_unmetered INT, blind_ms "
    "INT,"
    "    blind_booked_ms INT, credit_shots INT, bookmark INT, vain_tries INT,"
    "    part_money INT) STRICT;";

typedef struct Move {
    Database *database;
    bool has_board;
} Move;

static void add_cells(Row *row, const Row *old, size_t from, size_t to)
{
    for (; from < to; from++) {
        row_add(row, old->cells[from].number);
    }
}

static void move_head(void *context, const Row *old)
{
    Move *move = context;
    const int64_t token = old->cells[OLD_HEAD_TOKEN].number;
    move->has_board = token != 0;
    Row head = *old;
    head.cells[OLD_HEAD_TOKEN].number = move->has_board;
    database_put(move->database, "books", &head);
    if (move->has_board) {
        database_put(move->database, "devices",
                     &(Row){{{.number = 1},
                             {.text = ""},
                             {.number = token},
                             {0},
                             old->cells[OLD_HEAD_RESTORED]},
                            7});
    }
}

/* The row is the old seat's, with its seal first. */
static void move_seat(void *context, const Row *sealed)
{
    const Move *move = context;
    Row old = {.count = 0};
    add_cells(&old, sealed, 1, OLD_SEAT_WIDTH + 1);
    Row seat = {.count = 0};
    add_cells(&seat, &old, 0, OLD_SEAT_COINS);
    add_cells(&seat, &old, OLD_SEAT_TALLIES, OLD_SEAT_AUDITS);
    seat.count += NEW_TALLIES;
    add_cells(&seat, &old, OLD_SEAT_BLIND_MS, OLD_SEAT_WIDTH);
    row_add(&seat, 0);
    database_put(move->database, "seats", &seat);
    if (!move->has_board) {
        return;
    }
    const Cell number = old.cells[0];
    /* The first tally is the coins. */
    database_put(
        move->database, "channels",
        &(Row){
            {{.number = 1}, number, [5] = old.cells[OLD_SEAT_COINS], old.cells[OLD_SEAT_TALLIES]},
            7});
    database_put(move->database, "channels",
                 &(Row){{{.number = 1}, {.number = number.number + SEAT_LIMIT}}, 7});
    Row place = {{{.number = 1}, number, old.cells[OLD_SEAT_TICKETS]}, 3};
    add_cells(&place, &old, OLD_SEAT_AUDITS, OLD_SEAT_BLIND_MS);
    database_put(move->database, "device_seats", &place);
}

void version_4_move_counts(Database *database)
{
    /* The rows get new seals, which must not vouch for one that was altered. */
    database_read(database, "seats", OLD_SEAT_WIDTH, "", NULL, NULL, NULL);
    database_run(database, NEW_TABLES);
    Move move = {database, false};
    database_read(database, "books", OLD_HEAD_WIDTH, "WHERE id = 1", NULL, move_head, &move);
    database_query(database, "SELECT * FROM old_seats", NULL, move_seat, &move);
    database_run(database, "DROP TABLE old_seats");
}
