/* What becomes of the prices when the books, their backups and the second copy are lost in turn. */
#include "tests/app/money/fixture.h"

#include <unistd.h>

#include "app/books/settings_copy.h"
#include "tests/app/books/tool.h"

static void lose(const MoneyFixture *fixture, const char *const *names)
{
    for (; *names; names++) {
        file_remove_folder(fixture_file(fixture, *names).text);
    }
    assert_true(file_make_folders(fixture->folder.text, NULL));
}

#define BOOKS_AND_BACKUPS "books.db", "books.db-wal", "books.db-shm", "backups"

/* It has taken two coins, and is off. */
static MoneyFixture *used_at(uint32_t price)
{
    MoneyFixture *fixture = fixture_new(0);
    fixture_set(fixture, SETTING_COINS_PER_CREDIT, price);
    fixture_boot(fixture);
    fixture_insert(fixture, 0, 2);
    fixture_crash(fixture);
    return fixture;
}

static void expect_price(MoneyFixture *fixture, int64_t price)
{
    fixture_boot(fixture);
    fixture_insert(fixture, 1, 6);
    assert_int_equal(fixture->input.seats[1].purse.credits, 6 / price);
    assert_false(fixture->alarms.seen[FAULT_PRICE_LOST]);
    fixture_free(fixture);
}

static void expect_refusal(MoneyFixture *fixture)
{
    fixture_switch_on(fixture);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        fixture_tick(fixture);
        assert_int_equal(fixture->devices.items[0].status.accepting, 0);
    }
    assert_int_equal(alarms_halting(&fixture->alarms), FAULT_PRICE_LOST);
    fixture_crash(fixture);
}

static void test_the_second_copy_outlasts_the_books_and_their_backups(void **state)
{
    (void)state;
    for (uint32_t price = 1; price <= 2; price++) {
        MoneyFixture *fixture = used_at(price);
        lose(fixture, WORDS(BOOKS_AND_BACKUPS));
        assert_contains(BOOKS(0, fixture->folder, "settings")->out,
                        file_path("coins_per_credit = %u ", price).text);
        expect_price(fixture, price);
    }
    MoneyFixture *fixture = used_at(2);
    lose(fixture, WORDS("books.db-wal", "backups"));
    assert_int_equal(truncate(fixture_file(fixture, "books.db").text, 100), 0);
    expect_price(fixture, 2);
}

static void test_the_copy_has_its_format(void **state)
{
    (void)state;
    MoneyFixture *fixture = used_at(2);
    Buffer copy = test_read(fixture_file(fixture, SETTINGS_COPY_FILE).text);
    assert_string_equal(buffer_text(&copy),
                        "REEF-SETTINGS 1\nprice chosen\ncoins_per_credit=2\ncheck e3a8411e\n");
    buffer_free(&copy);
    fixture_free(fixture);
}

static void test_a_backup_does_not_bring_an_older_price_back(void **state)
{
    (void)state;
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        MoneyFixture *fixture = used_at(2);
        BOOKS(0, fixture->folder, "set", "coins_per_credit=1");
        if (by_hand) {
            const FilePath backup = fixture_file(fixture, "backups/books-00000002.db");
            assert_contains(BOOKS(0, fixture->folder, "restore", backup.text)->out,
                            "keep their later values: coins_per_credit");
        } else {
            lose(fixture, WORDS("books.db"));
        }
        expect_price(fixture, 1);
    }
}

static void test_a_new_pc_takes_the_prices_of_the_backup_that_it_is_given(void **state)
{
    (void)state;
    MoneyFixture *fixture = used_at(3);
    const FilePath backup = test_scratch("stick.db");
    BOOKS(0, fixture->folder, "backup", "-o", backup.text);
    lose(fixture, WORDS(""));
    BOOKS(0, fixture->folder, "set", "language=zh");
    expect_refusal(fixture);
    BOOKS(0, fixture->folder, "restore", backup.text);
    assert_contains(BOOKS(0, fixture->folder, "settings")->out, "language = zh ");
    expect_price(fixture, 3);
}

static void test_the_data_directory_shows_that_a_price_was_lost(void **state)
{
    (void)state;
    for (int spoiled = 0; spoiled < 2; spoiled++) {
        MoneyFixture *fixture = used_at(2);
        lose(fixture, WORDS(BOOKS_AND_BACKUPS));
        if (spoiled) {
            assert_int_equal(truncate(fixture_file(fixture, SETTINGS_COPY_FILE).text, 40), 0);
        } else {
            lose(fixture, WORDS(SETTINGS_COPY_FILE));
        }
        sim_memory_close(fixture_swap_board(fixture, sim_memory_open(NULL, NULL)));
        expect_refusal(fixture);
        BOOKS(0, fixture->folder, "set", "coins_per_credit=3");
        expect_price(fixture, 3);
    }
}

static void test_the_board_shows_it_and_only_the_operator_ends_it(void **state)
{
    (void)state;
    MoneyFixture *fixture = used_at(2);
    lose(fixture, WORDS(""));
    expect_refusal(fixture);
    /* Neither a restart, nor another setting, nor the loss of the new books is a choice of price.
     */
    assert_contains(BOOKS(0, fixture->folder, "set", "volume=50")->err, "coins_per_credit");
    expect_refusal(fixture);
    lose(fixture, WORDS(BOOKS_AND_BACKUPS));
    expect_refusal(fixture);
    BOOKS(0, fixture->folder, "set", "coins_per_credit=1");
    expect_price(fixture, 1);
}

static void test_a_file_of_settings_chooses_the_price_if_it_names_it(void **state)
{
    (void)state;
    MoneyFixture *fixture = used_at(2);
    lose(fixture, WORDS(""));
    BOOKS(0, fixture->folder, "import-settings", test_save("a.ini", "volume = 50\n").text);
    expect_refusal(fixture);
    BOOKS(0, fixture->folder, "import-settings", test_save("b.ini", "coins_per_credit = 1\n").text);
    expect_price(fixture, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_second_copy_outlasts_the_books_and_their_backups),
        cmocka_unit_test(test_the_copy_has_its_format),
        cmocka_unit_test(test_a_backup_does_not_bring_an_older_price_back),
        cmocka_unit_test(test_a_new_pc_takes_the_prices_of_the_backup_that_it_is_given),
        cmocka_unit_test(test_the_data_directory_shows_that_a_price_was_lost),
        cmocka_unit_test(test_the_board_shows_it_and_only_the_operator_ends_it),
        cmocka_unit_test(test_a_file_of_settings_chooses_the_price_if_it_names_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
