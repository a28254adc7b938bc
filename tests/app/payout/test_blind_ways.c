/* Looks harder than `reefcade-books simulate` can for a blind way that pays at fishing: every fixed
 * angle at every seat, and every mixture of the habits. The best few are then played for longer, on
 * other seeds, beside the strong player. The tests try one way in 211; `test_blind_ways N [SEATS]`
 * tries one in N. */
#include <stdio.h>

#include "tests/support/test.h"

#include "app/payout/simulation.h"
#include "assets_packer/format/pack_file.h"

enum { FINALISTS = 4, ANGLES = 40, TICKS_AN_ANGLE = 2 };

typedef struct Finalist {
    BlindWay way;
    Habit angle; /* for the way's stick, if its `buttons` are set */
    double worth;
} Finalist;

typedef struct WaySearch {
    SimulationPlan plan;
    Finalist best[FINALISTS];
    uint32_t met;
    uint32_t tried;
} WaySearch;

static uint32_t stride = 211;
static uint8_t seat_count; /* or 0 for the usual table */

static double points_a_shot(const SimulationPlan *plan)
{
    Sample sample;
    Error error;
    assert_done(simulation_play(plan, &sample, &error), error);
    sample_free(&sample);
    return (double)sample.tallies[TALLY_POINTS_WON] / (double)sample.tallies[TALLY_SHOTS_USED];
}

static double worth_of(SimulationPlan plan, const Finalist *way)
{
    plan.way = way->way;
    if (way->angle.buttons) {
        plan.way.habits[HABIT_STICK] = &way->angle;
    }
    return points_a_shot(&plan);
}

static void try_way(WaySearch *search, Finalist way)
{
    if (search->met++ % stride != 0) {
        return;
    }
    search->tried++;
    way.worth = worth_of(search->plan, &way);
    for (Finalist *leader = search->best; leader < search->best + FINALISTS; leader++) {
        if (way.worth > leader->worth) {
            const Finalist beaten = *leader;
            *leader = way;
            way = beaten;
        }
    }
}

static void try_mixtures(WaySearch *search, BlindWay way, HabitKind kind)
{
    if (kind == HABIT_KIND_COUNT) {
        way.seat = (uint8_t)(search->met % search->plan.game.seat_count);
        try_way(search, (Finalist){.way = way});
        return;
    }
    for (const Habit *habit = HABITS; habit < HABITS + HABIT_COUNT; habit++) {
        if (habit->kind == kind) {
            way.habits[kind] = habit;
            try_mixtures(search, way, kind + 1);
        }
    }
}

/* In steps of about four degrees. */
static void try_angles(WaySearch *search)
{
    const Habit *fixed = HABITS;
    while (!strstr(fixed->name, "aim fixed")) {
        fixed++;
    }
    const uint8_t seats = search->plan.alone ? search->plan.game.seat_count : 1;
    for (uint32_t i = 0; i < seats * ANGLES; i++) {
        Finalist way = {blind_plain_way(),
                        {"aim fixed", fixed->buttons, i % ANGLES * TICKS_AN_ANGLE, HABIT_STICK},
                        0};
        way.way.seat = (uint8_t)(i / ANGLES);
        try_way(search, way);
    }
}

static void search_table(SimulationPlan plan)
{
    WaySearch search = {.plan = plan};
    try_angles(&search);
    try_mixtures(&search, blind_plain_way(), 0);
    plan.minutes *= stride > 50 ? 4 : 20;
    plan.seed++;
    const Finalist *winner = search.best;
    for (Finalist *way = search.best; way < search.best + FINALISTS; way++) {
        way->worth = worth_of(plan, way);
        winner = way->worth > winner->worth ? way : winner;
    }
    plan.skill = SKILL_STRONG;
    const double strong = points_a_shot(&plan);
    printf("%s, %u of %u ways: strong %.2f, blind %.2f at seat %u:",
           plan.alone ? "alone" : "full table", search.tried, search.met, strong, winner->worth,
           winner->way.seat + 1U);
    for (size_t kind = 0; kind < HABIT_KIND_COUNT; kind++) {
        printf(" %s;", kind == HABIT_STICK && winner->angle.buttons
                           ? winner->angle.name
                           : winner->way.habits[kind]->name);
    }
    printf("\n");
    assert_true(strong >= 2 * winner->worth);
}

static void no_blind_way_wins_half_of_what_aiming_does(void **state)
{
    (void)state;
    Error error;
    Assets *assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                     "fishing", &error);
    assert_done(assets, error);
    const Settings settings = settings_initial();
    for (int alone = 0; alone < 2; alone++) {
        search_table(
            (SimulationPlan){game_plan_for(games_find("fishing", NULL), seat_count, &settings),
                             assets, &settings, blind_plain_way(), SKILL_NO_AIM, alone, .coins = 1,
                             .minutes = alone ? 2 : 1, .seed = 1});
    }
    assets_free(assets);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        stride = (uint32_t)strtoul(argv[1], NULL, 10);
    }
    if (argc > 2) {
        seat_count = (uint8_t)strtoul(argv[2], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_blind_way_wins_half_of_what_aiming_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
