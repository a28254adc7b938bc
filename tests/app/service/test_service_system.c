/* The set-up guide, and the pages that talk to the system's helper. The helper here is a thread
 * with set answers, since the real one needs root and sticks: tools/vm-test has that. Given a
 * folder, it saves a picture of each page there. */
#include <pthread.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "app/service/draw.h"
#include "common/base/text.h"
#include "common/gfx/raster/raster.h"
#include "tests/app/service/operator.h"
#include "tests/support/process.h"

typedef struct SetAnswer {
    const char *request;
    const char *answer;
} SetAnswer;

typedef struct StandIn {
    FilePath path;
    FilePath stick;
    int listener;
    pthread_t thread;
    const SetAnswer *answers; /* up to a zeroed one */
    Buffer requests;          /* all but those of the status */
} StandIn;

static const char *picture_folder;

static void answer(StandIn *helper, FILE *call)
{
    char line[512] = "";
    if (!fgets(line, sizeof line, call)) {
        return;
    }
    if (strcmp(line, "status\n") != 0) {
        buffer_print(&helper->requests, "%s", line);
    }
    if (strcmp(line, "lend\n") == 0) {
        dprintf(fileno(call), "mounted\t%s\n", helper->stick.text);
        (void)fgetc(call);
    }
    for (const SetAnswer *known = helper->answers; known->request; known++) {
        if (strncmp(line, known->request, strlen(known->request)) == 0) {
            dprintf(fileno(call), "%s", known->answer);
        }
    }
}

static void *serve(void *context)
{
    StandIn *helper = context;
    for (int call; (call = accept(helper->listener, NULL, NULL)) >= 0;) {
        FILE *lines = fdopen(call, "r");
        answer(helper, lines);
        fclose(lines);
    }
    return NULL;
}

static CabinetFixture *arrive(StandIn *helper, const char *data, const SetAnswer *answers)
{
    *helper = (StandIn){test_scratch(file_path("%s.socket", data).text),
                        test_scratch(file_path("%s-stick", data).text),
                        socket(AF_UNIX, SOCK_STREAM, 0), .answers = answers};
    assert_true(file_make_folders(helper->stick.text, NULL));
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_copy(address.sun_path, sizeof address.sun_path, helper->path.text);
    assert_int_equal(bind(helper->listener, (struct sockaddr *)&address, sizeof address), 0);
    assert_int_equal(listen(helper->listener, 1), 0);
    assert_int_equal(pthread_create(&helper->thread, NULL, serve, helper), 0);
    CabinetFixture *fixture = fixture_new(data, false);
    fixture->options.game = games_find(LIGHT_GAME, NULL);
    fixture->options.usb_folder = test_scratch("nothing-mounted");
    fixture->options.system_socket = helper->path.text;
    fixture_open(fixture);
    fixture_run(fixture, 5 * TICKS_PER_SECOND);
    return fixture;
}

static void leave(CabinetFixture *fixture, StandIn *helper, const char *requests)
{
    fixture_free(fixture);
    shutdown(helper->listener, SHUT_RDWR);
    pthread_join(helper->thread, NULL);
    close(helper->listener);
    assert_string_equal(buffer_text(&helper->requests), requests);
    buffer_free(&helper->requests);
}

static void take_picture(CabinetFixture *fixture, const char *name)
{
    Decor decor;
    decor_init(&decor, fixture->fonts);
    DrawList *list = draw_list_new(1 << 14);
    menu_draw(fixture->cabinet.menu, &decor, list);
    assert_int_equal(draw_list_dropped(list), 0);
    if (picture_folder) {
        Image image = raster_screenshot(list);
        assert_true(
            image_save_png(&image, file_path("%s/%s.png", picture_folder, name).text, NULL));
        image_free(&image);
    }
    draw_list_free(list);
    decor_free(&decor);
}

static int64_t coins_booked(CabinetFixture *fixture)
{
    return operator_ledger(fixture)->accounts[0].tallies[TALLY_COINS];
}

