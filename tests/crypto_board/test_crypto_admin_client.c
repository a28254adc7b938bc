/* What a technician does to a board over the wire. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/crypto_board/admin_fixture.h"
#include "tests/support/process.h"

#define BOARD PROGRAM("reefcade-board")

enum { NOISE_SIZE = 200000 };

typedef struct KeysAndPacks {
    Keys keys;
    Keys theirs;
    Buffer old;
    Buffer new;
} KeysAndPacks;

static int set_up(void **state)
{
    static KeysAndPacks given;
    given.old = test_read(sample_pack("old", "keys", 1, NOISE_SIZE).text);
    given.new = test_read(sample_pack("new", "keys", 2, NOISE_SIZE).text);
    *state = &given;
    return !keys_load(&given.keys, sample_keys("keys").text, NULL) ||
           !keys_load(&given.theirs, sample_keys("theirs").text, NULL);
}

static int tear_down(void **state)
{
    KeysAndPacks *given = *state;
    keys_free(&given->keys);
    keys_free(&given->theirs);
    buffer_free(&given->old);
    buffer_free(&given->new);
    return 0;
}

static AdminFixture admin_fixture_working_board(const char *store)
{
    crypto_fixture_set_up(store, "keys", "cabinet", test_scratch("old.pack").text);
    return admin_fixture_begin(store);
}

static void assert_boots(const char *store, const char *data_dir, const Buffer *expected)
{
    Buffer pack = admin_fixture_boot(store, data_dir);
    assert_true(are_equal(&pack, expected));
    buffer_free(&pack);
}

static PermitRequest request_for(AdminFixture *admin, const char *data_dir)
{
    admin_client_ask_status(admin->client);
    IdentityKey cabinet = crypto_fixture_cabinet(data_dir);
    PermitRequest request = permit_request_of(admin_fixture_finish(admin), &cabinet.key);
    identity_key_free(&cabinet);
    return request;
}

static void a_board_and_then_a_host_are_replaced_with_no_key_on_site(void **state)
{
    const KeysAndPacks *given = *state;
    const FilePath asked = test_scratch("site.request");
    const FilePath signed_for = test_scratch("site.permit");
    const FilePath keys = sample_keys("keys");
    AdminFixture admin = admin_fixture_begin("spare part");
    PermitRequest request = request_for(&admin, "cabinet");
    assert_true(permit_request_save(&request, asked.text, NULL));
    const char *const *permit =
        WORDS(BOARD, "permit", asked.text, "--keys", keys.text, "-o", signed_for.text);
    assert_contains(process_expect(1, permit)->err, "add --provision");
    assert_contains(process_expect(0, WORDS(BOARD, "permit", asked.text, "--keys", keys.text, "-o",
                                            signed_for.text, "--provision"))
                        ->out,
                    key_fingerprint(&request.board).text);
    PermitFile first;
    assert_true(permit_file_load(&first, signed_for.text, NULL));
    admin_client_upload(admin.client, buffer_bytes(&given->old));
    admin_fixture_expect_failure(&admin, "fixture: the crypto board is not provisioned");
    admin_client_pair(admin.client, &first);
    assert_true(admin_fixture_finish(&admin)->paired);
    admin_client_upload(admin.client, buffer_bytes(&given->old));
    admin_fixture_finish(&admin);
    assert_boots("spare part", "cabinet", &given->old);

    request = request_for(&admin, "new host");
    assert_true(permit_request_save(&request, asked.text, NULL));
    process_expect(0, permit);
    PermitFile second;
    assert_true(permit_file_load(&second, signed_for.text, NULL));
    admin_client_pair(admin.client, &second);
    assert_true(key_equal(&admin_fixture_finish(&admin)->cabinet, &request.cabinet));
    admin_client_pair(admin.client, &first);
    admin_fixture_expect_failure(&admin, "has a newer permit");
    assert_boots("spare part", "new host", &given->old);
    assert_boots("spare part", "cabinet", &(Buffer){0});
    admin_fixture_end(&admin);

    IdentityKey stranger;
    Store store;
    Error error;
    assert_true(identity_key_load_or_make(&stranger, IDENTITY_KEY_BOARD,
                                          test_scratch("next part").text, NULL));
    assert_true(store_open(&store, test_scratch("next part").text, NULL));
    assert_false(store_take_permit(&store, &second.permit, &error));
    assert_contains(error.text, "the permit is for board");
    store_close(&store);
    identity_key_free(&stranger);
}

static void only_its_publisher_changes_a_provisioned_board(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("ours");
    PermitRequest request = request_for(&admin, "stranger");
    PermitFile file;
    assert_false(permit_file_issue(&file, &request, &given->theirs, true, NULL));
    request.provisioned = false;
    assert_true(permit_file_issue(&file, &request, &given->theirs, true, NULL));
    admin_client_pair(admin.client, &file);
    admin_fixture_expect_failure(&admin, "provisioned by another publisher");
    file.has_provision = false;
    admin_client_pair(admin.client, &file);
    admin_fixture_expect_failure(&admin, "provisioned by another publisher");
    file.provision.publisher = given->keys.publisher;
    admin_client_provision(admin.client, &file.provision);
    admin_fixture_expect_failure(&admin, "damaged, or sealed to another board");
    assert_true(provision_make(&file.provision, &given->keys, &request.board, 1, NULL));
    admin_client_provision(admin.client, &file.provision);
    admin_fixture_expect_failure(&admin, "has a newer provision");

    request.board = request.cabinet;
    assert_true(permit_file_issue(&file, &request, &given->keys, true, NULL));
    file.has_provision = false;
    admin_client_pair(admin.client, &file);
    admin_fixture_expect_failure(&admin, "the permit is for board");

    assert_true(
        provision_issue_for(&file.provision, admin_client_board(admin.client), &given->keys, NULL));
    admin_client_provision(admin.client, &file.provision);
    assert_int_equal(admin_fixture_finish(&admin)->provision_issued, file.provision.issued);
    assert_boots("ours", "cabinet", &given->old);
    admin_fixture_end(&admin);
}

static void a_damaged_store_is_named_and_mended_over_the_wire(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("worn");
    test_save("worn/permit", "rot");
    test_save("worn/active", "rot");
    PermitRequest request = request_for(&admin, "cabinet");
    assert_contains(admin_client_board(admin.client)->damage.text, "worn/permit: at byte 0");
    PermitFile file;
    assert_true(permit_file_issue(&file, &request, &given->keys, false, NULL));
    admin_client_pair(admin.client, &file);
    assert_contains(admin_fixture_finish(&admin)->damage.text, "worn/active");
    admin_client_roll_back(admin.client);
    assert_string_equal(admin_fixture_finish(&admin)->damage.text, "");
    assert_boots("worn", "cabinet", &given->old);
    admin_fixture_end(&admin);
}

static void an_upload_can_be_read_back_and_rolled_back(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("updated");
    admin_client_roll_back(admin.client);
    admin_fixture_expect_failure(&admin, "slot 0 has no pack to roll back to");
    admin_client_upload(admin.client, buffer_bytes(&given->new));
    const BoardStatus *board = admin_fixture_finish(&admin);
    assert_int_equal(board->active, 0);
    assert_int_equal(board->slots[0].size, given->new.size);
    assert_false(digest_equal(&board->slots[0].content, &board->slots[1].content));
    assert_boots("updated", "cabinet", &given->new);
    admin_client_read(admin.client, 1, 7, (uint32_t)given->old.size - 7);
    admin_fixture_finish(&admin);
    assert_memory_equal(admin_client_bytes(admin.client).data, given->old.data + 7,
                        given->old.size - 7);
    admin_client_read(admin.client, 1, (uint32_t)given->old.size, 1);
    admin_fixture_expect_failure(&admin, "cannot read that part");

    /* The same pack again mends its slot, and keeps the way back. */
    sample_damage(crypto_fixture_active_slot("updated").text, 1000);
    admin_fixture_upload("updated", &given->new);
    assert_boots("updated", "cabinet", &given->new);
    admin_client_roll_back(admin.client);
    assert_int_equal(admin_fixture_finish(&admin)->active, 1);
    assert_boots("updated", "cabinet", &given->old);

    sample_damage(test_scratch("updated/slot-0.pack").text, 1000);
    admin_client_roll_back(admin.client);
    admin_fixture_expect_failure(&admin, "slot 0: group 'reef', chunk");
    assert_boots("updated", "cabinet", &given->old);
    admin_fixture_end(&admin);
}

