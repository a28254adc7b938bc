#include "app/books/timeline.h"

#include <stdlib.h>

#include "app/books/tables.h"
#include "app/settings/calendar.h"
#include "common/base/memory.h"

enum { NOTE_EVERY_SECONDS = 60 };

#define NONE SIZE_MAX

/* For each stretch, whether it was believed in its own time, and if so which it carried on from. */
typedef struct Link {
    bool believed;
    size_t previous;
} Link;

/* Whether stretches[index], which begins before the end of `newest`, is a clock that had leapt
 * ahead and has been put right. If so it begins in the gap that the leap left, and late enough in
 * that gap for all that was booked since the leap to have happened. */
static bool undoes_a_leap(const Stretch *stretches, const Link *links, size_t newest, size_t index)
{
    const Stretch *stretch = &stretches[index];
    size_t leap = newest;
    while (links[leap].previous != NONE && stretches[links[leap].previous].first > stretch->first) {
        leap = links[leap].previous;
    }
    const int64_t landed = stretches[leap].first;
    if (links[leap].previous == NONE) {
        /* Books that began with their clock far ahead have no earlier time to go by. */
        return landed - stretch->first > CLOCK_LEAP_SECONDS;
    }
    const int64_t left = stretches[links[leap].previous].last - CLOCK_TOLERANCE_SECONDS;
    const int64_t reached = stretch->last < landed ? stretch->last : landed;
    return stretch->first >= left && stretch->first < landed &&
           reached - left >= stretches[newest].last - landed;
}

/* The believed stretch that it carries on from: the one that ended nearest to its start, leaving
 * out any that began over a day after it. */
