/* The table of hours: what the tallies rose by, and when. Failures stick to the Database. */
#pragma once

#include "app/books/timeline.h"
#include "app/books/totals.h"
#include "app/settings/calendar.h"

/* Local days, both included, or one period. Zeroed, it is the cabinet's whole life. */
typedef struct Span {
    enum { SPAN_LIFE, SPAN_DAYS, SPAN_PERIOD } kind;
    int64_t first_day;
    int64_t last_day;
    int64_t period; /* from 1; the open one is the ledger's `periods` + 1 */
} Span;

/* What sets a row apart. An hour has a row for each currency, period and stretch that it saw. */
typedef struct HourKey {
    int64_t start;
    uint8_t seat; /* from 0 */
    const char *game;
    const char *currency; /* "" before the books' first money, while it labels nothing */
    int64_t period;
    int64_t stretch;
} HourKey;

/* A row with the cells of that key, to which the tallies are to be added. */
Row hour_row(const HourKey *key);

/* Adds to the row of that key, within the caller's transaction. */
void hours_add(Database *database, const HourKey *key, const Totals *rise);

/* A row as the reports take it. Its texts last until the visitor returns. */
typedef struct HourRecord {
    LocalTime start; /* of the hour in which it counts */
    uint8_t seat;    /* from 0 */
    const char *game;
    const char *currency;
    int64_t period;
    bool undated; /* the clock was wrong, so `start` is only a guess */
    Totals totals;
} HourRecord;

typedef void (*HourVisitor)(void *context, const HourRecord *hour);

/* In order of time. The settings give the time zone. */
void hours_visit(Database *database, const Settings *settings, Span span, HourVisitor visit,
                 void *context);

/* What was booked while the clock was wrong, and counts in a span or may truly belong to it. */
typedef struct Undated {
    bool any;
    int64_t coins;
    int64_t coins_counted; /* those of them that the span's figures include */
    /* They were taken between these times. `seconds` is 0 where the books know no bound. */
    LocalTime after;
    LocalTime before;
} Undated;

Undated hours_undated(Database *database, const Settings *settings, Span span);

/* Whether a stretch is doubted, and counts on one of those days or may truly lie on one. */
bool stretch_touches_days(const Stretch *stretch, const Settings *settings, int64_t first_day,
                          int64_t last_day);
