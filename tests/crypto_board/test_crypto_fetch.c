#include "crypto_board/host/fetch.h"
#include "tests/support/test.h"

enum { START = 1001, SIZE = 100000 };

static void deliver(Fetch *fetch, Pace *pace, Micros now, BlockRequest read)
{
    uint8_t bytes[BLOCK_SIZE_LIMIT];
    for (uint32_t i = 0; i < read.size; i++) {
        bytes[i] = (uint8_t)((read.offset + i) % 251);
    }
    fetch_take(fetch, pace, now, &(BlockReply){0, read.offset, {bytes, read.size}});
}

static size_t ask_all(Fetch *fetch, Pace *pace, Micros now, BlockRequest *reads)
{
    size_t count = 0;
    while (fetch_next(fetch, pace, now, &reads[count])) {
        count++;
    }
    return count;
}

static void finish_and_check(Fetch *fetch, Pace *pace, Micros now)
{
    BlockRequest read;
    while (fetch_next(fetch, pace, now, &read)) {
        deliver(fetch, pace, now, read);
    }
    assert_true(fetch_is_done(fetch));
    Bytes arrived = fetch_arrived(fetch);
    assert_int_equal(arrived.size, SIZE);
    for (size_t i = 0; i < SIZE; i++) {
        assert_int_equal(arrived.data[i], (START + i) % 251);
    }
}

static void a_later_answer_shows_a_loss_at_once(void **state)
{
    (void)state;
    Fetch *fetch = fetch_new(START, SIZE);
    Pace pace = {0};
    BlockRequest reads[65];
    assert_int_equal(ask_all(fetch, &pace, 0, reads), 8);
    deliver(fetch, &pace, 0, reads[0]);
    deliver(fetch, &pace, 0, reads[2]);
    assert_int_equal(fetch_arrived(fetch).size, BLOCK_SIZE_LIMIT);
    BlockRequest again;
    assert_true(fetch_next(fetch, &pace, 0, &again));
    assert_int_equal(again.offset, reads[1].offset);
    assert_true(again.size < reads[1].size);
    finish_and_check(fetch, &pace, SECONDS(1));
    fetch_free(fetch);
}

static void silence_shrinks_the_blocks_and_success_grows_them(void **state)
{
    (void)state;
    Fetch *fetch = fetch_new(START, SIZE);
    Pace pace = {0};
    BlockRequest reads[65];
    for (int second = 0; second < 4; second++) {
        assert_true(ask_all(fetch, &pace, SECONDS(second), reads) >= 8);
        assert_int_equal(reads[0].offset, START);
        assert_int_equal(reads[0].size, BLOCK_SIZE_LIMIT >> 2 * second);
        assert_int_equal(ask_all(fetch, &pace, SECONDS(second) + MILLISECONDS(200), reads), 0);
    }
    deliver(fetch, &pace, SECONDS(3), (BlockRequest){0, START + 63 * 64, 64});
    finish_and_check(fetch, &pace, SECONDS(3));
    assert_true(pace.block_size > BLOCK_SIZE_LIMIT / 2);
    fetch_free(fetch);
}

static void stray_blocks_do_no_harm_and_forgotten_bytes_come_again(void **state)
{
    (void)state;
    Fetch *fetch = fetch_new(START, SIZE);
    Pace pace = {0};
    const BlockRequest strays[] = {{0, 0, 4096},          {0, START + 1, 64},     {0, START, 65},
                                   {0, START + SIZE, 64}, {0, START + 99968, 64}, {0, START, 0}};
    for (size_t i = 0; i < COUNT_OF(strays); i++) {
        deliver(fetch, &pace, 0, strays[i]);
    }
    assert_int_equal(fetch_arrived(fetch).size, 0);
    finish_and_check(fetch, &pace, 0);
    fetch_want(fetch, 5000, 10);
    assert_in_range(fetch_arrived(fetch).size, 4900, 5000);
    finish_and_check(fetch, &pace, 0);
    fetch_free(fetch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_later_answer_shows_a_loss_at_once),
        cmocka_unit_test(silence_shrinks_the_blocks_and_success_grows_them),
        cmocka_unit_test(stray_blocks_do_no_harm_and_forgotten_bytes_come_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
