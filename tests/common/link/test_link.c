#include "tests/support/test.h"

#include "common/link/faulty.h"
#include "common/link/wire.h"
#include "tests/common/link/fake_board.h"

typedef struct LinkFixture {
    Link *link;
    Transport *cable;
    FakeBoard board;
    bool board_hung;
    Micros now;
    uint32_t sent;
    uint32_t echoes;
    uint32_t late_echoes;
    uint32_t newest_echo;
} LinkFixture;

static int set_up(void **state)
{
    LinkFixture *fixture = *state = memory_new(1, sizeof *fixture);
    Wire wire = wire_new("wire", 100);
    fixture->cable = faulty_new(wire.host, 1);
    fixture->link = link_new(&(LinkOptions){fixture->cable, BOARD_IO, 1, SECONDS(1)});
    fixture->board = (FakeBoard){channel_new(wire.board), {BOARD_IO, 1, 9, true}};
    return 0;
}

static int tear_down(void **state)
{
    LinkFixture *fixture = *state;
    link_free(fixture->link);
    channel_free(fixture->board.channel);
    free(fixture);
    return 0;
}

/* Sends a rising number and its complement every 10 ms, and checks each echo. */
static const LinkStatus *run(LinkFixture *fixture, Micros span)
{
    for (Micros end = fixture->now + span; fixture->now < end; fixture->now += MILLISECONDS(10)) {
        const uint32_t payload[] = {fixture->sent, ~fixture->sent};
        fixture->sent +=
            link_send(fixture->link, 0x10, (Bytes){(uint8_t *)payload, sizeof payload});
        if (!fixture->board_hung) {
            fake_board_serve(&fixture->board);
        }
        LinkFrame frame;
        while (link_receive(fixture->link, fixture->now, &frame)) {
            uint32_t echo[2];
            assert_int_equal(frame.payload.size, sizeof echo);
            memcpy(echo, frame.payload.data, sizeof echo);
            assert_int_equal(echo[0], ~echo[1]);
            fixture->echoes++;
            fixture->late_echoes += echo[0] < fixture->newest_echo;
            fixture->newest_echo = echo[0];
        }
    }
    return link_status(fixture->link);
}

static void test_the_handshake_brings_it_up(void **state)
{
    LinkFixture *fixture = *state;
    const LinkStatus *status = run(fixture, SECONDS(1));
    assert_int_equal(status->state, LINK_UP);
    assert_int_equal(status->identity.firmware, 9);
    assert_true(status->identity.simulated);
    assert_true(fixture->sent > 80);
    assert_int_equal(fixture->echoes, fixture->sent);
}

static void test_the_wrong_board_is_named(void **state)
{
    LinkFixture *fixture = *state;
    fixture->board.identity.kind = BOARD_CRYPTO;
    const LinkStatus *status = run(fixture, SECONDS(1));
    assert_int_equal(status->state, LINK_SEARCHING);
    assert_string_equal(status->problem.text, "wire: this is the crypto board, not the IO board");
}

static void test_another_protocol_is_named_until_it_is_mended(void **state)
{
    LinkFixture *fixture = *state;
    fixture->board.identity.protocol = 2;
    assert_int_equal(run(fixture, SECONDS(1))->state, LINK_MISMATCHED);
    assert_contains(link_status(fixture->link)->problem.text, "speaks protocol 2");
    fixture->board.identity.protocol = 1;
    assert_int_equal(run(fixture, SECONDS(1))->state, LINK_UP);
}

static void test_it_returns_after_an_unplug_and_after_silence(void **state)
{
    LinkFixture *fixture = *state;
    run(fixture, SECONDS(1));
    faulty_set(fixture->cable, (LinkFaults){.unplugged = true});
    assert_contains(run(fixture, MILLISECONDS(10))->problem.text, "was unplugged");
    assert_int_equal(run(fixture, SECONDS(5))->state, LINK_SEARCHING);
    faulty_set(fixture->cable, (LinkFaults){0});
    assert_int_equal(run(fixture, SECONDS(1))->connections, 2);

    fixture->board_hung = true;
    assert_int_equal(run(fixture, MILLISECONDS(900))->state, LINK_UP);
    assert_contains(run(fixture, MILLISECONDS(200))->problem.text, "fell silent");
    fixture->board_hung = false;
    assert_int_equal(run(fixture, SECONDS(1))->connections, 3);
}

static void test_a_bad_line_loses_frames_but_never_alters_one(void **state)
{
    LinkFixture *fixture = *state;
    faulty_set(fixture->cable, (LinkFaults){.noise = 0.01F, .drop = 0.1F, .repeat = 0.2F});
    assert_int_equal(run(fixture, SECONDS(60))->connections, 1);
    assert_in_range(fixture->echoes, fixture->sent / 2, fixture->sent * 9 / 10);
    assert_true(fixture->late_echoes > 0);
    assert_true(link_counts(fixture->link).frames_bad > 100);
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
