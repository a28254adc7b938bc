/* Settings that would pay out more than they take, from the command line. */
#include "tests/app/books/tool.h"

#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

/* The ski race, which is the quickest to play, with a ticket at a hundredth of a coin. */
static FilePath sound_cabinet(const char *name)
{
    const FilePath folder = test_scratch(name);
    BOOKS(0, folder, "set", "game=ski", "ticket_value=0.01");
    return folder;
}

static bool has_setting(const FilePath *folder, const char *line)
{
    return strstr(BOOKS(0, *folder, "settings")->out, line) != NULL;
}

static void test_a_script_is_refused_with_the_figure_until_it_says_yes(void **state)
{
    (void)state;
    const FilePath folder = sound_cabinet("script");
    /* Every game pays 60 tickets, which cost 1.20. */
    const char *complaint =
        BOOKS(1, folder, "set", "mercy_tickets=60", "ticket_value=0.02", "volume=5")->err;
    assert_contains(complaint, "ski would pay its best players about 120% of what it takes: 60.0");
    assert_contains(complaint, "add --yes");
    assert_true(has_setting(&folder, "\nvolume = 100"));

    assert_contains(BOOKS(0, folder, "set", "mercy_tickets=60", "ticket_value=0.02", "--yes")->err,
                    "120%");
    assert_true(has_setting(&folder, "mercy_tickets = 60"));
    assert_contains(BOOKS(0, folder, "export", "--table", "faults")->out, "about 120%");
    /* What moves no money is not asked about again, and nor is the way back to a profit. */
    BOOKS(0, folder, "set", "volume=5");
    BOOKS(0, folder, "set", "mercy_tickets=50");
}

static void test_every_way_to_a_loss_is_refused(void **state)
{
    (void)state;
    const FilePath folder = sound_cabinet("ways");
    const char *const losses[][2] = {
        {"points_per_ticket=10", "volume=5"},      {"ski_points_per_ticket=10", "volume=5"},
        {"ticket_value=0.1", "volume=5"},          {"coin_value=0.1", "volume=5"},
        {"bonus_1_coins=2", "bonus_1_credits=20"}, {"ticket_value=0", "points_per_ticket=1"},
        {"free_play=yes", "free_play_tickets=yes"}};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        assert_contains(BOOKS(1, folder, "set", losses[i][0], losses[i][1])->err, "ski would ");
    }
    BOOKS(0, folder, "set", "coins_per_credit=10", "points_per_ticket=10");
    assert_contains(BOOKS(1, folder, "set", "coins_per_credit=1")->err, "ski would ");

    const FilePath file = test_save("loss.ini", "[pricing]\ncoins_per_credit = 1\n");
    assert_contains(BOOKS(1, folder, "import-settings", file.text)->err, "add --yes");
    assert_contains(BOOKS(0, folder, "import-settings", file.text, "--yes")->out, "(was 10)");
}

static void test_a_pack_that_cannot_be_played_is_not_taken_for_a_profit(void **state)
{
    (void)state;
    const FilePath folder = test_scratch("no-pack");
    const FilePath missing = test_scratch("missing");
    assert_contains(
        BOOKS(1, folder, "set", "ticket_cap=5", "--pack", missing.text, "--keys", missing.text)
            ->err,
        "the payout could not be checked");
    BOOKS(0, folder, "set", "ticket_cap=5", "--pack", missing.text, "--keys", missing.text, "-y");
}

/* Returns the exit status. */
static int answer_on_a_terminal(const FilePath *folder, const char *answer)
{
    int terminal = -1;
    const pid_t child = forkpty(&terminal, NULL, NULL, NULL);
    assert_true(child >= 0);
    if (child == 0) {
        execl(PROGRAM("reefcade-books"), "reefcade-books", "set", "ticket_value=1", "--data-dir",
              folder->text, (char *)NULL);
        _exit(127);
    }
    char shown[1024] = "";
    for (size_t size = 0; !strstr(shown, "[y/N]");) {
        const ssize_t count = read(terminal, shown + size, sizeof shown - 1 - size);
        assert_true(count > 0);
        size += (size_t)count;
    }
    assert_contains(shown, "% of what it takes");
    assert_int_equal(write(terminal, answer, strlen(answer)), strlen(answer));
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    close(terminal);
    return WEXITSTATUS(status);
}

static void test_a_terminal_is_asked(void **state)
{
    (void)state;
    const FilePath folder = sound_cabinet("terminal");
    assert_int_equal(answer_on_a_terminal(&folder, "\n"), 1);
    assert_true(has_setting(&folder, "ticket_value = 0.01"));
    assert_int_equal(answer_on_a_terminal(&folder, "y\n"), 0);
    assert_true(has_setting(&folder, "ticket_value = 1.00"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_script_is_refused_with_the_figure_until_it_says_yes),
        cmocka_unit_test(test_every_way_to_a_loss_is_refused),
        cmocka_unit_test(test_a_pack_that_cannot_be_played_is_not_taken_for_a_profit),
        cmocka_unit_test(test_a_terminal_is_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