static void unchanged_chunks_are_not_sent_again(void **state)
{
    const KeysAndPacks *given = *state;
    crypto_fixture_set_up("patched", "keys", "cabinet", test_scratch("old.pack").text);
    sample_pack("patch", "keys", 1, NOISE_SIZE);
    test_save("patch/menu/title.txt", "A longer title, which moves every later chunk");
    Buffer patch = test_read(sample_build("patch", "keys").text);
    assert_in_range(admin_fixture_upload("patched", &patch), 1, 2000);
    assert_boots("patched", "cabinet", &patch);
    assert_true(admin_fixture_upload("patched", &given->new) > NOISE_SIZE);
    buffer_free(&patch);
}

static void the_board_answers_while_it_copies_and_checks(void **state)
{
    (void)state;
    FilePath path = sample_pack("large", "keys", 3, (size_t)16 * CHUNK_PLAIN_LIMIT);
    crypto_fixture_set_up("busy", "keys", "cabinet", path.text);
    Buffer pack = test_read(path.text);
    AdminFixture admin = admin_fixture_begin("busy");
    admin_client_upload(admin.client, buffer_bytes(&pack));
    while (!file_exists(test_scratch("busy/upload.part").text)) {
        assert_true(admin_fixture_step(&admin));
    }
    const AdminProgress *progress = admin_client_progress(admin.client);
    bool heard_midway = false;
    while (admin_fixture_step(&admin)) {
        heard_midway |= progress->done > 0 && progress->done < progress->total;
    }
    admin_fixture_finish(&admin);
    assert_true(heard_midway);
    assert_int_equal(progress->sent, 0);
    admin_fixture_end(&admin);
    buffer_free(&pack);
}

