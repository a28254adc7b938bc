/* Bytes that our driver has exchanged with boards that others wrote, which are in jvs_peers/. */
#include "common/base/text.h"
#include "io_board/sim/jvs_chain.h"
#include "tests/support/test.h"

typedef struct WireBytes {
    size_t size;
    uint8_t data[JVS_WIRE_LIMIT];
} WireBytes;

static WireBytes from_hex(const char *text)
{
    WireBytes wire = {0};
    for (char *end = NULL; *text && wire.size < JVS_WIRE_LIMIT; text = end) {
        wire.data[wire.size++] = (uint8_t)strtoul(text, &end, 16);
    }
    return wire;
}

static void expect_same(WireBytes ours, WireBytes theirs)
{
    assert_int_equal(ours.size, theirs.size);
    assert_memory_equal(ours.data, theirs.data, ours.size);
}

/* The data lasts until the next call. */
static JvsFrame decode(WireBytes wire)
{
    static JvsDecoder decoder;
    JvsFrame frame = {0};
    for (size_t i = 0; i < wire.size; i++) {
        assert_int_equal(jvs_frame_decode(&decoder, wire.data[i], &frame),
                         i + 1 < wire.size ? JVS_FRAME_PENDING : JVS_FRAME_READY);
    }
    return frame;
}

static void requests_and_replies_are_as_they_were_exchanged(void **state)
{
    (void)state;
    static const struct {
        JvsRequest request;
        const char *sent, *heard;
        JvsReply reply;
    } EXCHANGES[] = {
        {{JVS_ASK_ADDRESS, .address = 2}, "E0 FF 03 F1 02 F5", .heard = "E0 00 03 01 01 05"},
        {{JVS_ASK_FUNCTIONS, 1, .tag = 1},
         "E0 01 03 11 14 29",
         "E0 00 16 01 01 13 01 01 02 0E 00 02 02 00 00 03 08 0A 00 12 06 00 00 00 6E",
         {.functions = {2, 2, 2, 6}}},
        {{JVS_ASK_FUNCTIONS, 1, .tag = 1},
         "E0 01 03 11 14 29",
         "E0 00 12 01 01 13 01 01 02 0C 00 02 02 00 00 12 08 00 00 00 55",
         {.functions = {2, 2, 2, 8}}},
        {{JVS_ASK_SWITCHES, 2, .functions = {2, 2, 2, 6}},
         "E0 02 04 20 02 02 2A",
         "E0 00 08 01 01 00 00 00 A0 D0 CF 7A",
         {.players = {0, 0xA0D0}}},
        {{JVS_ASK_ALL, 2, .functions = {2, 2, 2, 6}, .outputs = 1U << 30},
         "E0 02 09 20 02 02 21 02 32 01 40 C5",
         "E0 00 0E 01 01 00 00 00 00 00 01 00 00 00 83 01 95",
         {.slots = {0, 131}}},
        {{JVS_ASK_CHANGE, 1, .change = 128},
         "E0 01 05 35 01 00 80 BC",
         .heard = "E0 00 03 01 01 05"},
        {{JVS_ASK_CHANGE, 2, .tag = 2, .slot = 1, .change = -131},
         "E0 02 07 11 11 30 02 00 83 D0 DF",
         .heard = "E0 00 07 01 01 13 01 13 01 31"},
    };
    WireBytes sent;
    for (size_t i = 0; i < COUNT_OF(EXCHANGES); i++) {
        JvsRequest request = EXCHANGES[i].request;
        sent.size = jvs_request_encode(&request, sent.data);
        expect_same(sent, from_hex(EXCHANGES[i].sent));
        const Bytes heard = decode(from_hex(EXCHANGES[i].heard)).data;
        const JvsReply *expected = &EXCHANGES[i].reply;
        JvsReply reply;
        assert_true(jvs_reply_read(&request, heard, &reply));
        assert_memory_equal(&reply.functions, &expected->functions, sizeof reply.functions);
        assert_memory_equal(reply.players, expected->players, sizeof reply.players);
        assert_memory_equal(reply.slots, expected->slots, sizeof reply.slots);

        /* It is no answer if it is cut short, or late. */
        assert_false(jvs_reply_read(&request, (Bytes){heard.data, heard.size - 1}, &reply));
        request.tag = (uint8_t)((request.tag + 1) % JVS_TAG_COUNT);
        assert_false(jvs_reply_read(&request, heard, &reply));
    }
    sent.size = jvs_request_encode(&(JvsRequest){.ask = JVS_ASK_RESET}, sent.data);
    expect_same(sent, from_hex("E0 FF 03 F0 D9 CB"));
}

static void act(SimJvsChain *chain, const char *action, char *words)
{
    const unsigned seat = (unsigned)strtoul(words, &words, 10) - 1;
    assert_in_range(seat, 0, 3);
    SimJvsBoard *board = &chain->boards[seat / 2];
    if (text_is(action, "coins")) {
        sim_jvs_board_drop_coins(board, seat % 2, (int)strtol(words, NULL, 10));
    } else {
        const WireBytes bits = from_hex(words);
        board->players[seat % 2] = (uint16_t)(bits.data[0] << 8 | bits.data[1]);
    }
}

static WireBytes ask(SimJvsChain *chain, WireBytes request)
{
    Transport *port = &chain->port;
    port->write(port, (Bytes){request.data, request.size});
    port->wait(port, false, MILLISECONDS(10));
    WireBytes reply;
    reply.size = (size_t)port->read(port, reply.data, sizeof reply.data);
    return reply;
}

/* The other tests play the driver against the simulated chain, so that must be true to life. */
static void play(const char *name, const JvsQuirks *quirks)
{
    static SimJvsChain chain;
    sim_jvs_chain_init(&chain, 2, quirks, 1);
    chain.baud = JVS_BAUD;
    Buffer file = test_read(file_path(SOURCE_DIR "/tests/io_board/jvs_peers/%s", name).text);
    Text text;
    Error error;
    assert_done(text_decode(&text, name, buffer_bytes(&file), &error), error);
    WireBytes ours = {0};
    bool compares = true;
    unsigned compared = 0;
    for (char *line; (line = text_next_line(&text));) {
        const char *word = text_next_word(&line);
        if (!word || word[0] == '#') {
            continue;
        }
        if (word[0] == '>') {
            assert_int_equal(ours.size, 0); /* where the peer kept silent */
            const Bytes asked = decode(from_hex(line)).data;
            /* The peers had other functions, which a table has no use for. */
            compares = asked.size == 0 || asked.data[asked.size - 1] != JVS_GET_FUNCTIONS;
            ours = ask(&chain, from_hex(line));
        } else if (word[0] == '<') {
            assert_int_not_equal(ours.size, 0);
            expect_same(ours, compares ? from_hex(line) : ours);
            compared += compares;
            ours.size = 0;
        } else {
            act(&chain, word, line);
        }
    }
    assert_true(compared > 40);
    text_free(&text);
    buffer_free(&file);
}

static void the_simulated_chain_answers_as_the_peers_did(void **state)
{
    (void)state;
    play("modernjvs.txt", &JVS_LIKE_MODERNJVS);
    play("jvsio.txt", &JVS_LIKE_IONA);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(requests_and_replies_are_as_they_were_exchanged),
        cmocka_unit_test(the_simulated_chain_answers_as_the_peers_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
