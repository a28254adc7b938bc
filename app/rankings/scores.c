#include "app/rankings/scores.h"

#include <stdlib.h>
#include <string.h>

enum { WEEK_DAYS = 7, DAYS_AFTER_MONDAY_OF_1970 = 3 };

const char *const RANK_SPAN_NAMES[RANK_SPAN_COUNT] = {"today", "week", "ever"};

/* Of equal scores the earlier stays ahead, and one with no date comes last. */
static int64_t time_of(const Score *score)
{
    return (int64_t)(score->day == NO_DAY ? LAST_DAY + 1 : score->day) << 32 | score->second;
}

static int64_t compare(const Score *a, const Score *b)
{
    const int64_t steps[] = {strcmp(a->game, b->game),       (int64_t)b->points - a->points,
                             time_of(a) - time_of(b),        strcmp(a->initials, b->initials),
                             strcmp(a->cabinet, b->cabinet), a->seat - b->seat};
    int64_t order = 0;
    for (size_t i = 0; order == 0 && i < sizeof steps / sizeof *steps; i++) {
        order = steps[i];
    }
    return order;
}

/* A game's own ranking tells again, with no date, of what the table already has. */
static bool is_told_again(const Score *score, const Score *first)
{
    for (const Score *earlier = first; score->day == NO_DAY && earlier < score; earlier++) {
        if (earlier->points == score->points && strcmp(earlier->initials, score->initials) == 0) {
            return true;
        }
    }
    return false;
}

/* The days that are kept, the nearest first, and how many places of each are taken. Days are not
 * dropped for their age alone, so a clock that is wrong for a while loses nothing. */
typedef struct KeptDays {
    uint32_t days[SCORE_DAYS + 1];
    uint32_t taken[SCORE_DAYS + 1];
    size_t count;
} KeptDays;

static int64_t distance(uint32_t day, uint32_t today)
{
    return 2 * llabs((int64_t)day - today) + (day > today);
}

static size_t find_day(const KeptDays *kept, uint32_t day)
{
    size_t index = 0;
    while (index < kept->count && kept->days[index] != day) {
        index++;
    }
    return index;
}

static KeptDays nearest_days(const Score *first, const Score *end, uint32_t today)
{
    KeptDays kept = {.count = 0};
    for (const Score *score = first; score < end; score++) {
        if (score->day == NO_DAY || find_day(&kept, score->day) < kept.count) {
            continue;
        }
        size_t at = kept.count;
        for (; at > 0 && distance(kept.days[at - 1], today) > distance(score->day, today); at--) {
            kept.days[at] = kept.days[at - 1];
        }
        kept.days[at] = score->day;
        kept.count += kept.count < SCORE_DAYS;
    }
    return kept;
}

/* Copies those of one game's scores that have a place to `out`, and returns the end of that. */
static Score *keep_placed(const Score *first, const Score *end, uint32_t today, Score *out)
{
    KeptDays kept = nearest_days(first, end, today);
    const Score *start = out;
    for (const Score *score = first; score < end; score++) {
        const size_t day = find_day(&kept, score->day);
        const bool is_of_day = day < kept.count && kept.taken[day]++ < RANKING_SIZE;
        *out = *score;
        out += (is_of_day || out - start < RANKING_SIZE) && !is_told_again(out, start);
    }
    return out;
}

static void prune(ScoreTable *table, uint32_t today)
{
    const Score *last = table->items + table->count;
    const Score *first = table->items;
    Score *out = table->items;
    for (size_t games = 0; first < last && games < SETTING_GAME_LIMIT; games++) {
        const Score *end = first;
        while (end < last && strcmp(end->game, first->game) == 0) {
            end++;
        }
        out = keep_placed(first, end, today, out);
        first = end;
    }
    table->count = (size_t)(out - table->items);
}

void scores_add(ScoreTable *table, const Score *score, uint32_t today)
{
    if (score->points == 0 || score->day > LAST_DAY) {
        return;
    }
    Score *at = table->items;
    const Score *end = table->items + table->count;
    while (at < end && compare(at, score) < 0) {
        at++;
    }
    if (at < end && compare(at, score) == 0) {
        at->is_own |= score->is_own;
        return;
    }
    memmove(at + 1, at, (size_t)(end - at) * sizeof *at);
    *at = *score;
    table->count++;
    prune(table, today);
}

static bool lies_in(const Score *score, RankSpan span, uint32_t today)
{
    const uint32_t days_back =
        span == RANK_WEEK ? (today + DAYS_AFTER_MONDAY_OF_1970) % WEEK_DAYS : 0;
    return span == RANK_EVER ||
           (score->day != NO_DAY && score->day <= today && score->day + days_back >= today);
}

BestScores scores_best(const ScoreTable *table, const char *game, RankSpan span, uint32_t today)
{
    BestScores best = {{NULL}};
    size_t taken = 0;
    for (size_t i = 0; i < table->count && taken < RANKING_SIZE; i++) {
        const Score *score = &table->items[i];
        if (lies_in(score, span, today) && strcmp(score->game, game) == 0) {
            best.places[taken++] = score;
        }
    }
    return best;
}

uint32_t scores_place(const ScoreTable *table, const Score *score, RankSpan span, uint32_t today)
{
    const BestScores best = scores_best(table, score->game, span, today);
    for (uint32_t i = 0; i < RANKING_SIZE && best.places[i]; i++) {
        if (compare(best.places[i], score) == 0) {
            return i + 1;
        }
    }
    return 0;
}

void scores_forget_others(ScoreTable *table)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->count; i++) {
        table->items[kept] = table->items[i];
        kept += table->items[i].is_own;
    }
    table->count = kept;
}