static void an_upload_resumes_within_a_chunk(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("resumed");
    admin_client_upload(admin.client, buffer_bytes(&given->new));
    while (admin_client_progress(admin.client)->sent < NOISE_SIZE / 2) {
        assert_true(admin_fixture_step(&admin));
    }
    faulty_set(admin.fixture.cable, (LinkFaults){.unplugged = true});
    admin_fixture_expect_failure(&admin, "fixture: ");
    admin_fixture_end(&admin);

    admin = admin_fixture_begin("resumed");
    admin_client_ask_status(admin.client);
    assert_int_equal(admin_fixture_finish(&admin)->upload.size, given->new.size);
    admin_fixture_end(&admin);
    assert_in_range(admin_fixture_upload("resumed", &given->new), 1, NOISE_SIZE * 55 / 100);
    assert_boots("resumed", "cabinet", &given->new);
}

static void an_upload_outlasts_a_bad_line_and_a_restart_of_the_board(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("noisy");
    faulty_set(admin.fixture.cable, (LinkFaults){.noise = 0.001F, .drop = 0.1F, .repeat = 0.1F});
    admin_client_upload(admin.client, buffer_bytes(&given->new));
    while (admin_client_progress(admin.client)->sent < NOISE_SIZE / 2) {
        assert_true(admin_fixture_step(&admin));
    }
    crypto_board_free(admin.fixture.board);
    admin.fixture.board = crypto_board_new(test_scratch("noisy").text, false);
    sample_damage(test_scratch("noisy/upload.part").text, NOISE_SIZE - 100);
    admin_fixture_finish(&admin);
    assert_boots("noisy", "cabinet", &given->new);
    admin_fixture_end(&admin);
}

static void expect_refused(AdminFixture *admin, FilePath path, const char *words)
{
    Buffer pack = test_read(path.text);
    admin_client_upload(admin->client, buffer_bytes(&pack));
    admin_fixture_expect_failure(admin, words);
    assert_int_equal(admin_client_board(admin->client)->upload.size, 0);
    buffer_free(&pack);
}

static void a_bad_pack_or_a_full_card_changes_nothing(void **state)
{
    const KeysAndPacks *given = *state;
    AdminFixture admin = admin_fixture_working_board("choosy");
    expect_refused(&admin, sample_pack("foreign", "theirs", 3, 9), "signed by another publisher");
    FilePath damaged = sample_pack("damaged", "keys", 4, 100);
    sample_damage(damaged.text, 50);
    expect_refused(&admin, damaged, "the pack was not sent: group 'reef'");
    expect_refused(&admin, test_save("empty.pack", ""), "not a pack");
    sample_keys("mixed");
    sample_save("mixed/" KEYS_PUBLIC_FILE, test_read(test_scratch("keys/" KEYS_PUBLIC_FILE).text));
    sample_save("mixed/" KEYS_SIGNING_FILE,
                test_read(test_scratch("keys/" KEYS_SIGNING_FILE).text));
    expect_refused(&admin, sample_pack("rekeyed", "mixed", 5, 9), "another content key");

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){NOISE_SIZE / 2, usual.rlim_max});
    admin_client_upload(admin.client, buffer_bytes(&given->new));
    while (admin_fixture_step(&admin)) {
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    admin_fixture_expect_failure(&admin, "upload.part: cannot write");
    assert_boots("choosy", "cabinet", &given->old);
    admin_fixture_end(&admin);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_and_then_a_host_are_replaced_with_no_key_on_site),
        cmocka_unit_test(only_its_publisher_changes_a_provisioned_board),
        cmocka_unit_test(a_damaged_store_is_named_and_mended_over_the_wire),
        cmocka_unit_test(an_upload_can_be_read_back_and_rolled_back),
        cmocka_unit_test(unchanged_chunks_are_not_sent_again),
        cmocka_unit_test(the_board_answers_while_it_copies_and_checks),
        cmocka_unit_test(an_upload_resumes_within_a_chunk),
        cmocka_unit_test(an_upload_outlasts_a_bad_line_and_a_restart_of_the_board),
        cmocka_unit_test(a_bad_pack_or_a_full_card_changes_nothing),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
