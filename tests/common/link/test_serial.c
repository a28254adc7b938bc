#include "tests/support/pty.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/link/port_search.h"
#include "common/link/prompt_close.h"
#include "common/link/serial.h"
#include "tests/common/link/fake_board.h"

typedef struct TwoLinks {
    Link *links[2];
    FakeBoard boards[2];
} TwoLinks;

static void run_until(TwoLinks *pair, LinkState state)
{
    Micros deadline = clock_now() + SECONDS(30);
    while (link_status(pair->links[0])->state != state ||
           link_status(pair->links[1])->state != state) {
        assert_true(clock_now() < deadline);
        for (size_t i = 0; i < 2; i++) {
            fake_board_serve(&pair->boards[i]);
            LinkFrame frame;
            while (link_receive(pair->links[i], clock_now(), &frame)) {
            }
            link_wait(pair->links[i], MILLISECONDS(1));
        }
    }
}

static void test_a_search_finds_both_boards_whatever_their_names(void **state)
{
    (void)state;
    const char *const ends[] = {"io", "crypto"};
    const char *const ports[] = {"ports/ttyACM0", "ports/ttyUSB0"};
    TwoLinks pair;
    for (size_t i = 0; i < 2; i++) {
        BoardKind kind = i == 0 ? BOARD_IO : BOARD_CRYPTO;
        Transport *search =
            port_find_new(kind, "auto", test_scratch("ports/tty{ACM,USB}*").text, NULL);
        pair.links[i] = link_new(&(LinkOptions){search, kind, 1, SECONDS(60)});
        pair.boards[i] = (FakeBoard){channel_new(serial_port_new(test_scratch(ends[i]).text)),
                                     {(uint8_t)kind, 1, 1, false}};
    }
    for (size_t swapped = 0; swapped < 2; swapped++) {
        PtyCable *io = pty_plug(ports[swapped], ends[0]);
        PtyCable *crypto = pty_plug(ports[1 - swapped], ends[1]);
        run_until(&pair, LINK_UP);
        assert_contains(link_port(pair.links[0]), ports[swapped]);
        assert_contains(link_port(pair.links[1]), ports[1 - swapped]);
        pty_unplug(io);
        pty_unplug(crypto);
        run_until(&pair, LINK_SEARCHING);
    }
    for (size_t i = 0; i < 2; i++) {
        link_free(pair.links[i]);
        channel_free(pair.boards[i].channel);
    }
}

static void test_every_byte_value_crosses_a_full_port(void **state)
{
    (void)state;
    PtyCable *cable = pty_plug("a", "b");
    Channel *from = channel_new(serial_port_new(test_scratch("a").text));
    Channel *to = channel_new(serial_port_new(test_scratch("b").text));
    Error error;
    assert_done(channel_open(from, &error) && channel_open(to, &error), error);
    uint8_t payload[4096];
    for (size_t i = 0; i < sizeof payload; i++) {
        payload[i] = (uint8_t)i;
    }
    unsigned in_flight = 0;
    while (channel_send(from, 0x10, (Bytes){payload, sizeof payload})) {
        in_flight++;
    }
    assert_true(channel_is_open(from));
    for (Micros deadline = clock_now() + SECONDS(30); in_flight > 0;) {
        assert_true(clock_now() < deadline);
        LinkFrame frame;
        assert_false(channel_receive(from, &frame));
        channel_wait(to, MILLISECONDS(1));
        for (; channel_receive(to, &frame); in_flight--) {
            assert_memory_equal(frame.payload.data, payload, sizeof payload);
        }
    }
    channel_free(from);
    channel_free(to);
    pty_unplug(cable);
}

static void expect_refusal(Transport *transport, const char *words)
{
    Error error;
    assert_false(transport->open(transport, &error));
    assert_contains(error.text, words);
    transport->destroy(transport);
}

static void test_a_port_that_cannot_be_used_says_why(void **state)
{
    (void)state;
    expect_refusal(serial_port_new(test_scratch("absent").text), "absent: cannot open: No such");
    expect_refusal(serial_port_new(test_save("plain", "").text), "plain: not a serial port");
    expect_refusal(port_find_new(BOARD_IO, "auto", test_scratch("none*").text, NULL),
                   "none*: no port matches");

    PtyCable *cable = pty_plug("busy", "far");
    Channel *holder = channel_new(serial_port_new(test_scratch("busy").text));
    Error error;
    assert_done(channel_open(holder, &error), error);
    expect_refusal(serial_port_new(test_scratch("busy").text), "busy: the port is already in use");
    channel_free(holder);
    pty_unplug(cable);
}

/* A pseudo-terminal never waits to close. A socket that lingers does, and in the same way. */
static void test_a_close_does_not_wait_for_a_far_end_that_is_not_reading(void **state)
{
    (void)state;
    struct sockaddr_in address = {AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int far = socket(AF_INET, SOCK_STREAM, 0);
    const int near = socket(AF_INET, SOCK_STREAM, 0);
    const struct linger for_ever = {1, 100000};
    assert_true(bind(far, (struct sockaddr *)&address, size) == 0 && listen(far, 1) == 0 &&
                getsockname(far, (struct sockaddr *)&address, &size) == 0 &&
                connect(near, (struct sockaddr *)&address, size) == 0 &&
                setsockopt(near, SOL_SOCKET, SO_LINGER, &for_ever, sizeof for_ever) == 0);
    static const char bytes[1 << 16];
    while (send(near, bytes, sizeof bytes, MSG_DONTWAIT) > 0) {
    }
    close_promptly(near);
    assert_int_equal(close(near), -1);
    close(far);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_search_finds_both_boards_whatever_their_names),
        cmocka_unit_test(test_every_byte_value_crosses_a_full_port),
        cmocka_unit_test(test_a_close_does_not_wait_for_a_far_end_that_is_not_reading),
        cmocka_unit_test(test_a_port_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