static size_t find_previous(const Stretch *stretches, const Link *links, size_t index)
{
    const int64_t start = stretches[index].first;
    size_t nearest = NONE;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < index; i++) {
        const int64_t distance = llabs(start - stretches[i].last);
        /* Within a day the later one is taken, since the clock may have been set back a little. */
        if (links[i].believed && stretches[i].first <= start + DAY_SECONDS &&
            distance - DAY_SECONDS <= least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

/* Returns the newest stretch that is believed. */
static size_t link_stretches(const Timeline *timeline, Link *links)
{
    const Stretch *stretches = timeline->stretches;
    size_t newest = NONE;
    for (size_t i = 0; i < timeline->count; i++) {
        const Stretch *stretch = &stretches[i];
        links[i].believed = stretch->first >= EARLIEST_TIME &&
                            (newest == NONE || stretch->origin == STRETCH_SET ||
                             stretch->first >= stretches[newest].last - CLOCK_TOLERANCE_SECONDS ||
                             undoes_a_leap(stretches, links, newest, i));
        if (links[i].believed) {
            links[i].previous = find_previous(stretches, links, i);
            newest = i;
        }
    }
    return newest;
}

/* A doubted stretch lay between the believed ones on either side, and counts at the earlier. */
static void place_doubted(Timeline *timeline)
{
    int64_t before = INT64_MAX;
    int64_t before_inherited = INT64_MAX;
    for (size_t i = timeline->count; i-- > 0;) {
        Stretch *stretch = &timeline->stretches[i];
        const bool inherited = stretch->origin == STRETCH_INHERITED;
        stretch->before = inherited ? before_inherited : before;
        if (!stretch->doubted) {
            before = stretch->first;
            before_inherited = inherited ? before_inherited : before;
        }
    }
    int64_t after = INT64_MIN;
    for (size_t i = 0; i < timeline->count; i++) {
        Stretch *stretch = &timeline->stretches[i];
        if (!stretch->doubted) {
            after = stretch->last;
        } else if (stretch->origin == STRETCH_INHERITED) {
            /* Nothing says where in the old books it lay, so it stays where it is. */
            stretch->after = INT64_MIN;
        } else {
            stretch->after = after;
            stretch->moved_to = after != INT64_MIN ? after : stretch->before;
            stretch->moved = stretch->moved_to != INT64_MAX;
        }
    }
}

/* The stretches to believe are the newest that was believed, and those that it carries on from. */
static void judge(Timeline *timeline)
{
    Link *links = memory_new(timeline->count + 1, sizeof *links);
    for (size_t i = 0; i < timeline->count; i++) {
        timeline->stretches[i].doubted = true;
        timeline->stretches[i].moved = false;
    }
    for (size_t i = link_stretches(timeline, links); i != NONE; i = links[i].previous) {
        timeline->stretches[i].doubted = false;
    }
    free(links);
    place_doubted(timeline);
}

static void append(Timeline *timeline, Stretch stretch)
{
    timeline->stretches = memory_reserve(timeline->stretches, &timeline->capacity,
                                         timeline->count + 1, sizeof stretch);
    timeline->stretches[timeline->count++] = stretch;
}

static void take_stretch(void *context, const Row *row)
{
    append(context, (Stretch){row->cells[STRETCH_FIRST].number, row->cells[STRETCH_LAST].number,
                              .origin = (StretchOrigin)row->cells[STRETCH_ORIGIN].number});
}

Timeline timeline_read(Database *database)
{
    Timeline timeline = {0};
    database_read(database, "stretches", STRETCH_WIDTH, "ORDER BY stretch", NULL, take_stretch,
                  &timeline);
    judge(&timeline);
    return timeline;
}

void timeline_free(Timeline *timeline)
{
    free(timeline->stretches);
    *timeline = (Timeline){0};
}

const Stretch *timeline_stretch(const Timeline *timeline, int64_t number)
{
    static const Stretch believed;
    return number >= 1 && (size_t)number <= timeline->count ? &timeline->stretches[number - 1]
                                                            : &believed;
}

int64_t timeline_place(const Timeline *timeline, int64_t stretch, int64_t seconds)
{
    const Stretch *found = timeline_stretch(timeline, stretch);
    return found->moved ? found->moved_to : seconds;
}

void timeline_put(Database *database, int64_t number, const Stretch *stretch)
{
    const Row row = {{[STRETCH_NUMBER] = {.number = number},
                      [STRETCH_FIRST] = {.number = stretch->first},
                      [STRETCH_LAST] = {.number = stretch->last},
                      [STRETCH_ORIGIN] = {.number = stretch->origin}},
                     STRETCH_WIDTH};
    database_put(database, "stretches", &row);
}

/* When a clock that is behind has caught up with the books. */
static int64_t right_at(const Stretch *doubted)
{
    return doubted->after > EARLIEST_TIME ? doubted->after : EARLIEST_TIME;
}

static bool goes_on_to(const Stretch *stretch, int64_t now)
{
    return stretch->origin != STRETCH_INHERITED && now >= stretch->last - CLOCK_TOLERANCE_SECONDS &&
           now <= stretch->last + DAY_SECONDS && !(stretch->doubted && now >= right_at(stretch));
}

ClockVerdict timeline_extend(Database *database, int64_t now, bool was_set)
{
    Timeline timeline = timeline_read(database);
    const Stretch old = *timeline_stretch(&timeline, (int64_t)timeline.count);
    const bool has_old = timeline.count > 0;
    const bool begins = !has_old || was_set || !goes_on_to(&old, now);
    if (begins) {
        append(&timeline, (Stretch){now, now, .origin = was_set ? STRETCH_SET : STRETCH_FOUND});
    }
    Stretch *stretch = &timeline.stretches[timeline.count - 1];
    /* To note every second would cost each commit another page. But the hour must be right, since
     * that is where the rows of a doubted stretch will count. */
    if (begins || now / NOTE_EVERY_SECONDS > stretch->last / NOTE_EVERY_SECONDS) {
        stretch->last = now;
        timeline_put(database, (int64_t)timeline.count, stretch);
        judge(&timeline);
    }
    const bool leapt =
        now < old.last - CLOCK_TOLERANCE_SECONDS || now > old.last + CLOCK_LEAP_SECONDS;
    const ClockVerdict verdict = {.stretch = (int64_t)timeline.count,
                                  .now = now,
                                  .placed = timeline_place(&timeline, (int64_t)timeline.count, now),
                                  .wrong = stretch->doubted,
                                  .right_at = right_at(stretch),
                                  .jumped = has_old && leapt && !was_set && !old.doubted &&
                                            !stretch->doubted,
                                  .jumped_from = old.last};
    timeline_free(&timeline);
    return verdict;
}
