/* What a boot asks of the board, with the cache in every state. */
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "app/assets/cache.h"
#include "app/assets/loader.h"
#include "tests/crypto_board/fixture.h"

enum { NOISE_SIZE = 1500000, REEF_CHUNKS = 4, TICK = 16667 };

/* In requests that the board heard. The handshake and the index take about a dozen. */
enum { KEY_AND_INDEX = 16, WHOLE_GROUP = NOISE_SIZE / BLOCK_SIZE_LIMIT };

static uint64_t free_mebibytes = 1024;

/* Stands in for the C library's, so that the disk is as full as a test says. */
int pretend_statvfs(const char *path, struct statvfs *disk) __asm__("statvfs64");

int pretend_statvfs(const char *path, struct statvfs *disk)
{
    (void)path;
    *disk = (struct statvfs){.f_frsize = 4096, .f_bavail = free_mebibytes * 256};
    return 0;
}

static int set_up(void **state)
{
    (void)state;
    crypto_fixture_set_up("store", "keys", "data", sample_pack("art", "keys", 1, NOISE_SIZE).text);
    return 0;
}

/* Loads the reef, which must be that of the seed. Returns how many requests that took. */
static uint64_t boot(const char *store, const char *cache, uint64_t seed)
{
    CryptoFixture fixture = crypto_fixture_new(store);
    FilePath data_dir = test_scratch("data");
    FilePath cache_dir = test_scratch(cache);
    FilePath key = test_scratch("keys/" KEYS_PUBLIC_FILE);
    Loader *loader = loader_new(&(LoaderOptions){.transport = fixture.cable,
                                                 .data_dir = data_dir.text,
                                                 .cache_dir = cache_dir.text,
                                                 .publisher_key = key.text,
                                                 .virtual_clock = true},
                                NULL);
    assert_true(loader_request(loader, "reef"));
    LoadedGroup group;
    for (Micros now = 0; !loader_take(loader, &group); now += TICK) {
        assert_true(now < SECONDS(5));
        loader_run(loader, now);
        crypto_board_serve(fixture.board, fixture.channel);
        assert_int_not_equal(loader_status(loader)->state, LOADER_BAD_PACK);
    }
    assert_done(group.assets, group.error);
    sample_check_reef(group.assets, seed, NOISE_SIZE);
    uint64_t requests = channel_counts(fixture.channel).frames_ok;
    loader_free(loader);
    crypto_fixture_free(&fixture);
    return requests;
}

static glob_t entries_of(const char *cache)
{
    glob_t entries = {0};
    glob(file_path("%s/*", test_scratch(cache).text).text, 0, NULL, &entries);
    return entries;
}

static size_t count_entries(const char *cache)
{
    glob_t entries = entries_of(cache);
    size_t count = entries.gl_pathc;
    globfree(&entries);
    return count;
}

static void a_second_boot_needs_only_the_key_and_the_index(void **state)
{
    (void)state;
    assert_true(boot("store", "cache", 1) > WHOLE_GROUP);
    assert_true(boot("store", "cache", 1) <= KEY_AND_INDEX);
}

static void two_threads_open_a_batch_as_one_does(void **state)
{
    (void)state;
    boot("store", "shared", 1);
    Keys keys;
    PackFile pack;
    Buffer expected = {0};
    assert_true(keys_load(&keys, sample_keys("keys").text, NULL));
    assert_true(pack_file_open(&pack, test_scratch("art.pack").text, &keys.publisher, NULL));
    const PackGroup *reef = pack_index_group(&pack.index, "reef", NULL);
    assert_true(pack_file_read_group(&pack, reef, keys.content, &expected, NULL));
    ChunkKeys *chunk_keys = chunk_keys_new(keys.content);
    CacheBatch batch = {&pack.index,
                        chunk_keys,
                        reef->first_chunk,
                        reef->chunk_count,
                        memory_new(expected.size, 1),
                        memory_new(reef->chunk_count, sizeof(bool))};
    cache_open(&(Cache){test_scratch("shared")}, &batch, true);
    assert_null(memchr(batch.opened, false, batch.count));
    assert_memory_equal(batch.plain, expected.data, expected.size);
    free(batch.plain);
    free(batch.opened);
    guarded_free(chunk_keys);
    buffer_free(&expected);
    pack_file_close(&pack);
    keys_free(&keys);
}

static void each_bad_entry_is_fetched_again_and_mended(void **state)
{
    (void)state;
    uint64_t whole = boot("store", "worn", 1);
    glob_t entries = entries_of("worn");
    assert_true(entries.gl_pathc >= REEF_CHUNKS);
    for (size_t i = 0; i < 3 * entries.gl_pathc; i++) {
        const char *path = entries.gl_pathv[i / 3];
        Buffer sound = test_read(path);
        if (i % 3 == 0) {
            sample_damage(path, 20);
        } else {
            assert_int_equal(truncate(path, (off_t)(i % 3 == 1 ? 7 : sound.size + 1)), 0);
        }
        assert_true(boot("store", "worn", 1) < whole);
        Buffer mended = test_read(path);
        assert_int_equal(mended.size, sound.size);
        assert_memory_equal(mended.data, sound.data, sound.size);
        buffer_free(&mended);
        buffer_free(&sound);
    }
    globfree(&entries);
}

static void the_chunks_of_an_earlier_pack_go(void **state)
{
    (void)state;
    boot("store", "stale", 1);
    FilePath notes = test_save("stale/notes.txt", "not the cache's");
    crypto_fixture_set_up("updated", "keys", "data",
                          sample_pack("update", "keys", 2, NOISE_SIZE).text);
    boot("updated", "stale", 2);
    boot("updated", "fresh", 2);
    assert_true(file_exists(notes.text));
    assert_int_equal(count_entries("stale"), count_entries("fresh") + 1);
}

static void a_disk_that_takes_nothing_only_makes_it_slow(void **state)
{
    (void)state;
    test_save("blocked", "a file where the folder should be");
    boot("store", "blocked", 1);
    assert_true(boot("store", "blocked", 1) > WHOLE_GROUP);

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    boot("store", "full", 1);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(count_entries("full"), 0);
}

static void the_last_of_the_disk_is_left_to_the_books(void **state)
{
    (void)state;
    free_mebibytes = 255;
    boot("store", "tight", 1);
    free_mebibytes = 257;
    assert_int_equal(count_entries("tight"), 0);
    boot("store", "tight", 1);
    assert_true(count_entries("tight") >= REEF_CHUNKS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_boot_needs_only_the_key_and_the_index),
        cmocka_unit_test(two_threads_open_a_batch_as_one_does),
        cmocka_unit_test(each_bad_entry_is_fetched_again_and_mended),
        cmocka_unit_test(the_chunks_of_an_earlier_pack_go),
        cmocka_unit_test(a_disk_that_takes_nothing_only_makes_it_slow),
        cmocka_unit_test(the_last_of_the_disk_is_left_to_the_books),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
