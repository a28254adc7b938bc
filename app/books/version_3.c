/* What the old books can tell, and what they cannot.
 *
 * Periods. Version 2 has each closed period's exact totals, by seat and game. Tallies only rise, so
 * to fill the periods in turn from the hours in turn splits the hour of a closing exactly. If the
 * clock was ever wrong, the hours are out of turn. Each period then still gets its exact totals,
 * but perhaps from the wrong hours, and nothing in the books can show which are the right ones.
 *
 * Currencies. The log of changes dates each to a second, but the takings are dated to an hour. The
 * hour of a change is split exactly if a period was closed or `coin_value` changed along with it.
 * Otherwise it goes to the new currency, because most changes are the setting up of a cabinet. */
#include "app/books/version_3.h"

#include <stdlib.h>
#include <string.h>

#include "app/books/hours.h"
#include "app/books/periods.h"
#include "app/books/tables.h"
#include "common/base/memory.h"

/* The tables of version 2. */
enum {
    OLD_TALLY_COUNT = 24,
    OLD_COINS = 0,
    OLD_INCOME = 22,
    OLD_HEAD_PERIOD_ROWS = 8,
    OLD_HEAD_WIDTH = 9,
    OLD_HOUR_WIDTH = 3 + OLD_TALLY_COUNT,
    OLD_PERIOD_WIDTH = 4 + OLD_TALLY_COUNT,
};

static const char NEW_TABLES[] =
    "ALTER TABLE hours RENAME TO old_hours;"
    "ALTER TABLE periods RENAME TO old_periods;"
    "ALTER TABLE books RENAME period_rows TO stretches;"
    "CREATE TABLE hours (seal INT, hour INT, seat INT, game TEXT, currency TEXT, period INT,"
    "    stretch INT, " VERSION_1_TALLIES
    ","
    "    tickets_by_hand INT, income_hundredths INT, seconds_played INT,"
    "    PRIMARY KEY (hour, seat, game, currency, period, stretch)) STRICT, WITHOUT ROWID;"
    "CREATE TABLE periods (seal INT, period INTEGER PRIMARY KEY, closed INT, stretch INT,"
    "    faults INT, setting_changes INT) STRICT;"
    "CREATE TABLE stretches (seal INT, stretch INTEGER PRIMARY KEY, first INT, last INT,"
    "    origin INT) STRICT;";

typedef struct OldTallies {
    int64_t of[OLD_TALLY_COUNT];
} OldTallies;

typedef struct OldHour {
    int64_t start;
    OldTallies left; /* that no period has taken yet */
} OldHour;

/* The terms on which coins were taken from a time on. */
typedef struct Terms {
    int64_t from;
    SettingText currency;
    int64_t coin_value;
} Terms;

/* A period's number, and the closings on either side of it. */
typedef struct OldPeriod {
    int64_t number;
    int64_t began;
    int64_t ended;
} OldPeriod;

typedef struct Rebuild {
    Database *database;
    Settings settings; /* as the log of changes is played through */
    Terms *terms;
    size_t terms_count;
    size_t terms_capacity;
    Timeline timeline;
    Stretch stretch; /* the last so far */
    int64_t stretch_count;
    OldPeriod open;
    int64_t first_income; /* its hour */

    /* Of the seat and game in hand. */
    HourKey key;
    OldHour *hours;
    size_t hour_count;
    size_t hour_capacity;
} Rebuild;

static void add_terms(Rebuild *rebuild, int64_t from)
{
    rebuild->terms = memory_reserve(rebuild->terms, &rebuild->terms_capacity,
                                    rebuild->terms_count + 1, sizeof(Terms));
    rebuild->terms[rebuild->terms_count++] =
        (Terms){from, setting_show(&rebuild->settings, SETTING_CURRENCY),
                rebuild->settings.values[SETTING_COIN_VALUE]};
}

static void take_change(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    settings_set(&rebuild->settings, row_text(row, CHANGE_NAME), row_text(row, CHANGE_NEW), NULL);
    /* A change that a reset clock dated came no earlier than the one before it. */
    const int64_t time = row->cells[CHANGE_TIME].number;
    add_terms(rebuild, time < EARLIEST_TIME ? rebuild->terms[rebuild->terms_count - 1].from : time);
}

static const Terms *terms_at(const Rebuild *rebuild, int64_t seconds)
{
    const Terms *terms = &rebuild->terms[rebuild->terms_count - 1];
    while (terms->from > seconds) {
        terms--;
    }
    return terms;
}

/* The terms of the second before `later` got its currency, if that was after `from`. The coin's
 * value may have been changed earlier in that hour too. */
static const Terms *terms_before_currency(const Rebuild *rebuild, const Terms *later, int64_t from)
{
    const Terms *first = later;
    while (first->from > from && strcmp(first[-1].currency.text, later->currency.text) == 0) {
        first--;
    }
    return terms_at(rebuild, first->from > from ? first->from - 1 : from);
}

