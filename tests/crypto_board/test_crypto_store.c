/* The board's store, and how the simulated board keeps its own up to date. */
#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

#include "crypto_board/sim/sim.h"
#include "tests/crypto_board/fixture.h"

#define SIM_STORE "data/sim-crypto-board"

static bool are_alike(const char *path, const char *other)
{
    Buffer a = test_read(path);
    Buffer b = test_read(other);
    bool alike = a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
    buffer_free(&a);
    buffer_free(&b);
    return alike;
}

static void an_install_fills_the_spare_slot_or_changes_nothing(void **state)
{
    (void)state;
    FilePath store = test_scratch("store");
    FilePath first = sample_pack("first", "keys", 1, 100);
    FilePath second = sample_pack("second", "keys", 2, 100);
    Error error;
    assert_false(store_install(store.text, first.text, &error));
    assert_contains(error.text, "not provisioned");
    crypto_fixture_set_up("store", "keys", "cabinet", first.text);
    FilePath old_slot = crypto_fixture_active_slot("store");
    crypto_fixture_install("store", second.text);
    Buffer active = test_read(test_scratch("store/active").text);
    assert_hex(buffer_bytes(&active), "52454546534c4f54 01 00");
    buffer_free(&active);

    assert_false(store_install(store.text, sample_pack("foreign", "theirs", 3, 9).text, &error));
    assert_contains(error.text, "foreign.pack: index: signed by another publisher");
    FilePath damaged = sample_pack("damaged", "keys", 4, 100);
    sample_damage(damaged.text, 50);
    assert_false(store_install(store.text, damaged.text, &error));
    assert_contains(error.text, "damaged.pack: group 'reef', chunk 4");
    assert_true(are_alike(old_slot.text, first.text));
    assert_true(are_alike(crypto_fixture_active_slot("store").text, second.text));
}

static void only_the_boards_publisher_may_pair_it(void **state)
{
    (void)state;
    crypto_fixture_provision("ours", "keys");
    Secret *stranger = sample_secret(0);
    Error error;
    assert_false(store_pair(test_scratch("ours").text, stranger, &(PublicKey){{1}}, &error));
    assert_contains(error.text, "provisioned by another publisher");
    guarded_free(stranger);
}

static void no_file_holds_the_content_key_and_identities_are_private(void **state)
{
    (void)state;
    crypto_fixture_set_up("disk/board", "keys", "disk/cabinet",
                          sample_pack("art", "keys", 1, 100).text);
    Secret *content = keys_load_content(sample_keys("keys").text, NULL);
    glob_t files;
    assert_int_equal(glob(test_scratch("disk/*/*").text, 0, NULL, &files), 0);
    assert_int_equal(files.gl_pathc, 8);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Buffer file = test_read(files.gl_pathv[i]);
        assert_null(memmem(file.data, file.size, content->bytes, 8));
        buffer_free(&file);
        struct stat status;
        assert_int_equal(stat(files.gl_pathv[i], &status), 0);
        assert_true(strcmp(strrchr(files.gl_pathv[i], '/'), "/board.key") != 0 ||
                    (status.st_mode & 0777) == 0600);
        assert_true(strcmp(strrchr(files.gl_pathv[i], '/'), "/cabinet.key") != 0 ||
                    (status.st_mode & 0777) == 0600);
    }
    globfree(&files);
    guarded_free(content);
}

static bool start_sim(const char *pack, const char *keys, Error *error)
{
    FilePath data_dir = test_scratch("data");
    FilePath folder = sample_keys(keys);
    CryptoSim *sim =
        crypto_sim_new(&(CryptoSimOptions){data_dir.text, pack, folder.text, 1}, error);
    if (!sim) {
        return false;
    }
    crypto_sim_cable(sim)->destroy(crypto_sim_cable(sim));
    crypto_sim_free(sim);
    return true;
}

/* Starts the simulated board, and tells whether it had to set itself up. */
static bool sets_itself_up(const char *pack, const char *keys)
{
    FilePath permit = test_scratch(SIM_STORE "/permit");
    struct stat before = {0};
    struct stat after;
    stat(permit.text, &before);
    Error error;
    assert_done(start_sim(pack, keys, &error), error);
    assert_false(file_exists(crypto_fixture_active_slot(SIM_STORE).text));
    assert_int_equal(stat(permit.text, &after), 0);
    return before.st_ino != after.st_ino;
}

static void the_simulated_board_sets_itself_up_only_after_a_change(void **state)
{
    (void)state;
    FilePath pack = sample_pack("demo", "keys", 1, 70000);
    assert_true(sets_itself_up(pack.text, "keys"));
    assert_false(sets_itself_up(pack.text, "keys"));
    assert_false(sets_itself_up(sample_pack("demo", "keys", 2, 70000).text, "keys"));
    assert_true(sets_itself_up(sample_build("demo", "new keys").text, "new keys"));
    unlink(test_scratch("data/cabinet.key").text);
    assert_true(sets_itself_up(pack.text, "new keys"));

    static const char *const files[] = {"board.key", "provision", "permit"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        sample_damage(test_scratch(file_path(SIM_STORE "/%s", files[i]).text).text, 1);
        assert_true(sets_itself_up(pack.text, "new keys"));
    }
    assert_false(sets_itself_up(pack.text, "new keys"));
}

static void the_simulated_board_refuses_a_bad_pack_and_stays_as_it_was(void **state)
{
    (void)state;
    FilePath good = sample_pack("good", "keys", 1, 5000);
    FilePath bad = sample_pack("bad", "keys", 1, 5000);
    sets_itself_up(good.text, "keys");
    Error error;
    assert_false(start_sim(bad.text, "theirs", &error));
    assert_contains(error.text, "bad.pack: index: signed by another publisher");
    sample_keys("mixed");
    sample_save("mixed/" KEYS_PUBLIC_FILE, test_read(test_scratch("keys/" KEYS_PUBLIC_FILE).text));
    sample_save("mixed/" KEYS_SIGNING_FILE,
                test_read(test_scratch("keys/" KEYS_SIGNING_FILE).text));
    assert_false(start_sim(bad.text, "mixed", &error));
    assert_contains(error.text, "bad.pack: index: sealed with another content key");
    sample_damage(bad.text, 2000);
    assert_false(start_sim(bad.text, "keys", &error));
    assert_contains(error.text, "bad.pack: group 'reef', chunk 4, bytes");
    assert_int_equal(truncate(bad.text, 3000), 0);
    assert_false(start_sim(bad.text, "keys", &error));
    assert_contains(error.text, "bad.pack: at byte 3000: truncated");
    assert_false(sets_itself_up(good.text, "keys"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_install_fills_the_spare_slot_or_changes_nothing),
        cmocka_unit_test(only_the_boards_publisher_may_pair_it),
        cmocka_unit_test(no_file_holds_the_content_key_and_identities_are_private),
        cmocka_unit_test(the_simulated_board_sets_itself_up_only_after_a_change),
        cmocka_unit_test(the_simulated_board_refuses_a_bad_pack_and_stays_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
