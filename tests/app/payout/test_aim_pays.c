/* In fishing, aiming wins at least twice as much for a shot as the best blind way that the search
 * finds, and a novice lies between. This is the short form: docs/fishing.md has the long one. */
#include "tests/support/test.h"

#include "app/payout/blind_search.h"
#include "assets_packer/format/pack_file.h"

static double points_a_shot(SimulationPlan plan, Skill skill)
{
    Sample sample;
    Error error;
    plan.skill = skill;
    assert_done((skill == SKILL_NO_AIM ? blind_search : simulation_play)(&plan, &sample, &error),
                error);
    sample_free(&sample);
    return (double)sample.tallies[TALLY_POINTS_WON] / (double)sample.tallies[TALLY_SHOTS_USED];
}

static void aiming_pays_alone_and_at_a_full_table(void **state)
{
    (void)state;
    const struct {
        uint8_t seats;
        Difficulty difficulty;
        uint32_t minutes;
    } tables[] = {{1, DIFFICULTY_HARD, 10}, {6, DIFFICULTY_EASY, 3}};
    Error error;
    Assets *assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                     "fishing", &error);
    assert_done(assets, error);
    const Settings settings = settings_initial();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        SimulationPlan plan = {
            .game = game_plan_for(games_find("fishing", NULL), tables[i].seats, &settings),
            .assets = assets,
            .settings = &settings,
            .way = blind_plain_way(),
            .coins = 1,
            .minutes = tables[i].minutes,
            .seed = 1};
        plan.game.difficulty = tables[i].difficulty;
        const double strong = points_a_shot(plan, SKILL_STRONG);
        const double novice = points_a_shot(plan, SKILL_NOVICE);
        const double blind = points_a_shot(plan, SKILL_NO_AIM);
        print_message("%u seats: strong %.2f, novice %.2f, no-aim %.2f\n", tables[i].seats, strong,
                      novice, blind);
        assert_true(strong >= 2 * blind && novice > blind && novice < strong);
    }
    assets_free(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(aiming_pays_alone_and_at_a_full_table)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