static void add_to_stretch(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    const int64_t hour = row->cells[0].number;
    if (rebuild->stretch_count == 0 || hour > rebuild->stretch.last + DAY_SECONDS) {
        rebuild->stretch = (Stretch){hour, .origin = STRETCH_INHERITED};
        rebuild->stretch_count++;
    }
    rebuild->stretch.last = hour;
    timeline_put(rebuild->database, rebuild->stretch_count, &rebuild->stretch);
}

static int64_t stretch_at(const Rebuild *rebuild, int64_t hour)
{
    size_t number = rebuild->timeline.count;
    while (number > 1 && rebuild->timeline.stretches[number - 1].first > hour) {
        number--;
    }
    return (int64_t)number;
}

static void put_hour(const Rebuild *rebuild, const Terms *terms, const OldTallies *tallies)
{
    if (memcmp(tallies, &(OldTallies){0}, sizeof *tallies) == 0) {
        return;
    }
    HourKey key = rebuild->key;
    key.currency = key.start < rebuild->first_income ? "" : terms->currency.text;
    Row row = hour_row(&key);
    for (size_t tally = 0; tally < OLD_TALLY_COUNT; tally++) {
        row_add(&row, tallies->of[tally]);
    }
    database_put(rebuild->database, "hours", &row);
}

/* Takes out of `tallies` what fell on the `earlier` terms, where the coins' worth shows it. */
static OldTallies split_by_worth(OldTallies *tallies, const Terms *earlier, const Terms *later)
{
    OldTallies part = {0};
    const int64_t coins = tallies->of[OLD_COINS];
    const int64_t step = earlier->coin_value - later->coin_value;
    const int64_t excess = tallies->of[OLD_INCOME] - coins * later->coin_value;
    if (step == 0 || excess % step != 0 || excess / step <= 0 || excess / step > coins ||
        strcmp(earlier->currency.text, later->currency.text) == 0) {
        return part;
    }
    if (excess / step == coins) {
        part = *tallies;
        *tallies = (OldTallies){0};
        return part;
    }
    part.of[OLD_COINS] = excess / step;
    part.of[OLD_INCOME] = part.of[OLD_COINS] * earlier->coin_value;
    tallies->of[OLD_COINS] -= part.of[OLD_COINS];
    tallies->of[OLD_INCOME] -= part.of[OLD_INCOME];
    return part;
}

static bool lies_in(const OldPeriod *period, int64_t hour)
{
    return hour >= EARLIEST_TIME && hour <= period->ended && hour + HOUR_SECONDS > period->began;
}

/* Stores the part of an old hour that belongs to the period. */
static void put_part(Rebuild *rebuild, const OldPeriod *period, int64_t hour, OldTallies part)
{
    int64_t from = hour;
    int64_t to = hour + HOUR_SECONDS - 1;
    if (hour < EARLIEST_TIME) {
        from = to = period->ended;
    } else if (lies_in(period, hour)) {
        from = period->began > from ? period->began : from;
        to = period->ended < to ? period->ended : to;
    }
    rebuild->key.start = hour;
    rebuild->key.period = period->number;
    rebuild->key.stretch = stretch_at(rebuild, hour);
    const Terms *later = terms_at(rebuild, to);
    const Terms *earlier = terms_before_currency(rebuild, later, from);
    OldTallies earlier_part = split_by_worth(&part, earlier, later);
    if (earlier_part.of[OLD_COINS] == 0) {
        /* The coin's value may have been changed a moment ahead of the currency. */
        earlier = terms_at(rebuild, from);
        earlier_part = split_by_worth(&part, earlier, later);
    }
    put_hour(rebuild, earlier, &earlier_part);
    put_hour(rebuild, later, &part);
}

static void take_from(Rebuild *rebuild, const OldPeriod *period, OldHour *hour, OldTallies *wanted)
{
    OldTallies part;
    bool any = false;
    for (size_t tally = 0; tally < OLD_TALLY_COUNT; tally++) {
        const int64_t left = hour->left.of[tally];
        part.of[tally] = left < wanted->of[tally] ? left : wanted->of[tally];
        hour->left.of[tally] -= part.of[tally];
        wanted->of[tally] -= part.of[tally];
        any = any || part.of[tally] != 0;
    }
    if (any) {
        put_part(rebuild, period, hour->start, part);
    }
}

/* The tallies are a row's last cells. */
static OldTallies tallies_of(const Row *row)
{
    OldTallies tallies;
    for (size_t tally = 0; tally < OLD_TALLY_COUNT; tally++) {
        tallies.of[tally] = row->cells[row->count - OLD_TALLY_COUNT + tally].number;
    }
    return tallies;
}