static void a_new_cabinet_takes_no_coin_until_its_guide_is_finished(void **state)
{
    (void)state;
    static const char *const steps[] = {"language", "install", "screen", "sound",
                                        "seats",    "clock",   "prices", "payout",
                                        "pin",      "parts",   "coin",   "ticket"};
    static const SetAnswer answers[] = {{"status", "done\tstatus\n"}, {0}};
    const FilePath mark = test_save("new/" SETUP_DUE_FILE, "");
    StandIn helper;
    CabinetFixture *fixture = arrive(&helper, "new", answers);
    const Menu *menu = fixture->cabinet.menu;
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_tap(fixture, BUTTON_RIGHT, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    assert_int_equal(menu->words->language, LANGUAGE_CHINESE);
    /* Neither power, nor the test switch, nor being left alone gets out of it. */
    operator_tap(fixture, BUTTON_POWER, 2);
    operator_flip_test_switch(fixture);
    fixture_run(fixture, 6 * 60 * TICKS_PER_SECOND);
    for (size_t step = 0; step < COUNT_OF(steps); step++) {
        assert_string_equal(menu_page(menu)->page->title, file_path("setup.%s", steps[step]).text);
        fixture_run(fixture, 3 * TICKS_PER_SECOND);
        operator_drop_coins(fixture, 0, 1);
        take_picture(fixture, steps[step]);
        operator_choose(fixture, "setup.next");
    }
    operator_tap(fixture, BUTTON_POWER, 1);
    assert_string_equal(menu_page(menu)->page->title, "setup.ticket");
    operator_choose(fixture, "setup.next");
    assert_true(file_exists(mark.text));
    operator_choose(fixture, "setup.open");
    assert_false(menu_is_open(menu) || file_exists(mark.text));
    fixture_run(fixture, 3 * TICKS_PER_SECOND);
    assert_int_equal(coins_booked(fixture), 0);
    assert_int_equal(
        sim_board_panel(fixture->cabinet.hardware.simulators.io_board)->totals.coins_in[0], 1);
    operator_drop_coins(fixture, 0, 1);
    assert_int_equal(coins_booked(fixture), 1);
    leave(fixture, &helper, "");
}

static void a_new_pc_leaves_the_io_board_to_the_books_that_are_restored(void **state)
{
    (void)state;
    static const SetAnswer answers[] = {{"status", "done\tstatus\n"}, {0}};
    const FilePath backup = test_scratch("old.db");
    const FilePath board = test_scratch("old/sim-io-board");
    CabinetFixture *fixture = operator_arrive("old", LIGHT_GAME);
    operator_drop_coins(fixture, 0, 1);
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "backup", "-o", backup.text, "--data-dir",
                            test_scratch("old").text));
    operator_drop_coins(fixture, 0, 2);
    fixture_free(fixture);

    const FilePath mark = test_save("spare/" SETUP_DUE_FILE, "");
    assert_int_equal(rename(board.text, test_scratch("spare/sim-io-board").text), 0);
    StandIn helper;
    fixture = arrive(&helper, "spare", answers);
    operator_choose(fixture, "setup.next");
    fixture_run(fixture, 5 * TICKS_PER_SECOND);
    leave(fixture, &helper, "");
    process_expect(0, WORDS(PROGRAM("reefcade-books"), "restore", backup.text, "--data-dir",
                            test_scratch("spare").text));
    assert_int_equal(remove(mark.text), 0);
    fixture = operator_arrive("spare", LIGHT_GAME);
    assert_int_equal(coins_booked(fixture), 3);
    assert_false(fixture->cabinet.alarms.seen[FAULT_IO_CHANGED]);
    fixture_free(fixture);
}

