#include "tests/app/books/tool.h"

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
    json_t *all = json_loads(BOOKS(0, *folder, "simulate", "--json", "--skill", "strong",
                                   "--minutes", "2", "seats=1", change)
                                 ->out,
                             0, NULL);
    Payout payout = {0};
    assert_int_equal(json_unpack(all, "{s:[{s:i, s:i, s:i, s:F}!]}", "results", "coins",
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
    assert_contains(BOOKS(0, folder, "simulate", "--skill", "strong", "--minutes", "1", "seats=1",
                          "free_play=yes")
                        ->out,
                    "strong        1       0         -         -      0.00");
    const char *complaints = BOOKS(1, folder, "simulate", "seats=5")->err;
    assert_contains(complaints, "has no books, so the settings are the defaults");
    assert_contains(complaints, "seats: '5' is not allowed");
    assert_false(file_exists(folder.text));
}

static double number_of(const json_t *object, const char *name)
{
    assert_true(json_is_number(json_object_get(object, name)));
    return json_number_value(json_object_get(object, name));
}

static void test_every_skill_has_its_rows_at_the_rate_for_a_wanted_share(void **state)
{
    (void)state;
    static const char *const skills[] = {"weak", "strong", "novice", "no-aim"};
    const FilePath folder = test_scratch("new");
    json_t *all = json_loads(BOOKS(0, folder, "simulate", "--json", "--game", "ski", "--minutes",
                                   "3", "--payout", "25%", "ticket_value=0.005", "coin_value=0.5")
                                 ->out,
                             0, NULL);
    const json_t *rows = json_object_get(all, "results");
    assert_int_equal(json_array_size(rows), 8);
    double aimed = 0;
    for (size_t i = 0; i < 8; i++) {
        const json_t *row = json_array_get(rows, i);
        const double tickets = number_of(row, "tickets");
        assert_string_equal(json_string_value(json_object_get(row, "skill")), skills[i % 4]);
        assert_int_equal(number_of(row, "players"), i < 4 ? 1 : 6);
        assert_int_equal(json_object_get(row, "way") != NULL, i % 4 == 3);
        assert_near(number_of(row, "payout_percent"), tickets / number_of(row, "coins"), 0.001);
        assert_near(number_of(row, "tickets_per_shot"), tickets / number_of(row, "shots"), 0.001);
        aimed += i % 4 == 3 ? 0 : number_of(row, "payout_percent") / 6;
    }
    assert_near(aimed, 24.7, 0.3);
    assert_near(number_of(json_array_get(json_object_get(all, "games"), 0), "payout_percent"),
                aimed, 0.001);
    json_decref(all);
}

static void test_a_share_that_cannot_be_had_says_why(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("new");
    assert_contains(BOOKS(1, folder, "simulate", "--payout", "25")->err, "set ticket_value");
    assert_contains(BOOKS(2, folder, "simulate", "--payout", "0.25")->err, "is in per cent");
    assert_contains(BOOKS(1, folder, "simulate", "--payout", "25", "--skill", "weak", "--minutes",
                          "1", "game=ski", "ticket_value=0.01", "mercy_tickets=30")
                        ->err,
                    "ski: no rate pays 25%: mercy_tickets alone cost 30.0%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_payout_follows_the_settings_and_the_books_stay),
        cmocka_unit_test(test_free_play_ends_and_makes_no_books),
        cmocka_unit_test(test_every_skill_has_its_rows_at_the_rate_for_a_wanted_share),
        cmocka_unit_test(test_a_share_that_cannot_be_had_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
