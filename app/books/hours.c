#include "app/books/hours.h"

#include "app/books/tables.h"
#include "app/books/ticket_value.h"
#include "common/base/text.h"

typedef struct HourWalk {
    Database *database;
    const Settings *settings;
    Span span;
    HourVisitor visit;
    void *context;
    Timeline timeline;
    size_t next_moved; /* the stretches before this one have had their rows given, if moved */
    SettingText valued_currency; /* the last whose first value was looked up */
    int64_t first_value;
} HourWalk;

Row hour_row(const HourKey *key)
{
    return (Row){{[HOUR_START] = {.number = key->start},
                  [HOUR_SEAT] = {.number = key->seat + 1},
                  [HOUR_GAME] = {.text = key->game},
                  [HOUR_CURRENCY] = {.text = key->currency},
                  [HOUR_PERIOD] = {.number = key->period},
                  [HOUR_STRETCH] = {.number = key->stretch}},
                 HOUR_TALLIES};
}

static Totals totals_of(const Row *row)
{
    Totals totals = {0};
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        totals.tallies[tally] = row->cells[HOUR_TALLIES + tally].number;
    }
    return totals;
}

static void add_stored(void *context, const Row *row)
{
    const Totals stored = totals_of(row);
    totals_add(context, &stored);
}

void hours_add(Database *database, const HourKey *key, const Totals *rise)
{
    Row row = hour_row(key);
    Totals sum = *rise;
    database_read(database, "hours", HOUR_WIDTH,
                  "WHERE (hour, seat, game, currency, period, stretch) = (?, ?, ?, ?, ?, ?)", &row,
                  add_stored, &sum);
    for (size_t tally = 0; tally < TALLY_COUNT; tally++) {
        row_add(&row, sum.tallies[tally]);
    }
    database_put(database, "hours", &row);
}

static int64_t hour_of(const Settings *settings, int64_t seconds)
{
    const LocalTime time = calendar_at(settings, seconds);
    return calendar_hour_start(settings, &time);
}

static bool has_day(Span span, int64_t day)
{
    return span.kind != SPAN_DAYS || (day >= span.first_day && day <= span.last_day);
}

static Uncosted uncosted_of(HourWalk *walk, const HourRecord *hour)
{
    const int64_t tickets = totals_tickets_uncosted(&hour->totals);
    if (tickets > 0 && !currency_is(hour->currency, walk->valued_currency.text)) {
        text_copy(walk->valued_currency.text, sizeof walk->valued_currency.text, hour->currency);
        walk->first_value = ticket_value_first(walk->database, walk->settings, hour->currency);
    }
    if (walk->first_value == 0) {
        return (Uncosted){.unvalued = tickets};
    }
    return (Uncosted){.valued = tickets, .cost = tickets * walk->first_value};
}

static void give_row(void *context, const Row *row)
{
    HourWalk *walk = context;
    const Stretch *stretch = timeline_stretch(&walk->timeline, row->cells[HOUR_STRETCH].number);
    const int64_t start =
        stretch->moved ? hour_of(walk->settings, stretch->moved_to) : row->cells[HOUR_START].number;
    const int64_t seat = row->cells[HOUR_SEAT].number;
    const char *currency = row_text(row, HOUR_CURRENCY);
    HourRecord hour = {calendar_at(walk->settings, start),
                       (uint8_t)(seat - 1),
                       row_text(row, HOUR_GAME),
                       *currency ? currency : settings_text(walk->settings, SETTING_CURRENCY),
                       row->cells[HOUR_PERIOD].number,
                       stretch->doubted,
                       totals_of(row)};
    if (seat >= 1 && seat <= SEAT_LIMIT && has_day(walk->span, hour.start.day)) {
        hour.totals.uncosted = uncosted_of(walk, &hour);
        walk->visit(walk->context, &hour);
    }
}

/* The rows of the walk's period, whose own hours are within those bounds. Stretch 0 means any. */
static void read_rows(HourWalk *walk, int64_t from, int64_t to, int64_t stretch, RowVisitor visit)
{
    const int64_t period = walk->span.kind == SPAN_PERIOD ? walk->span.period : 0;
    const Row bounds = {{{.number = from}, {.number = to}, {.number = period}, {.number = stretch}},
                        4};
    database_read(walk->database, "hours", HOUR_WIDTH,
                  "WHERE hour BETWEEN ?1 AND ?2 AND ?3 IN (0, period) AND ?4 IN (0, stretch) "
                  "ORDER BY hour, seat, game",
                  &bounds, visit, walk);
}

