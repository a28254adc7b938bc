/* An upload that is cut at every step leaves a board that boots the old pack or the new. */
#include "common/link/wire.h"
#include "tests/crypto_board/admin_fixture.h"
#include "tests/crypto_board/card.h"

enum { NOISE_SIZE = 30000 };

typedef struct Packs {
    Buffer old;
    Buffer new;
    unsigned old_boots;
    unsigned new_boots;
} Packs;

static int set_up(void **state)
{
    static Packs packs;
    sample_pack("oldest", "keys", 3, 100);
    packs = (Packs){.old = test_read(sample_pack("old", "keys", 1, NOISE_SIZE).text),
                    .new = test_read(sample_pack("new", "keys", 2, NOISE_SIZE).text)};
    *state = &packs;
    return 0;
}

static int tear_down(void **state)
{
    Packs *packs = *state;
    buffer_free(&packs->old);
    buffer_free(&packs->new);
    return 0;
}

static void fill_both_slots(const char *store)
{
    crypto_fixture_set_up(store, "keys", "cabinet", test_scratch("oldest.pack").text);
    crypto_fixture_install(store, test_scratch("old.pack").text);
}

static void boot_and_count(Packs *packs, const char *store)
{
    Buffer booted = admin_fixture_boot(store, "cabinet");
    assert_true(are_equal(&booted, &packs->old) || are_equal(&booted, &packs->new));
    packs->old_boots += are_equal(&booted, &packs->old);
    packs->new_boots += are_equal(&booted, &packs->new);
    buffer_free(&booted);
}

static void assert_boots(const char *store, const Buffer *expected)
{
    Buffer booted = admin_fixture_boot(store, "cabinet");
    assert_true(are_equal(&booted, expected));
    buffer_free(&booted);
}

static void roll_back(const char *store)
{
    AdminFixture admin = admin_fixture_begin(store);
    admin_client_roll_back(admin.client);
    admin_fixture_finish(&admin);
    admin_fixture_end(&admin);
}

/* It boots; and the upload, run again, ends with the new pack and the old to go back to. */
static void check_after_cut(Packs *packs, const char *store)
{
    boot_and_count(packs, store);
    admin_fixture_upload(store, &packs->new);
    assert_boots(store, &packs->new);
    roll_back(store);
    assert_boots(store, &packs->old);
}

static void relay(Channel *from, Channel *to, unsigned *left)
{
    LinkFrame frame;
    while (channel_receive(from, &frame)) {
        if (*left > 0) {
            --*left;
            channel_send(to, frame.type, frame.payload);
        }
    }
}

/* Lets only so many messages pass, in both directions together. True if that was enough. */
static bool upload_until_cut(const char *store, const Buffer *pack, unsigned messages)
{
    Wire wire = wire_new("cut", CHANNEL_OUTBOX_SIZE);
    AdminFixture admin = {.fixture = crypto_fixture_new(store),
                          .client = admin_client_new(wire.host)};
    Channel *to_host = channel_new(wire.board);
    Channel *to_board = channel_new(admin.fixture.cable);
    assert_true(channel_open(to_host, NULL) && channel_open(to_board, NULL));
    admin_client_upload(admin.client, buffer_bytes(pack));
    while (admin_fixture_step(&admin)) {
        relay(to_host, to_board, &messages);
        relay(to_board, to_host, &messages);
    }
    bool done = admin_client_progress(admin.client)->state == ADMIN_JOB_DONE;
    channel_free(to_host);
    channel_free(to_board);
    admin_fixture_end(&admin);
    return done;
}

static void the_line_is_cut_at_every_message(void **state)
{
    Packs *packs = *state;
    bool done = false;
    for (unsigned messages = 0; !done; messages++) {
        FilePath store = file_path("line-%u", messages);
        fill_both_slots(store.text);
        done = upload_until_cut(store.text, &packs->new, messages);
        check_after_cut(packs, store.text);
    }
    assert_true(packs->old_boots > 2 * NOISE_SIZE / BLOCK_SIZE_LIMIT && packs->new_boots > 1);
}

static void the_power_is_cut_at_every_write_sync_and_rename(void **state)
{
    Packs *packs = *state;
    fill_both_slots("card");
    card_watch("card");
    admin_fixture_upload("card", &packs->new);
    CardCounts counts = card_stop();
    assert_true(counts.writes > NOISE_SIZE / BLOCK_SIZE_LIMIT);
    assert_true(counts.syncs >= 4 && counts.renames == 2);
    for (unsigned i = 0; i < counts.images; i++) {
        check_after_cut(packs, card_image(i).text);
    }
    assert_true(packs->old_boots > counts.writes && packs->new_boots > 0);
}

static void the_power_is_cut_at_every_step_of_a_roll_back(void **state)
{
    Packs *packs = *state;
    fill_both_slots("back");
    admin_fixture_upload("back", &packs->new);
    card_watch("back");
    roll_back("back");
    CardCounts counts = card_stop();
    for (unsigned i = 0; i < counts.images; i++) {
        boot_and_count(packs, card_image(i).text);
    }
    assert_true(packs->old_boots > 0 && packs->new_boots > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_line_is_cut_at_every_message, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_power_is_cut_at_every_write_sync_and_rename, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_power_is_cut_at_every_step_of_a_roll_back, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
