#include "tools/editors/studio/ship/verdict.h"

#include <math.h>
#include <stdio.h>

#include "app/payout/survey.h"

/* In a run of the usual length. */
static const double PAYOUT_TOLERANCE = 0.1;
static const double SEAT_TOLERANCE = 0.15;

/* A player who does not aim should win well under this share of what a strong one does. */
static const double BLIND_SHARE_LIMIT = 0.7;

/* Luck evens out with the square root of the time. */
static double widen(double tolerance, uint32_t minutes)
{
    return tolerance * sqrt((double)USUAL_MINUTES / minutes);
}

double verdict_seat_tolerance(uint32_t minutes)
{
    return widen(SEAT_TOLERANCE, minutes);
}

static bool does_aim_pay(const Balance *balance)
{
    double blind = 0;
    double strong = 0;
    for (size_t crowd = 0; crowd < CROWD_COUNT; crowd++) {
        blind += balance->tickets[crowd][SKILL_NO_AIM];
        strong += balance->tickets[crowd][SKILL_STRONG];
    }
    return blind < BLIND_SHARE_LIMIT * strong;
}

static BalanceVerdict on_changed_payout(double ratio, const char *game)
{
    BalanceVerdict verdict = {0};
    snprintf(verdict.headline, sizeof verdict.headline, "Pays %.0f%% %s than the base",
             100 * fabs(ratio - 1), ratio > 1 ? "more" : "less");
    snprintf(verdict.advice, sizeof verdict.advice,
             "%s the points that it gives, or have operators multiply %s_points_per_ticket by "
             "%.2f to pay what they did.",
             ratio > 1 ? "Lower" : "Raise", game, ratio);
    return verdict;
}

BalanceVerdict verdict_on_payout(const Balance *project, const Balance *base)
{
    if (project->average <= 0) {
        return (BalanceVerdict){false, "Pays nothing", "No bot won a ticket."};
    }
    if (!base || base->average <= 0) {
        return (BalanceVerdict){false, "There is nothing to compare it with",
                                "The base does not pay for this game. Have operators find its rate "
                                "under Settings > Payout in money."};
    }
    if (!does_aim_pay(project) && does_aim_pay(base)) {
        return (BalanceVerdict){false, "Aiming no longer pays",
                                "A player who only hammers on fire wins almost as much as a strong "
                                "one. Fewer or tougher targets would mend that."};
    }
    const double ratio = project->average / base->average;
    if (fabs(ratio - 1) > widen(PAYOUT_TOLERANCE, project->order.minutes)) {
        return on_changed_payout(ratio, project->order.type->name);
    }
    const bool is_sure = fabs(ratio - 1) <= PAYOUT_TOLERANCE;
    BalanceVerdict verdict = {true, "Pays about what the base does", ""};
    snprintf(verdict.advice, sizeof verdict.advice,
             "The average player wins %.1f tickets for a coin, against %.1f. %s", project->average,
             base->average,
             is_sure ? "Operators can keep their settings." : "Play for longer to be sure.");
    return verdict;
}

static uint8_t furthest_seat(const Balance *balance)
{
    uint8_t furthest = 0;
    for (uint8_t seat = 1; seat < balance->order.seat_count; seat++) {
        if (fabs(balance->seats[seat] - 1) > fabs(balance->seats[furthest] - 1)) {
            furthest = seat;
        }
    }
    return furthest;
}

static double furthest_gap(const Balance *balance)
{
    return fabs(balance->seats[furthest_seat(balance)] - 1);
}

BalanceVerdict verdict_on_seats(const Balance *project, const Balance *base)
{
    const double tolerance = verdict_seat_tolerance(project->order.minutes);
    const double gap = furthest_gap(project);
    BalanceVerdict verdict = {true, "The seats are fair", ""};
    if (gap <= tolerance) {
        snprintf(verdict.advice, sizeof verdict.advice,
                 "The furthest is %.0f%% from the table's mean, and luck alone can make %.0f%%.",
                 100 * gap, 100 * tolerance);
        return verdict;
    }
    if (base && gap <= furthest_gap(base)) {
        verdict = (BalanceVerdict){true, "The seats are as even as the base's", ""};
        snprintf(verdict.advice, sizeof verdict.advice,
                 "The furthest is %.0f%% from the table's mean, and the base's is %.0f%%.",
                 100 * gap, 100 * furthest_gap(base));
        return verdict;
    }
    const uint8_t seat = furthest_seat(project);
    verdict = (BalanceVerdict){false, "",
                               "Play for longer, to rule luck out. If it stays, mirror any wave "
                               "that passes only one side of the table."};
    snprintf(verdict.headline, sizeof verdict.headline, "Seat %d wins %.0f%% %s than the mean",
             seat + 1, 100 * gap, project->seats[seat] > 1 ? "more" : "less");
    return verdict;
}
