/* ccTalk's frames and ids against the specification's examples, and the simulated devices against
 * what they exchanged with an independent host. */
#include "common/base/text.h"
#include "io_board/drivers/cctalk/coinage.h"
#include "tests/io_board/cctalk_sim.h"
#include "tests/support/test.h"

#define BYTES(...) ((Bytes){(const uint8_t[]){__VA_ARGS__}, sizeof((uint8_t[]){__VA_ARGS__})})

static void expect_same(Bytes bytes, Bytes expected)
{
    assert_int_equal(bytes.size, expected.size);
    assert_memory_equal(bytes.data, expected.data, bytes.size);
}

static void frames_are_the_specifications(void **state)
{
    (void)state;
    Bytes answer = {0};
    const CctalkRequest reset = cctalk_request(40, CCTALK_CRC, &(CctalkQuestion){.header = 1});
    expect_same((Bytes){reset.bytes, reset.size}, BYTES(40, 0, 70, 1, 63));
    assert_int_equal(cctalk_hear(&reset, BYTES(1, 0, 48, 0, 55), &answer), CCTALK_HEARD_ANSWER);
    assert_int_equal(cctalk_hear(&reset, BYTES(1, 0, 49, 0, 55), &answer), CCTALK_HEARD_NOISE);

    const CctalkRequest scaling =
        cctalk_request(40, CCTALK_SUM, &(CctalkQuestion){CCTALK_SCALING, 2, .data = {'E', 'U'}});
    expect_same((Bytes){scaling.bytes, scaling.size}, BYTES(40, 2, 1, 156, 69, 85, 159));
    const Bytes heard = BYTES(40, 2, 1, 156, 69, 85, 159, 1, 3, 40, 0, 100, 0, 2, 110);
    for (size_t size = 0; size < heard.size; size++) {
        assert_int_equal(cctalk_hear(&scaling, (Bytes){heard.data, size}, &answer),
                         size <= scaling.size ? CCTALK_HEARD_NOTHING : CCTALK_HEARD_PART);
    }
    assert_int_equal(cctalk_hear(&scaling, heard, &answer), CCTALK_HEARD_ANSWER);
    expect_same(answer, BYTES(100, 0, 2));
    assert_int_equal(cctalk_hear(&scaling, BYTES(1, 0, 40, 5, 210), &answer), CCTALK_HEARD_NAK);
    assert_int_equal(cctalk_hear(&scaling, BYTES(1, 0, 40, 6, 209), &answer), CCTALK_HEARD_BUSY);
    assert_int_equal(cctalk_hear(&scaling, BYTES(1, 0, 2, 0, 253), &answer), CCTALK_HEARD_NOISE);
}

static void ids_give_values_in_hundredths(void **state)
{
    (void)state;
    static const struct {
        const char *id;
        uint32_t value;
    } COINS[] = {{"GB010B", 10},     {"US100B", 100},   {"SE1K0A", 1000}, {"CZ2K5A", 2500},
                 {"IDM10A", 100000}, {"JP500A", 50000}, {"KW050A", 5},    {"KW005A", 0},
                 {"EU.50A", 0},      {"JPG10A", 0},     {"EU1K.A", 0},    {"EU000A", 0},
                 {"eu100A", 0},      {"EU100", 0}};
    for (size_t i = 0; i < COUNT_OF(COINS); i++) {
        const CctalkChannel coin =
            cctalk_coin_channel(test_bytes(COINS[i].id), CCTALK_USUAL_DECIMALS);
        assert_int_equal(coin.value, COINS[i].value);
        assert_int_equal(coin.content, coin.value ? CCTALK_MONEY : CCTALK_UNREADABLE);
    }
    assert_int_equal(cctalk_coin_channel(test_bytes("EU.50A"), 0).value, 50);
    assert_int_equal(cctalk_coin_channel(test_bytes("EU50mA"), 0).value, 5);
    assert_int_equal(cctalk_coin_channel(test_bytes("Token "), 2).content, CCTALK_TOKEN);
    assert_int_equal(cctalk_coin_channel(test_bytes("      "), 2).content, CCTALK_BLANK);
    assert_int_equal(cctalk_note_channel(test_bytes("EU0020A"), (CctalkScale){100, 2}).value, 2000);
    assert_int_equal(cctalk_note_channel(test_bytes("BN0.10A"), (CctalkScale){1000, 2}).value, 100);
    assert_int_equal(cctalk_note_channel(test_bytes("JP0010A"), (CctalkScale){100, 0}).value,
                     100000);
    assert_int_equal(cctalk_note_channel(test_bytes("BC0001A"), (CctalkScale){100, 2}).content,
                     CCTALK_BLANK);
}