static void give_stretch(HourWalk *walk, size_t index)
{
    const Stretch *stretch = &walk->timeline.stretches[index];
    read_rows(walk, stretch->first - DAY_SECONDS, stretch->last + DAY_SECONDS, (int64_t)index + 1,
              give_row);
}

/* The rows of a moved stretch follow those of the hour in which they count. */
static void give_moved_before(HourWalk *walk, int64_t hour)
{
    for (; walk->next_moved < walk->timeline.count; walk->next_moved++) {
        const Stretch *stretch = &walk->timeline.stretches[walk->next_moved];
        if (stretch->moved && stretch->moved_to >= hour) {
            return;
        }
        if (stretch->moved &&
            has_day(walk->span, calendar_at(walk->settings, stretch->moved_to).day)) {
            give_stretch(walk, walk->next_moved);
        }
    }
}

static void give_in_order(void *context, const Row *row)
{
    HourWalk *walk = context;
    if (!timeline_stretch(&walk->timeline, row->cells[HOUR_STRETCH].number)->moved) {
        give_moved_before(walk, row->cells[HOUR_START].number);
        give_row(walk, row);
    }
}

void hours_visit(Database *database, const Settings *settings, Span span, HourVisitor visit,
                 void *context)
{
    HourWalk walk = {database, settings, span, visit, context, .timeline = timeline_read(database)};
    if (span.kind == SPAN_DAYS) {
        /* No zone is a whole day from UTC. */
        read_rows(&walk, (span.first_day - 1) * DAY_SECONDS, (span.last_day + 2) * DAY_SECONDS, 0,
                  give_in_order);
    } else {
        read_rows(&walk, INT64_MIN, INT64_MAX, 0, give_in_order);
    }
    give_moved_before(&walk, INT64_MAX);
    timeline_free(&walk.timeline);
}

static bool overlaps(const Settings *settings, int64_t from, int64_t to, int64_t first_day,
                     int64_t last_day)
{
    return (from == INT64_MIN || calendar_at(settings, from).day <= last_day) &&
           (to == INT64_MAX || calendar_at(settings, to).day >= first_day);
}

bool stretch_touches_days(const Stretch *stretch, const Settings *settings, int64_t first_day,
                          int64_t last_day)
{
    /* Its own days are touched too, in case it is the right one and the others are wrong. */
    return stretch->doubted &&
           (overlaps(settings, stretch->after, stretch->before, first_day, last_day) ||
            overlaps(settings, stretch->first, stretch->last, first_day, last_day));
}

typedef struct UndatedSum {
    Span span;
    Undated undated;
    size_t rows;
} UndatedSum;

static void add_undated(void *context, const HourRecord *hour)
{
    UndatedSum *sum = context;
    const int64_t coins = tallies_payments(hour->totals.tallies);
    sum->rows++;
    sum->undated.coins += coins;
    sum->undated.coins_counted += has_day(sum->span, hour->start.day) ? coins : 0;
}

Undated hours_undated(Database *database, const Settings *settings, Span span)
{
    UndatedSum sum = {.span = span};
    const bool by_days = span.kind == SPAN_DAYS;
    HourWalk walk = {database,    settings, by_days ? (Span){0} : span,
                     add_undated, &sum,     .timeline = timeline_read(database)};
    int64_t after = INT64_MAX;
    int64_t before = INT64_MIN;
    for (size_t i = 0; i < walk.timeline.count; i++) {
        const Stretch *stretch = &walk.timeline.stretches[i];
        const size_t rows = sum.rows;
        if (by_days ? stretch_touches_days(stretch, settings, span.first_day, span.last_day)
                    : stretch->doubted) {
            give_stretch(&walk, i);
        }
        if (sum.rows > rows) {
            after = stretch->after < after ? stretch->after : after;
            before = stretch->before > before ? stretch->before : before;
        }
    }
    timeline_free(&walk.timeline);
    sum.undated.any = sum.rows > 0;
    if (sum.undated.any && after != INT64_MIN) {
        sum.undated.after = calendar_at(settings, after);
    }
    if (sum.undated.any && before != INT64_MAX) {
        sum.undated.before = calendar_at(settings, before);
    }
    return sum.undated;
}
