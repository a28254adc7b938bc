#include "tests/tools/books/tool.h"

#include <jansson.h>

typedef struct Payout {
    int coins;
    int games;
    int tickets;
    double minutes_per_coin;
} Payout;

/* The strong bot's, alone at the table. */
static Payout simulate(const FilePath *folder, const char *change)
{
    json_t *all = json_loads(
        BOOKS(0, *folder, "simulate", "--json", "--minutes", "2", "seats=1", change)->out, 0, NULL);
    Payout payout = {0};
    assert_int_equal(json_unpack(all, "{s:[{}, {s:i, s:i, s:i, s:F}!]}", "results", "coins",
                                 &payout.coins, "games", &payout.games, "tickets", &payout.tickets,
                                 "minutes_per_coin", &payout.minutes_per_coin),
                     0);
    json_decref(all);
    return payout;
}

static void test_the_payout_follows_the_settings_and_the_books_stay(void **state)
{
    (void)state;
    const FilePath folder = books_fixture_example(1, "");
    const FilePath path = file_path("%s/" BOOKS_FILE, folder.text);
    Buffer before = test_read(path.text);

    /* These books ask two coins for a credit. */
    const Payout plain = simulate(&folder, "tickets=yes");
    assert_true(plain.games > 0 && plain.tickets > 2 * plain.games);
    assert_int_equal(plain.coins, 2 * plain.games);
    assert_near(plain.minutes_per_coin * plain.coins, 3, 1.1);
    const Payout generous = simulate(&folder, "points_per_ticket=10");
    assert_in_range(generous.tickets, 10 * plain.tickets, 10 * (plain.tickets + plain.games));

    Buffer after = test_read(path.text);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    buffer_free(&before);
    buffer_free(&after);
}

static void test_free_play_ends_and_makes_no_books(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("new");
    assert_contains(BOOKS(0, folder, "simulate", "--minutes", "1", "seats=1", "free_play=yes")->out,
                    "strong        1       0         -         -      0.00");
    const char *complaints = BOOKS(1, folder, "simulate", "seats=5")->err;
    assert_contains(complaints, "has no books, so the settings are the defaults");
    assert_contains(complaints, "seats: '5' is not allowed");
    assert_false(file_exists(folder.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_payout_follows_the_settings_and_the_books_stay),
        cmocka_unit_test(test_free_play_ends_and_makes_no_books),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