/* The row has the closing before this period, and then the period's own row. */
static void fill_period(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    const OldPeriod period = {row->cells[2].number, row->cells[0].number, row->cells[3].number};
    OldTallies wanted = tallies_of(row);
    for (size_t i = 0; i < rebuild->hour_count; i++) {
        if (lies_in(&period, rebuild->hours[i].start)) {
            take_from(rebuild, &period, &rebuild->hours[i], &wanted);
        }
    }
    /* What it still lacks was booked by a wrong clock. */
    for (size_t i = 0;
         i < rebuild->hour_count && memcmp(&wanted, &(OldTallies){0}, sizeof wanted) != 0; i++) {
        take_from(rebuild, &period, &rebuild->hours[i], &wanted);
    }
}

static void take_hour(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    rebuild->hours = memory_reserve(rebuild->hours, &rebuild->hour_capacity,
                                    rebuild->hour_count + 1, sizeof(OldHour));
    rebuild->hours[rebuild->hour_count++] = (OldHour){row->cells[1].number, tallies_of(row)};
}

static void rebuild_seat_and_game(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    rebuild->key = (HourKey){.seat = (uint8_t)(row->cells[0].number - 1), .game = row_text(row, 1)};
    rebuild->hour_count = 0;
    database_query(rebuild->database,
                   "SELECT * FROM old_hours WHERE seat = ? AND game = ? ORDER BY hour", row,
                   take_hour, rebuild);
    database_query(rebuild->database,
                   "SELECT ifnull((SELECT closed FROM periods WHERE period = old.period - 1), 0), *"
                   "    FROM old_periods AS old WHERE seat = ? AND game = ? ORDER BY period",
                   row, fill_period, rebuild);
    for (size_t i = 0; i < rebuild->hour_count; i++) {
        put_part(rebuild, &rebuild->open, rebuild->hours[i].start, rebuild->hours[i].left);
    }
}

static void put_closing(void *context, const Row *row)
{
    Rebuild *rebuild = context;
    const Cell *cells = row->cells;
    periods_close(rebuild->database, cells[0].number,
                  &(Closing){cells[1].number, 0, cells[2].number, cells[3].number});
    rebuild->open = (OldPeriod){cells[0].number + 1, cells[1].number, INT64_MAX};
}

static void reseal_head(void *context, const Row *row)
{
    const Rebuild *rebuild = context;
    if (row->cells[OLD_HEAD_PERIOD_ROWS].number !=
        database_number(rebuild->database, "SELECT count(*) FROM old_periods")) {
        database_fail(rebuild->database, TROUBLE_DAMAGE, "table periods: a row is missing");
    }
    Row head = *row;
    head.cells[OLD_HEAD_PERIOD_ROWS].number = rebuild->stretch_count;
    database_put(rebuild->database, "books", &head);
}

void version_3_rebuild_hours(Database *database)
{
    /* The rows get new seals, which must not vouch for one that was altered. */
    database_read(database, "hours", OLD_HOUR_WIDTH, "", NULL, NULL, NULL);
    database_read(database, "periods", OLD_PERIOD_WIDTH, "", NULL, NULL, NULL);
    database_run(database, NEW_TABLES);

    Rebuild rebuild = {database, settings_initial(), .open = {1, 0, INT64_MAX}};
    rebuild.first_income = database_number(
        database, "SELECT ifnull(min(hour), 1 << 62) FROM old_hours WHERE income_hundredths > 0");
    add_terms(&rebuild, INT64_MIN);
    database_read(database, "setting_changes", CHANGE_WIDTH,
                  "WHERE name IN ('currency', 'coin_value') ORDER BY id", NULL, take_change,
                  &rebuild);
    database_query(database, "SELECT DISTINCT hour FROM old_hours ORDER BY hour", NULL,
                   add_to_stretch, &rebuild);
    rebuild.timeline = timeline_read(database);
    /* A log's part in a period ends with its last entry that is rightly dated within it. */
    database_query(database,
                   "SELECT period, closed,"
                   "    (SELECT ifnull(max(id), 0) FROM faults WHERE time BETWEEN ?1 AND closed),"
                   "    (SELECT ifnull(max(id), 0) FROM setting_changes"
                   "        WHERE time BETWEEN ?1 AND closed)"
                   "    FROM old_periods GROUP BY period ORDER BY period",
                   &(Row){{{.number = EARLIEST_TIME}}, 1}, put_closing, &rebuild);
    database_query(database, "SELECT DISTINCT seat, game FROM old_hours", NULL,
                   rebuild_seat_and_game, &rebuild);
    database_read(database, "books", OLD_HEAD_WIDTH, "WHERE id = 1", NULL, reseal_head, &rebuild);
    database_run(database, "DROP TABLE old_hours; DROP TABLE old_periods");
    timeline_free(&rebuild.timeline);
    free(rebuild.terms);
    free(rebuild.hours);
}
