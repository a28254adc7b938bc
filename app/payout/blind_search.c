#include "app/payout/blind_search.h"

/* Every mixture would take hours, so the search changes one habit at a time, and keeps each change
 * that pays better. Its trials are short, and the best of many short trials is partly just the
 * luckiest. So the best few are played again in full, on another seed, beside the plain way. */
enum { FINALISTS = 3, LONE_TRIAL_SHARE = 6, TABLE_TRIAL_SHARE = 15 };

typedef struct Candidate {
    BlindWay way;
    double points; /* for a credit */
} Candidate;

typedef struct BlindSearch {
    SimulationPlan trial;
    Candidate leaders[FINALISTS]; /* the best first */
    Error *error;
} BlindSearch;

static uint32_t trial_minutes(const SimulationPlan *plan)
{
    const uint32_t share = plan->alone ? LONE_TRIAL_SHARE : TABLE_TRIAL_SHARE;
    return (plan->minutes + share - 1) / share;
}

static uint8_t seats_to_try(const SimulationPlan *plan)
{
    return plan->alone ? plan->game.seat_count : 1;
}

uint32_t blind_search_minutes(const SimulationPlan *plan)
{
    const size_t trials = HABIT_COUNT - HABIT_KIND_COUNT + seats_to_try(plan);
    return (uint32_t)trials * trial_minutes(plan) + (FINALISTS + 1) * plan->minutes;
}

static double points_for_a_credit(const Sample *sample)
{
    const int64_t credits = sample_credits(sample);
    return credits > 0 ? (double)sample->tallies[TALLY_POINTS_WON] / (double)credits : 0;
}

static bool try_way(BlindSearch *search, BlindWay way)
{
    Sample sample;
    search->trial.way = way;
    const bool ok = simulation_play(&search->trial, &sample, search->error);
    Candidate candidate = {way, points_for_a_credit(&sample)};
    sample_free(&sample);
    /* It takes its place among the leaders, and pushes the others down. */
    for (Candidate *leader = search->leaders; leader < search->leaders + FINALISTS; leader++) {
        if (candidate.points > leader->points) {
            const Candidate beaten = *leader;
            *leader = candidate;
            candidate = beaten;
        }
    }
    return ok;
}

static bool run_trials(BlindSearch *search)
{
    const BlindWay plain = blind_plain_way();
    bool ok = try_way(search, plain);
    for (uint8_t seat = 1; ok && seat < seats_to_try(&search->trial); seat++) {
        BlindWay way = plain;
        way.seat = seat;
        ok = try_way(search, way);
    }
    for (const Habit *habit = HABITS; ok && habit < HABITS + HABIT_COUNT; habit++) {
        BlindWay way = search->leaders[0].way;
        way.habits[habit->kind] = habit;
        ok = habit == plain.habits[habit->kind] || try_way(search, way);
    }
    return ok;
}

bool blind_search(const SimulationPlan *plan, Sample *sample, Error *error)
{
    SimulationPlan final = *plan;
    final.skill = SKILL_NO_AIM;
    final.way = blind_plain_way();
    BlindSearch search = {final, .error = error};
    search.trial.minutes = trial_minutes(plan);
    search.trial.seed = ~plan->seed;
    for (size_t i = 0; i < FINALISTS; i++) {
        search.leaders[i] = (Candidate){final.way, -1};
    }
    *sample = (Sample){0};
    bool ok = run_trials(&search) && simulation_play(&final, sample, error);
    for (size_t i = 0; ok && i < FINALISTS; i++) {
        Sample rival;
        final.way = search.leaders[i].way;
        ok = simulation_play(&final, &rival, error);
        if (points_for_a_credit(&rival) > points_for_a_credit(sample)) {
            sample_free(sample);
            *sample = rival;
        } else {
            sample_free(&rival);
        }
    }
    return ok;
}