static void a_disk_is_named_and_erased_only_on_a_yes(void **state)
{
    (void)state;
    static const SetAnswer answers[] = {
        {"status",
         "item\tversion\t0.2.0\nitem\timage\tA\nitem\tnetwork\t192.0.2.7\n"
         "item\tbooks_disk\tnvme0n1\tKINGSTON SNV2S250G, 250 GB (nvme0n1)\ndone\tstatus\n"},
        {"install", "done\tinstalling\n"},
        {0}};
    StandIn helper;
    CabinetFixture *fixture = arrive(&helper, "installer", answers);
    const Menu *menu = fixture->cabinet.menu;
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.system");
    take_picture(fixture, "system");
    operator_tap(fixture, BUTTON_UP, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    assert_contains(menu->prompt.words.text, "Erase ALL that is on KINGSTON SNV2S250G, 250 GB");
    take_picture(fixture, "erase");
    /* A thumb that only hammers on fire says no each time. */
    operator_tap(fixture, BUTTON_FIRE, 6);
    operator_agree(fixture);
    operator_choose(fixture, "system.network");
    leave(fixture, &helper, "install\tnvme0n1\nnetwork\toff\n");
}

static void a_file_of_a_stick_is_installed_or_its_fault_is_told(void **state)
{
    (void)state;
    static const SetAnswer answers[] = {
        {"status", "done\tstatus\n"},
        {"files",
         "item\tpack\t海洋 "
         "2.pack\nitem\tupdate\tREEF.RAUCB\nitem\tpermit\tpier.permit\ndone\tfiles\n"},
        {"update", "progress\t40\nfailed\tunsigned\t\n"},
        {"permit", "progress\t1"},
        {0}};
    StandIn helper;
    CabinetFixture *fixture = arrive(&helper, "files", answers);
    const Menu *menu = fixture->cabinet.menu;
    operator_flip_test_switch(fixture);
    operator_choose(fixture, "home.system");
    operator_choose(fixture, "system.from_stick");
    assert_string_equal(menu->rows[1].label, "海洋 2.pack");
    operator_tap(fixture, BUTTON_DOWN, 2);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_agree(fixture);
    assert_true(menu->system.has_failed);
    assert_string_equal(menu->system.outcome.text, menu_say(menu, "system.unsigned"));
    take_picture(fixture, "files");
    /* The helper dies in the middle of a line. */
    operator_tap(fixture, BUTTON_DOWN, 1);
    operator_tap(fixture, BUTTON_FIRE, 1);
    operator_agree(fixture);
    assert_contains(menu->system.outcome.text, "does not answer");
    leave(fixture, &helper, "files\t\nupdate\tREEF.RAUCB\npermit\tpier.permit\n");
}

static void saving_is_done_only_when_the_stick_is_unmounted(void **state)
{
    (void)state;
    static const SetAnswer answers[][2] = {{{"lend", "done\tsaved\t\n"}},
                                           {{"lend", "failed\tpulled\t\n"}}};
    for (size_t is_pulled = 0; is_pulled < 2; is_pulled++) {
        StandIn helper;
        CabinetFixture *fixture =
            arrive(&helper, is_pulled ? "pulled" : "saved", answers[is_pulled]);
        const Menu *menu = fixture->cabinet.menu;
        operator_flip_test_switch(fixture);
        operator_choose(fixture, "home.accounts");
        operator_choose(fixture, "accounts.backup");
        assert_int_equal(menu->message_is_bad, is_pulled);
        assert_string_equal(menu->message.text,
                            menu_say(menu, is_pulled ? "system.pulled" : "system.saved"));
        assert_int_equal(rmdir(helper.stick.text), -1);
        leave(fixture, &helper, "lend\n");
    }
}

static void with_no_screen_no_coin_is_taken_and_nobody_is_timed_out(void **state)
{
    (void)state;
    CabinetFixture *fixture = operator_arrive("unseen", "fishing");
    operator_drop_coins(fixture, 0, 1);
    operator_tap(fixture, BUTTON_FIRE, 2);
    cabinet_note_screen(&fixture->cabinet, "no monitor is connected");
    fixture_run(fixture, 90 * TICKS_PER_SECOND);
    operator_drop_coins(fixture, 0, 1);
    assert_int_equal(coins_booked(fixture), 1);
    assert_true(operator_ledger(fixture)->accounts[0].playing);
    cabinet_note_screen(&fixture->cabinet, NULL);
    fixture_run(fixture, TICKS_PER_SECOND);
    operator_drop_coins(fixture, 0, 1);
    assert_int_equal(coins_booked(fixture), 2);
    fixture_free(fixture);
}

int main(int argc, char **argv)
{
    picture_folder = argc > 1 ? argv[1] : NULL;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_cabinet_takes_no_coin_until_its_guide_is_finished),
        cmocka_unit_test(a_new_pc_leaves_the_io_board_to_the_books_that_are_restored),
        cmocka_unit_test(a_disk_is_named_and_erased_only_on_a_yes),
        cmocka_unit_test(a_file_of_a_stick_is_installed_or_its_fault_is_told),
        cmocka_unit_test(saving_is_done_only_when_the_stick_is_unmounted),
        cmocka_unit_test(with_no_screen_no_coin_is_taken_and_nobody_is_timed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
