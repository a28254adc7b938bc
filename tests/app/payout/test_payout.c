/* The forecast of the payout, with the demo pack's games. */
#include "tests/support/test.h"

#include "app/payout/blind_search.h"
#include "app/payout/guard.h"
#include "app/payout/pricing.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/text.h"

#define SETTINGS(...) settings_with((const char *const[]){__VA_ARGS__, NULL})

/* Names and values in turn. */
static Settings settings_with(const char *const *words)
{
    Settings settings = settings_initial();
    for (Error error; *words; words += 2) {
        assert_done(settings_set(&settings, words[0], words[1], &error), error);
    }
    return settings;
}

static Assets *load(const GameType *type)
{
    Error error;
    Assets *assets = pack_load_group(file_shipped(DEMO_PACK).text, file_shipped(DEMO_KEYS).text,
                                     type->name, &error);
    assert_done(assets, error);
    return assets;
}

static SimulationPlan plan_of(const GameType *type, const Assets *assets, const Settings *settings)
{
    return (SimulationPlan){.game = game_plan_for(type, 0, settings),
                            .assets = assets,
                            .settings = settings,
                            .way = blind_plain_way(),
                            .coins = settings->values[SETTING_COINS_PER_CREDIT],
                            .minutes = 5,
                            .seed = 1};
}

static Sample play(const SimulationPlan *plan)
{
    Sample sample;
    Error error;
    assert_done(simulation_play(plan, &sample, &error), error);
    return sample;
}

/* By the ledger of the table itself, and not by the pricing that is under test. */
static double booked_percent(const SimulationPlan *plan)
{
    Sample sample = play(plan);
    sample_free(&sample);
    return (double)sample.tallies[TALLY_TICKET_COST] / (double)sample.tallies[TALLY_INCOME];
}

static void test_the_rate_that_is_found_is_the_most_generous_within_the_share(void **state)
{
    (void)state;
    const GameType *ski = games_find("ski", NULL);
    Assets *assets = load(ski);
    Settings settings = SETTINGS("ticket_value", "0.0075", "coin_value", "0.25", "coins_per_credit",
                                 "2", "mercy_tickets", "15", "ticket_cap", "20");
    SimulationPlan plan = plan_of(ski, assets, &settings);
    plan.skill = SKILL_STRONG;
    Sample sample = play(&plan);
    Pricing pricing = pricing_new(&settings, ski);
    assert_int_equal(pricing_find_rate(&pricing, &sample, 1, 26), RATE_FOUND);
    settings = pricing.settings;
    assert_near(booked_percent(&plan), 25.8, 0.2);
    settings.values[setting_of_rate(ski)]--;
    assert_true(booked_percent(&plan) > 26);

    /* 15 tickets at 0.0075 are 22.5% of two coins, and 20 are 30%. */
    assert_int_equal(pricing_find_rate(&pricing, &sample, 1, 22), RATE_MERCY_ABOVE);
    assert_near(pricing_percent(&pricing, &sample, 1), 22.5, 1e-9);
    assert_int_equal(pricing_find_rate(&pricing, &sample, 1, 31), RATE_CAPPED);
    assert_near(pricing_percent(&pricing, &sample, 1), 30, 1e-9);
    sample_free(&sample);
    assets_free(assets);
}

static void test_the_best_bonus_within_reach_sets_the_price(void **state)
{
    (void)state;
    Settings settings = SETTINGS("coins_per_credit", "2", "bonus_1_coins", "10", "bonus_1_credits",
                                 "1", "bonus_2_coins", "20", "bonus_2_credits", "4");
    Deal deal = pricing_new(&settings, games_first()).deal;
    assert_true(deal.coins == 20 && deal.credits == 10 + 1 + 4);
    settings.values[SETTING_CREDIT_CAP] = 8;
    deal = pricing_new(&settings, games_first()).deal;
    assert_true(deal.coins == 10 && deal.credits == 5 + 1);
}

static void test_each_change_is_checked_in_the_games_that_it_moves(void **state)
{
    (void)state;
    enum { FISHING = 1, BUBBLES = 2, SKI = 4 };
    const struct {
        const char *name, *value;
        uint32_t games;
    } changes[] = {{"volume", "5", 0},
                   {"tickets", "no", 0},
                   {"free_play", "yes", 0},
                   {"points_per_ticket", "5", FISHING},
                   {"ticket_value", "1", FISHING},
                   {"coin_value", "0.1", FISHING},
                   {"coins_per_credit", "2", FISHING},
                   {"bonus_3_credits", "9", FISHING},
                   {"mercy_tickets", "9", FISHING},
                   {"ticket_cap", "9", FISHING},
                   {"seats", "10", FISHING},
                   {"ski_points_per_ticket", "5", SKI},
                   {"bubbles_difficulty", "easy", BUBBLES},
                   {"game", "ski", SKI},
                   {"game", "choice", FISHING | BUBBLES | SKI}};
    const Settings before = settings_initial();
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const Settings after = SETTINGS(changes[i].name, changes[i].value);
        assert_int_equal(guard_games(&before, &after, games_first()), changes[i].games);
    }
    const Settings after = SETTINGS("mercy_tickets", "9");
    assert_int_equal(guard_games(&before, &after, games_find("ski", NULL)), FISHING | SKI);
}

