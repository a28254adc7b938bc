/* Which thread does what across a change of scene: the real game and pack, on the real threads. The
 * linker sends each call below through this file. */
#include <pthread.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

#include "tests/app/cabinet/fixture.h"

typedef enum Work { READ, DECRYPT, INFLATE, ALLOCATE, MAKE_TEXTURE, FREE_GROUP, WORK_COUNT } Work;

static pthread_t main_thread;
static atomic_uint on_main[WORK_COUNT];
static atomic_uint elsewhere[WORK_COUNT];
static atomic_int freeing_niceness;

static void note(Work work)
{
    (pthread_equal(pthread_self(), main_thread) ? on_main : elsewhere)[work]++;
}

#define WRAP(result, name, parameters)                                                             \
    result __real_##name parameters;                                                               \
    result __wrap_##name parameters;                                                               \
    result __wrap_##name parameters

WRAP(ssize_t, pread64, (int file, void *out, size_t size, off_t at))
{
    note(READ);
    return __real_pread64(file, out, size, at);
}

WRAP(int, crypto_aead_xchacha20poly1305_ietf_decrypt,
     (uint8_t * plain, unsigned long long *plain_size, uint8_t *unused, const uint8_t *sealed,
      unsigned long long size, const uint8_t *bound, unsigned long long bound_size,
      const uint8_t *nonce, const uint8_t *key))
{
    note(DECRYPT);
    return __real_crypto_aead_xchacha20poly1305_ietf_decrypt(plain, plain_size, unused, sealed,
                                                             size, bound, bound_size, nonce, key);
}

WRAP(int, uncompress,
     (uint8_t * out, unsigned long *size, const uint8_t *in, unsigned long in_size))
{
    note(INFLATE);
    return __real_uncompress(out, size, in, in_size);
}

WRAP(void *, memory_new, (size_t count, size_t size))
{
    note(ALLOCATE);
    return __real_memory_new(count, size);
}

WRAP(void, texture_init, (Texture * texture, int32_t width, int32_t height))
{
    note(MAKE_TEXTURE);
    __real_texture_init(texture, width, height);
}

WRAP(void, assets_free, (Assets * assets))
{
    __real_assets_free(assets);
    if (assets) {
        freeing_niceness = getpriority(PRIO_PROCESS, (id_t)gettid());
        note(FREE_GROUP);
    }
}

static bool is_busy(const Slots *slots)
{
    bool busy = !slots_are_full(slots);
    for (size_t i = 0; i < SLOT_GROUP_LIMIT; i++) {
        busy = busy || slots->groups[i].state == GROUP_FADING;
    }
    return busy;
}

static void the_main_thread_loads_and_frees_nothing(void **state)
{
    (void)state;
    CabinetFixture *fixture = fixture_new("data", true);
    fixture_open(fixture);
    fixture_boot(fixture);
    for (Work work = 0; work < WORK_COUNT; work++) {
        on_main[work] = elsewhere[work] = 0;
    }
    /* The old scene and the wave. It hurries through the play in between. */
    for (const Micros limit = fixture->now + SECONDS(200); elsewhere[FREE_GROUP] < 2;) {
        assert_true(fixture->now < limit);
        fixture_run(fixture, 1);
        if (is_busy(&fixture->cabinet.table.host.running.slots)) {
            clock_sleep_until(fixture->now + MILLISECONDS(2));
        }
    }
    for (Work work = 0; work < WORK_COUNT; work++) {
        assert_int_equal(on_main[work], 0);
        assert_true(elsewhere[work] > 0);
    }
    const int lowest_priority = 19;
    assert_true(freeing_niceness > getpriority(PRIO_PROCESS, (id_t)gettid()) ||
                freeing_niceness == lowest_priority);
    assert_false(fixture->cabinet.alarms.seen[FAULT_GROUP]);
    fixture_free(fixture);
}

int main(void)
{
    main_thread = pthread_self();
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_main_thread_loads_and_frees_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