/* The driver must make each request as that host did, and take each reply that it took. */
static void expect_exchange(SimCctalkBus *bus, Bytes request, Bytes reply, Micros now)
{
    uint8_t given[SIM_CCTALK_FRAME_LIMIT] = {0};
    size_t size = 0;
    for (size_t i = 0; i < request.size; i++) {
        size = sim_cctalk_hear(bus, request.data[i], now, given);
    }
    expect_same((Bytes){given, size}, reply);

    CctalkQuestion question = {request.data[3], .size = request.data[1]};
    memcpy(question.data, request.data + 4, question.size);
    const CctalkRequest own = cctalk_request(
        request.data[0], bus->devices[0].uses_crc ? CCTALK_CRC : CCTALK_SUM, &question);
    expect_same((Bytes){own.bytes, own.size}, request);
    Bytes answer;
    assert_int_equal(cctalk_hear(&own, reply, &answer),
                     given[3] == CCTALK_NAK ? CCTALK_HEARD_NAK : CCTALK_HEARD_ANSWER);
}

static void the_simulated_devices_answer_as_they_did_to_an_independent_host(void **state)
{
    (void)state;
    Buffer content = test_read(SOURCE_DIR "/tests/io_board/cctalk_exchanges.txt");
    Text text;
    Error error;
    assert_done(text_decode(&text, "exchanges", buffer_bytes(&content), &error), error);
    SimCctalkBus bus = {.count = 0};
    uint8_t request[SIM_CCTALK_FRAME_LIMIT] = {0};
    size_t request_size = 0;
    Micros now = 0;
    unsigned exchanges = 0;
    for (char *line = text_next_line(&text); line; line = text_next_line(&text)) {
        text_cut_comment(line, "#");
        const char *verb = text_next_word(&line);
        uint8_t numbers[SIM_CCTALK_FRAME_LIMIT] = {0};
        size_t count = 0;
        for (const char *word = text_next_word(&line); word; word = text_next_word(&line)) {
            numbers[count++] = (uint8_t)strtoul(word, NULL, 10);
        }
        if (!verb) {
            continue;
        }
        if (text_is(verb, "crc")) {
            bus = (SimCctalkBus){{sim_cctalk_coins(2), sim_cctalk_notes(40)}, .count = 2};
            bus.devices[0].uses_crc = bus.devices[1].uses_crc = numbers[0];
        } else if (text_is(verb, "insert")) {
            sim_cctalk_insert(&bus.devices[numbers[0] == 40], numbers[1], now);
        } else if (text_is(verb, "wait")) {
            now += MILLISECONDS(500);
            sim_cctalk_step(&bus, now);
        } else if (text_is(verb, ">")) {
            memcpy(request, numbers, sizeof request);
            request_size = count;
        } else {
            expect_exchange(&bus, (Bytes){request, request_size}, (Bytes){numbers, count}, now);
            exchanges++;
        }
    }
    assert_true(exchanges > 60);
    text_free(&text);
    buffer_free(&content);
}

#define TEST cmocka_unit_test

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(frames_are_the_specifications),
        TEST(ids_give_values_in_hundredths),
        TEST(the_simulated_devices_answer_as_they_did_to_an_independent_host),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