static void test_a_loss_to_players_who_carry_their_game_on_is_a_loss(void **state)
{
    (void)state;
    const GameType *fishing = games_find("fishing", NULL);
    Assets *assets = load(fishing);
    /* Single credits win about 23 tickets, and so cost less than their coin. */
    const Settings settings = SETTINGS("ticket_value", "0.039");
    const SurveyOrder order = {game_plan_for(fishing, 0, &settings), SURVEY_CHECK};
    Survey survey;
    Error error;
    assert_done(survey_take(&survey, &order, assets, (Watcher){0}, &error), error);
    const Pricing pricing = pricing_new(&settings, fishing);
    assert_true(pricing_percent(&pricing, survey.samples, 1) < 100);
    assert_true(guard_judge(&settings, fishing, &survey).is_loss);
    survey_free(&survey);
    assets_free(assets);
}

static void test_the_search_finds_a_blind_way_that_beats_the_plain_one(void **state)
{
    (void)state;
    const GameType *bubbles = games_find("bubbles", NULL);
    Assets *assets = load(bubbles);
    const Settings settings = SETTINGS("seats", "2");
    SimulationPlan plan = plan_of(bubbles, assets, &settings);
    plan.skill = SKILL_NO_AIM;
    Sample plain = play(&plan);
    Sample best;
    Error error;
    assert_done(blind_search(&plan, &best, &error), error);
    assert_true(best.tallies[TALLY_POINTS_WON] * sample_credits(&plain) >
                plain.tallies[TALLY_POINTS_WON] * sample_credits(&best));

    /* The way that it names is the one that paid so. */
    plan.way = best.way;
    Sample again = play(&plan);
    assert_memory_equal(again.tallies, best.tallies, sizeof best.tallies);
    sample_free(&plain);
    sample_free(&best);
    sample_free(&again);
    assets_free(assets);
}

/* For each player who aims, the mean of playing alone and at a full table. */
static void measure(const GameType *type, double tickets[SKILL_NO_AIM])
{
    Assets *assets = load(type);
    const Settings settings = settings_initial();
    const Pricing pricing = pricing_new(&settings, type);
    SimulationPlan plan = plan_of(type, assets, &settings);
    for (plan.skill = 0; plan.skill < SKILL_NO_AIM; plan.skill++) {
        Sample samples[2];
        for (size_t alone = 0; alone < 2; alone++) {
            plan.alone = alone;
            plan.minutes = alone ? 24 : 4; /* a lone player gives few games */
            samples[alone] = play(&plan);
        }
        tickets[plan.skill] = pricing_tickets_per_coin(&pricing, samples, 2);
        sample_free(&samples[0]);
        sample_free(&samples[1]);
    }
    assets_free(assets);
}

static void expect_within_a_quarter(const char *player, const double *tickets)
{
    double least = INFINITY;
    double most = 0;
    for (size_t game = 0; game < games_count(); game++) {
        least = fmin(least, tickets[game]);
        most = fmax(most, tickets[game]);
    }
    if (least <= 0 || most > 1.25 * least) {
        fail_test("the %s player wins from %.1f to %.1f tickets a coin", player, least, most);
    }
}

static void test_the_games_pay_within_a_quarter_of_each_other(void **state)
{
    (void)state;
    double average[SETTING_GAME_LIMIT] = {0};
    double strong[SETTING_GAME_LIMIT] = {0};
    for (size_t game = 0; game < games_count(); game++) {
        double tickets[SKILL_NO_AIM];
        measure(games_at(game), tickets);
        average[game] = (tickets[SKILL_NOVICE] + tickets[SKILL_WEAK] + tickets[SKILL_STRONG]) / 3;
        strong[game] = tickets[SKILL_STRONG];
    }
    expect_within_a_quarter("average", average);
    expect_within_a_quarter("strong", strong);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_rate_that_is_found_is_the_most_generous_within_the_share),
        cmocka_unit_test(test_the_best_bonus_within_reach_sets_the_price),
        cmocka_unit_test(test_each_change_is_checked_in_the_games_that_it_moves),
        cmocka_unit_test(test_a_loss_to_players_who_carry_their_game_on_is_a_loss),
        cmocka_unit_test(test_the_search_finds_a_blind_way_that_beats_the_plain_one),
        cmocka_unit_test(test_the_games_pay_within_a_quarter_of_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
