/* In fishing, aiming wins at least twice as much for a shot as the best blind way that the search
 * finds, and a novice lies between. This is the short form: docs/fishing.md has the long one. */
#include "tests/support/test.h"

#include "app/payout/blind_search.h"
#include "assets_packer/format/pack_file.h"

enum { END_SEAT = 4 };

typedef bool Play(const SimulationPlan *plan, Sample *sample, Error *error);

static double points_a_shot(SimulationPlan plan, Skill skill, Play *play)
{
    Sample sample;
    Error error;
    plan.skill = skill;
    assert_done(play(&plan, &sample, &error), error);
    sample_free(&sample);
    return (double)sample.tallies[TALLY_POINTS_WON] / (double)sample.tallies[TALLY_SHOTS_USED];
}

static int load_pack(void **state)
{
    Error error;
    *state = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text, "fishing",
                             &error);
    assert_done(*state, error);
    return 0;
}

static int free_pack(void **state)
{
    assets_free(*state);
    return 0;
}

/* It looks along the line that bosses and the chest cross most often. */
static void fire_that_is_held_at_an_end_seat_wins_less_than_a_novice_in_a_corner(void **state)
{
    const Settings settings = settings_initial();
    SimulationPlan plan = {game_plan_for(games_find("fishing", NULL), SEAT_LIMIT, &settings),
                           *state,
                           &settings,
                           blind_plain_way(),
                           SKILL_NOVICE,
                           .alone = true,
                           .coins = 1,
                           .minutes = 20,
                           .seed = 1};
    const double novice = points_a_shot(plan, SKILL_NOVICE, simulation_play);
    plan.way.seat = END_SEAT;
    const double blind = points_a_shot(plan, SKILL_NO_AIM, simulation_play);
    print_message("novice %.2f, held fire %.2f\n", novice, blind);
    assert_true(blind < novice);
}

static void aiming_pays_alone_and_at_a_full_table(void **state)
{
    const struct {
        uint8_t seats;
        Difficulty difficulty;
        uint32_t minutes;
    } tables[] = {{1, DIFFICULTY_HARD, 10}, {6, DIFFICULTY_EASY, 3}};
    const Settings settings = settings_initial();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        SimulationPlan plan = {
            .game = game_plan_for(games_find("fishing", NULL), tables[i].seats, &settings),
            .assets = *state,
            .settings = &settings,
            .way = blind_plain_way(),
            .coins = 1,
            .minutes = tables[i].minutes,
            .seed = 1};
        plan.game.difficulty = tables[i].difficulty;
        const double strong = points_a_shot(plan, SKILL_STRONG, simulation_play);
        const double novice = points_a_shot(plan, SKILL_NOVICE, simulation_play);
        const double blind = points_a_shot(plan, SKILL_NO_AIM, blind_search);
        print_message("%u seats: strong %.2f, novice %.2f, no-aim %.2f\n", tables[i].seats, strong,
                      novice, blind);
        assert_true(strong >= 2 * blind && novice > blind && novice < strong);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(aiming_pays_alone_and_at_a_full_table),
        cmocka_unit_test(fire_that_is_held_at_an_end_seat_wins_less_than_a_novice_in_a_corner),
    };
    return cmocka_run_group_tests(tests, load_pack, free_pack);
}
