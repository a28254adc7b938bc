#include "tests/support/test.h"

#include "common/base/random.h"
#include "common/link/crc32.h"
#include "common/link/frame.h"

enum { LONGEST = 800 };

typedef struct Receiver {
    FrameDecoder decoder;
    uint8_t room[FRAME_DECODED_SIZE(LONGEST)];
    unsigned results[FRAME_OTHER_VERSION + 1];
    LinkFrame last;
} Receiver;

static void start(Receiver *receiver)
{
    *receiver = (Receiver){0};
    frame_decoder_init(&receiver->decoder, receiver->room, sizeof receiver->room);
}

static void feed(Receiver *receiver, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        receiver->results[frame_decode(&receiver->decoder, bytes[i], &receiver->last)]++;
    }
}

static void test_golden_bytes(void **state)
{
    (void)state;
    assert_int_equal(crc32_add(0, test_bytes("123456789")), 0xCBF43926);
    const uint8_t payload[] = {0x01, 0x01, 0x01, 0x00};
    const uint8_t golden[] = {0x00, 0x07, 0x01, 0x02, 0x07, 0x01, 0x01,
                              0x01, 0x05, 0xC2, 0x95, 0x96, 0x64, 0x00};
    uint8_t wire[FRAME_WIRE_SIZE(sizeof payload)];
    assert_int_equal(frame_encode(&(LinkFrame){2, 7, {payload, sizeof payload}}, wire),
                     sizeof golden);
    assert_memory_equal(wire, golden, sizeof golden);
}

static void test_every_size_comes_back(void **state)
{
    (void)state;
    Random random = random_seeded(1, 0);
    Receiver receiver;
    start(&receiver);
    for (unsigned round = 0; round < 3 * (LONGEST + 1); round++) {
        size_t size = round / 3;
        uint8_t payload[LONGEST];
        for (size_t i = 0; i < size; i++) {
            const uint8_t fillings[] = {0x00, 0xFF, (uint8_t)random_u32(&random)};
            payload[i] = fillings[round % 3];
        }
        uint8_t wire[FRAME_WIRE_SIZE(LONGEST)];
        size_t sent = frame_encode(&(LinkFrame){0x20, (uint8_t)round, {payload, size}}, wire);
        assert_true(sent <= FRAME_WIRE_SIZE(size));
        assert_null(memchr(wire + 1, 0, sent - 2));
        feed(&receiver, wire, sent);
        assert_int_equal(receiver.results[FRAME_READY], round + 1);
        assert_int_equal(receiver.last.sequence, (uint8_t)round);
        assert_int_equal(receiver.last.payload.size, size);
        assert_memory_equal(receiver.last.payload.data, payload, size);
    }
    assert_int_equal(receiver.results[FRAME_DAMAGED], 0);
}

static void test_any_damage_is_refused_and_the_next_frame_arrives(void **state)
{
    (void)state;
    uint8_t first[64];
    uint8_t second[64];
    size_t size = frame_encode(&(LinkFrame){0x20, 1, test_bytes("first frame")}, first);
    size_t second_size = frame_encode(&(LinkFrame){0x21, 2, test_bytes("second")}, second);
    for (size_t at = 1; at < size - 1; at++) {
        for (unsigned flip = 1; flip < 256; flip++) {
            Receiver receiver;
            start(&receiver);
            first[at] ^= (uint8_t)flip;
            feed(&receiver, first, size);
            first[at] ^= (uint8_t)flip;
            feed(&receiver, second, second_size);
            assert_true(receiver.results[FRAME_DAMAGED] > 0);
            assert_int_equal(receiver.results[FRAME_READY], 1);
            assert_int_equal(receiver.last.type, 0x21);
        }
    }
}

static void test_endless_noise_then_a_frame_then_its_repeat(void **state)
{
    (void)state;
    Receiver receiver;
    start(&receiver);
    for (unsigned i = 0; i < 5000; i++) {
        feed(&receiver, (const uint8_t[]){0x55}, 1);
    }
    uint8_t wire[64];
    size_t size = frame_encode(&(LinkFrame){0x20, 1, test_bytes("coin")}, wire);
    feed(&receiver, wire, size);
    feed(&receiver, wire, size);
    assert_int_equal(receiver.results[FRAME_DAMAGED], 1);
    assert_int_equal(receiver.results[FRAME_READY], 1);
    assert_int_equal(receiver.results[FRAME_REPEATED], 1);
}

static void test_another_version_is_told_from_damage(void **state)
{
    (void)state;
    const uint8_t version_2[] = {0x00, 0x08, 0x02, 0x02, 0x01, 0x68, 0x5F, 0xF4, 0xB9, 0x00};
    Receiver receiver;
    start(&receiver);
    feed(&receiver, version_2, sizeof version_2);
    assert_int_equal(receiver.results[FRAME_OTHER_VERSION], 1);
}

/* A frame of any size, which may be too long for a receiver, damaged, or cut by a zero. */
static size_t any_wire(Random *random, uint8_t *wire)
{
    uint8_t payload[LONGEST + 100];
    size_t size = random_below(random, sizeof payload);
    for (size_t i = 0; i < size; i++) {
        payload[i] = (uint8_t)random_u32(random);
    }
    size = frame_encode(&(LinkFrame){0x20, 1, {payload, size}}, wire);
    if (random_chance(random, 0.3F)) {
        uint8_t stray = (uint8_t)random_below(random, 2);
        wire[random_below(random, (uint32_t)size)] = stray;
    }
    return size;
}

static void test_pieces_decode_as_single_bytes_do(void **state)
{
    (void)state;
    Random random = random_seeded(2, 0);
    Receiver single;
    Receiver bulk;
    start(&single);
    start(&bulk);
    for (unsigned round = 0; round < 500; round++) {
        uint8_t wire[FRAME_WIRE_SIZE(LONGEST + 100)];
        size_t size = any_wire(&random, wire);
        for (size_t at = 0; at < size;) {
            Bytes piece = {wire + at, 1 + random_below(&random, (uint32_t)(size - at))};
            FrameResult result = frame_decode_some(&bulk.decoder, &piece, &bulk.last);
            assert_true(result != FRAME_PENDING || piece.size == 0);
            bulk.results[result]++;
            feed(&single, wire + at, (size_t)(piece.data - wire) - at);
            at = (size_t)(piece.data - wire);
            assert_int_equal(bulk.results[FRAME_READY], single.results[FRAME_READY]);
            assert_int_equal(bulk.results[FRAME_DAMAGED], single.results[FRAME_DAMAGED]);
            assert_int_equal(bulk.last.payload.size, single.last.payload.size);
            assert_memory_equal(bulk.room, single.room, sizeof bulk.room);
        }
    }
    assert_true(bulk.results[FRAME_READY] > 100 && bulk.results[FRAME_DAMAGED] > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_golden_bytes),
        cmocka_unit_test(test_every_size_comes_back),
        cmocka_unit_test(test_any_damage_is_refused_and_the_next_frame_arrives),
        cmocka_unit_test(test_endless_noise_then_a_frame_then_its_repeat),
        cmocka_unit_test(test_another_version_is_told_from_damage),
        cmocka_unit_test(test_pieces_decode_as_single_bytes_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
