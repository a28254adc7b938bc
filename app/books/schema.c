#include "app/books/schema.h"

#include <inttypes.h>
#include <stdio.h>

#include "app/books/version_3.h"
#include "app/books/version_4.h"
#include "common/base/memory.h"

enum { APPLICATION_ID = 0x52454546 }; /* "REEF" */

/* A seal leaves out cells that are 0, so it still holds for a row that has gained some. */
#define ADD_VERSION_2_TALLIES(table)                                                               \
    "ALTER TABLE " table                                                                           \
    " ADD tickets_by_hand INT DEFAULT 0;"                                                          \
    "ALTER TABLE " table                                                                           \
    " ADD income_hundredths INT DEFAULT 0;"                                                        \
    "ALTER TABLE " table " ADD seconds_played INT DEFAULT 0;"

#define ADD_TALLY(table, name) "ALTER TABLE " table " ADD " name " INT DEFAULT 0;"
#define ADD_VERSION_3_TALLY(name) ADD_TALLY("seats", name) ADD_TALLY("hours", name)

/* They follow every tally. */
#define ADD_VERSION_3_SEAT_COLUMNS                                                                 \
    "ALTER TABLE seats ADD board_tickets_unasked INT DEFAULT 0;"                                   \
    "ALTER TABLE seats ADD board_tickets_estimated INT DEFAULT 0;"                                 \
    "ALTER TABLE seats ADD board_tickets_test INT DEFAULT 0;"                                      \
    "ALTER TABLE seats ADD board_coin_meter_tests INT DEFAULT 0;"                                  \
    "ALTER TABLE seats ADD board_ticket_meter_tests INT DEFAULT 0;"                                \
    "ALTER TABLE seats ADD board_pulses_refused INT DEFAULT 0;"                                    \
    "ALTER TABLE seats ADD blind_ms INT DEFAULT 0;"                                                \
    "ALTER TABLE seats ADD blind_booked_ms INT DEFAULT 0;"                                         \
    "ALTER TABLE seats ADD credit_shots INT DEFAULT 0;"                                            \
    "ALTER TABLE seats ADD bookmark INT DEFAULT 0;"                                                \
    "ALTER TABLE seats ADD vain_tries INT DEFAULT 0;"

/* Step N takes version N to N + 1. A step that has been released never changes. */
static const char *const STEPS[] = {
    "CREATE TABLE books (seal INT, id INTEGER PRIMARY KEY, kind TEXT, board_token INT, game TEXT,"
    "    restored INT, faults INT, setting_changes INT) STRICT;"
    "CREATE TABLE seats (seal INT, seat INTEGER PRIMARY KEY, playing INT, free_game INT,"
    "    game_tickets INT, part_coins INT, run_coins INT, board_coins INT, board_tickets INT,"
    "    " VERSION_1_TALLIES
    ") STRICT;"
    "CREATE TABLE hours (seal INT, hour INT, seat INT, game TEXT, " VERSION_1_TALLIES
    ","
    "    PRIMARY KEY (hour, seat, game)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE setting_changes (seal INT, id INTEGER PRIMARY KEY, time INT, name TEXT,"
    "    old_value TEXT, new_value TEXT) STRICT;"
    "CREATE TABLE faults (seal INT, id INTEGER PRIMARY KEY, time INT, code TEXT, seat INT,"
    "    game TEXT, detail TEXT) STRICT;"
    "CREATE TABLE memories (seal INT, game TEXT PRIMARY KEY, content TEXT) STRICT, WITHOUT ROWID;",

    "CREATE TABLE periods (seal INT, period INT, closed INT, seat INT, game "
    "TEXT, " VERSION_1_TALLIES
    ", PRIMARY KEY (period, seat, game)) STRICT, WITHOUT ROWID;"
    "ALTER TABLE books ADD periods INT DEFAULT 0;"
    "ALTER TABLE books ADD period_rows INT DEFAULT 0;" ADD_VERSION_2_TALLIES("seats")
        ADD_VERSION_2_TALLIES("hours") ADD_VERSION_2_TALLIES("periods"),

    "ALTER TABLE books ADD price INT DEFAULT 0;" ADD_VERSION_3_TALLY("tickets_held")
        ADD_VERSION_3_TALLY("tickets_released") ADD_VERSION_3_TALLY("tickets_approved")
            ADD_VERSION_3_TALLY("tickets_unasked") ADD_VERSION_3_TALLY("tickets_estimated")
                ADD_VERSION_3_TALLY("tickets_test") ADD_VERSION_3_TALLY("coin_meter_tests")
                    ADD_VERSION_3_TALLY("ticket_meter_tests") ADD_VERSION_3_TALLY("pulses_refused")
                        ADD_VERSION_3_TALLY("ticket_cost_ten_thousandths")
                            ADD_VERSION_3_TALLY("tickets_costed") ADD_VERSION_3_SEAT_COLUMNS,

    ADD_TALLY("hours", "banknotes") ADD_TALLY("hours", "banknote_income_hundredths")
        ADD_TALLY("hours", "card_payments") ADD_TALLY("hours", "card_income_hundredths")
            ADD_TALLY("hours", "coins_unmetered"),
};

static const int64_t VERSION = COUNT_OF(STEPS);

bool schema_is_blank(Database *database)
{
    return database_number(database, "SELECT count(*) FROM sqlite_schema") == 0 &&
           database_ok(database);
}

static int64_t read_version(Database *database)
{
    int64_t version = database_number(database, "PRAGMA user_version");
    if (database_number(database, "PRAGMA application_id") != APPLICATION_ID || version < 1) {
        database_fail(database, TROUBLE_DAMAGE, "this is not a set of Reefcade books");
    } else if (version > VERSION) {
        database_fail(database, TROUBLE_ACCESS,
                      "these books are of version %" PRId64
                      ", and this program knows up to "
                      "%" PRId64 "; install the newer Reefcade again",
                      version, VERSION);
    }
    return version;
}

void schema_require(Database *database)
{
    if (read_version(database) < VERSION) {
        database_move_to_memory(database);
        schema_migrate(database);
    }
}

void schema_migrate(Database *database)
{
    int64_t version = schema_is_blank(database) ? 0 : read_version(database);
    for (; database_ok(database) && version < VERSION; version++) {
        char marks[96];
        snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %" PRId64,
                 APPLICATION_ID, version + 1);
        if (version == 2) {
            version_3_rebuild_hours(database);
        } else if (version == 3) {
            version_4_move_counts(database);
        }
        database_run(database, STEPS[version]);
        database_run(database, marks);
    }
}
