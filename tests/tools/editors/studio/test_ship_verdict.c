/* The words that the page Ship gives for known figures. */
#include "app/games/games.h"
#include "tests/support/test.h"
#include "tools/editors/studio/ship/verdict.h"

static Balance even_table(double average)
{
    return (Balance){
        {games_find("fishing", NULL), 4, 30},
        {{[SKILL_STRONG] = 16, [SKILL_NO_AIM] = 3}, {[SKILL_STRONG] = 24, [SKILL_NO_AIM] = 5}},
        average,
        {1, 1, 1, 1}};
}

static void expect(BalanceVerdict verdict, bool is_good, const char *headline, const char *advice)
{
    assert_contains(verdict.headline, headline);
    assert_contains(verdict.advice, advice);
    assert_int_equal(verdict.is_good, is_good);
}

static void the_payout_is_judged_against_the_base(void **state)
{
    (void)state;
    const Balance base = even_table(10);
    Balance own = even_table(10.9);
    expect(verdict_on_payout(&own, &base), true, "about what the base", "10.9 tickets");
    own.average = 12.5;
    expect(verdict_on_payout(&own, &base), false, "25% more", "fishing_points_per_ticket by 1.25");
    own.average = 8;
    expect(verdict_on_payout(&own, &base), false, "20% less", "Raise");
    expect(verdict_on_payout(&own, NULL), false, "nothing to compare", "Payout in money");
    own.order.minutes = 5;
    expect(verdict_on_payout(&own, &base), true, "about what the base", "10.0. Play for longer");
    own.tickets[CROWD_FULL_TABLE][SKILL_NO_AIM] = 26;
    expect(verdict_on_payout(&own, &base), false, "Aiming no longer pays", "hammers");
    own.average = 0;
    expect(verdict_on_payout(&own, &base), false, "Pays nothing", "No bot");
}

static void the_seat_furthest_from_the_mean_is_named(void **state)
{
    (void)state;
    const Balance base = even_table(10);
    Balance own = base;
    own.seats[1] = 1.09;
    expect(verdict_on_seats(&own, &base), true, "fair", "furthest is 9%");
    own.seats[2] = 0.8;
    expect(verdict_on_seats(&own, &base), false, "Seat 3 wins 20% less", "mirror");
    expect(verdict_on_seats(&own, &own), true, "as even as", "the base's is 20%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_payout_is_judged_against_the_base),
        cmocka_unit_test(the_seat_furthest_from_the_mean_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
