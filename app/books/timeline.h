/* What the books know of their clock.
 *
 * A stretch is a time through which the clock went steadily on. A new one begins when the clock has
 * gone back, has been set, or has passed a whole day with no entry. Each row keeps the time that
 * the clock gave and the number of its stretch. Which stretches to believe is worked out afresh
 * from all of them, so a verdict that later proves wrong has spoiled no row. */
#pragma once

#include "app/books/database.h"

/* The start of 2024. A clock that gives an earlier time has been reset. */
#define EARLIEST_TIME INT64_C(1704067200)

/* A clock that steps back by less than this is only being kept in time. */
enum { CLOCK_TOLERANCE_SECONDS = 300 };

/* A cabinet may stand unused for a season, but a year's leap is worth telling of. */
enum { CLOCK_LEAP_SECONDS = 366 * 24 * 3600 };

/* The books store these numbers. */
typedef enum StretchOrigin {
    STRETCH_FOUND,
    STRETCH_SET,       /* the operator set the clock */
    STRETCH_INHERITED, /* from books of version 2, which did not keep the order of their rows */
} StretchOrigin;

typedef struct Stretch {
    int64_t first; /* by the cabinet's clock */
    int64_t last;  /* to a minute */
    StretchOrigin origin;

    bool doubted;
    /* The rest is of one that is doubted. It truly lay between these, which are INT64_MIN and
     * INT64_MAX where the books know no bound. */
    int64_t after;
    int64_t before;
    bool moved; /* its rows count at `moved_to`, and not at their own time */
    int64_t moved_to;
} Stretch;

/* In the order in which they happened. A stretch's number is its index + 1. */
typedef struct Timeline {
    Stretch *stretches;
    size_t count;
    size_t capacity;
} Timeline;

/* Free it whether or not the database has failed. */
Timeline timeline_read(Database *database);
void timeline_free(Timeline *timeline);

/* For a number that the timeline lacks, one that is believed. */
const Stretch *timeline_stretch(const Timeline *timeline, int64_t number);

/* When a row of that stretch counts, if its own time is `seconds`. */
int64_t timeline_place(const Timeline *timeline, int64_t stretch, int64_t seconds);

/* What the books make of the clock at a commit. */
typedef struct ClockVerdict {
    int64_t stretch;
    int64_t now;    /* by the clock */
    int64_t placed; /* the same, or while the clock is wrong, the last time that is believed */
    bool wrong;     /* until the clock passes `right_at`, or is set */
    int64_t right_at;
    bool jumped; /* from `jumped_from`, just now and by itself, to a time that is believed */
    int64_t jumped_from;
} ClockVerdict;

/* Carries the timeline on to `now`, within the caller's transaction. */
ClockVerdict timeline_extend(Database *database, int64_t now, bool was_set);

void timeline_put(Database *database, int64_t number, const Stretch *stretch);
