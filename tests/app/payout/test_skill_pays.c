/* In the games with lanes, good play wins at least twice the tickets of the best blind way that the
 * search finds. */
#include "tests/support/test.h"

#include "app/payout/blind_search.h"
#include "app/payout/pricing.h"
#include "assets_packer/format/pack_file.h"

static void expect_skill_to_pay(const char *game)
{
    const struct {
        uint8_t seats;
        Difficulty difficulty;
        uint32_t minutes;
    } tables[] = {{1, DIFFICULTY_HARD, 24}, {6, DIFFICULTY_EASY, 5}};
    Error error;
    const GameType *type = games_find(game, NULL);
    Assets *assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                     type->name, &error);
    assert_done(assets, error);
    const Settings settings = settings_initial();
    const Pricing pricing = pricing_new(&settings, type);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        SimulationPlan plan = {game_plan_for(type, tables[i].seats, &settings),
                               assets,
                               &settings,
                               blind_plain_way(),
                               SKILL_STRONG,
                               .coins = 1,
                               .minutes = tables[i].minutes,
                               .seed = 1};
        plan.game.difficulty = tables[i].difficulty;
        Sample samples[2];
        assert_done(simulation_play(&plan, &samples[0], &error), error);
        assert_done(blind_search(&plan, &samples[1], &error), error);
        const double strong = pricing_tickets_per_coin(&pricing, &samples[0], 1);
        const double blind = pricing_tickets_per_coin(&pricing, &samples[1], 1);
        print_message("%u seats: strong %.1f, no-aim %.1f\n", tables[i].seats, strong, blind);
        assert_true(blind > 0 && strong >= 2 * blind);
        sample_free(&samples[0]);
        sample_free(&samples[1]);
    }
    assets_free(assets);
}

static void steering_pays_alone_and_at_a_full_table(void **state)
{
    (void)state;
    expect_skill_to_pay("ski");
}

static void matching_bubbles_pays_alone_and_at_a_full_table(void **state)
{
    (void)state;
    expect_skill_to_pay("bubbles");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering_pays_alone_and_at_a_full_table),
        cmocka_unit_test(matching_bubbles_pays_alone_and_at_a_full_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
