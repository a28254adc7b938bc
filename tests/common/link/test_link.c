#include "tests/support/test.h"

#include "common/link/faulty.h"
#include "common/link/wire.h"
#include "tests/common/link/fake_board.h"

typedef struct Bench {
    Link *link;
    Transport *cable;
    FakeBoard board;
    bool board_hung;
    Micros now;
    uint32_t sent;
    uint32_t echoes;
    uint32_t late_echoes;
    uint32_t newest_echo;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = memory_new(1, sizeof *bench);
    Wire wire = wire_new("wire", 100);
    bench->cable = faulty_new(wire.host, 1);
    bench->link = link_new(&(LinkOptions){bench->cable, BOARD_IO, 1, SECONDS(1)});
    bench->board = (FakeBoard){channel_new(wire.board), {BOARD_IO, 1, 9, true}};
    return 0;
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    link_free(bench->link);
    channel_free(bench->board.channel);
    free(bench);
    return 0;
}

/* Sends a rising number and its complement every 10 ms, and checks each echo. */
static const LinkStatus *run(Bench *bench, Micros span)
{
    for (Micros end = bench->now + span; bench->now < end; bench->now += MILLISECONDS(10)) {
        const uint32_t payload[] = {bench->sent, ~bench->sent};
        bench->sent += link_send(bench->link, 0x10, (Bytes){(uint8_t *)payload, sizeof payload});
        if (!bench->board_hung) {
            fake_board_serve(&bench->board);
        }
        LinkFrame frame;
        while (link_receive(bench->link, bench->now, &frame)) {
            uint32_t echo[2];
            assert_int_equal(frame.payload.size, sizeof echo);
            memcpy(echo, frame.payload.data, sizeof echo);
            assert_int_equal(echo[0], ~echo[1]);
            bench->echoes++;
            bench->late_echoes += echo[0] < bench->newest_echo;
            bench->newest_echo = echo[0];
        }
    }
    return link_status(bench->link);
}

static void test_the_handshake_brings_it_up(void **state)
{
    Bench *bench = *state;
    const LinkStatus *status = run(bench, SECONDS(1));
    assert_int_equal(status->state, LINK_UP);
    assert_int_equal(status->identity.firmware, 9);
    assert_true(status->identity.simulated);
    assert_true(bench->sent > 80);
    assert_int_equal(bench->echoes, bench->sent);
}

static void test_the_wrong_board_is_named(void **state)
{
    Bench *bench = *state;
    bench->board.identity.kind = BOARD_CRYPTO;
    const LinkStatus *status = run(bench, SECONDS(1));
    assert_int_equal(status->state, LINK_SEARCHING);
    assert_string_equal(status->problem.text, "wire: this is the crypto board, not the IO board");
}

static void test_another_protocol_is_named_until_it_is_mended(void **state)
{
    Bench *bench = *state;
    bench->board.identity.protocol = 2;
    assert_int_equal(run(bench, SECONDS(1))->state, LINK_MISMATCHED);
    assert_contains(link_status(bench->link)->problem.text, "speaks protocol 2");
    bench->board.identity.protocol = 1;
    assert_int_equal(run(bench, SECONDS(1))->state, LINK_UP);
}

static void test_it_returns_after_an_unplug_and_after_silence(void **state)
{
    Bench *bench = *state;
    run(bench, SECONDS(1));
    faulty_set(bench->cable, (LinkFaults){.unplugged = true});
    assert_contains(run(bench, MILLISECONDS(10))->problem.text, "was unplugged");
    assert_int_equal(run(bench, SECONDS(5))->state, LINK_SEARCHING);
    faulty_set(bench->cable, (LinkFaults){0});
    assert_int_equal(run(bench, SECONDS(1))->connections, 2);

    bench->board_hung = true;
    assert_int_equal(run(bench, MILLISECONDS(900))->state, LINK_UP);
    assert_contains(run(bench, MILLISECONDS(200))->problem.text, "fell silent");
    bench->board_hung = false;
    assert_int_equal(run(bench, SECONDS(1))->connections, 3);
}

static void test_a_bad_line_loses_frames_but_never_alters_one(void **state)
{
    Bench *bench = *state;
    faulty_set(bench->cable, (LinkFaults){.noise = 0.01F, .drop = 0.1F, .repeat = 0.2F});
    assert_int_equal(run(bench, SECONDS(60))->connections, 1);
    assert_in_range(bench->echoes, bench->sent / 2, bench->sent * 9 / 10);
    assert_true(bench->late_echoes > 0);
    assert_true(link_counts(bench->link).frames_bad > 100);
}

int main(void)
{
#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        BENCH_TEST(test_the_handshake_brings_it_up),
        BENCH_TEST(test_the_wrong_board_is_named),
        BENCH_TEST(test_another_protocol_is_named_until_it_is_mended),
        BENCH_TEST(test_it_returns_after_an_unplug_and_after_silence),
        BENCH_TEST(test_a_bad_line_loses_frames_but_never_alters_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
