/* ccTalk's replies: as raw bytes, and as the answers, with good checksums, to all that the driver
 * asks of a device. */
#include <stdlib.h>
#include <string.h>

#include "io_board/drivers/cctalk/acceptor.h"
#include "tests/fuzz/target.h"

enum { RAW_BY_SUM, RAW_BY_CRC, ANSWERS, CHOICE_COUNT };
enum { ADDRESS = 40, TIMES_GIVEN = 3, MOST_EXCHANGES = 2000 };

/* An answer is its request's header, its size and its data. */
static void add_answer(Buffer *script, uint8_t header, const char *data, size_t size)
{
    buffer_add_u8(script, header);
    buffer_add_u8(script, (uint8_t)size);
    buffer_add(script, data, size);
}

#define ADD(header, text) add_answer(&script, header, text, sizeof(text) - 1)

static void prepare(Seeds *seeds)
{
    static const uint8_t BY_SUM[] = {40, 0, 1, 254, 217, 1, 3, 40, 0, 100, 0, 2, 110};
    static const uint8_t BY_CRC[] = {1, 0, 48, 0, 55};
    seeds_add(seeds, RAW_BY_SUM, (Bytes){BY_SUM, sizeof BY_SUM});
    seeds_add(seeds, RAW_BY_CRC, (Bytes){BY_CRC, sizeof BY_CRC});
    for (unsigned notes = 0; notes < 2; notes++) {
        Buffer script = {0};
        const char *category = notes ? "Bill Validator" : "Coin Acceptor";
        const uint8_t events = notes ? CCTALK_NOTE_EVENTS : CCTALK_COIN_EVENTS;
        add_answer(&script, CCTALK_CATEGORY, category, strlen(category));
        ADD(CCTALK_GET_MASTER, "\1");
        ADD(CCTALK_SERIAL, "\1\2\3");
        ADD(CCTALK_COIN_ID, "US1K0A");
        ADD(CCTALK_NOTE_ID, "US0005A");
        ADD(CCTALK_SCALING, "\144\0\2");
        ADD(CCTALK_GET_MASK, "\1\0");
        ADD(CCTALK_SELF_CHECK, "\0");
        ADD(events, "\0\0\0\0\0\0\0\0\0\0\0");
        ADD(events, "\1\1\1\0\0\0\0\0\0\0\0");
        ADD(events, "\3\0\16\1\0\1\1\0\0\0\0");
        seeds_add(seeds, ANSWERS, buffer_bytes(&script));
        buffer_free(&script);
    }
}

static bool take_raw(Bytes input, CctalkChecksum checksum)
{
    const CctalkRequest request =
        cctalk_request(ADDRESS, checksum, &(CctalkQuestion){.header = CCTALK_POLL});
    Bytes answer = {0};
    if (cctalk_hear(&request, input, &answer) != CCTALK_HEARD_ANSWER) {
        return false;
    }
    /* It is the data of the frame that ends the input, and one byte less or more is none. */
    require(answer.data + answer.size + 1 == input.data + input.size);
    require(answer.data[-3] == answer.size);
    require(cctalk_hear(&request, (Bytes){input.data, input.size - 1}, &answer) ==
            CCTALK_HEARD_PART);
    return true;
}

/* The script's answers to one header come in order, each a few times. False after the last. */
static bool find_answer(Bytes script, uint8_t header, unsigned turn, Bytes *answer)
{
    ByteReader reader = bytes_reader(script);
    unsigned seen = 0;
    while (reader.at < reader.size && !reader.failed) {
        const bool matches = bytes_get_u8(&reader) == header;
        const Bytes data = bytes_take(&reader, bytes_get_u8(&reader));
        if (matches && seen++ <= turn / TIMES_GIVEN) {
            *answer = data;
        }
    }
    return turn / TIMES_GIVEN < seen;
}

/* Gives how much has been taken. */
static uint32_t check_tally(const CctalkTally *tally)
{
    uint32_t taken = 0;
    for (size_t i = 0; i < CCTALK_CHANNELS; i++) {
        require(tally->taken[i] == 0 || tally->credited[i].seats == 1);
        require(tally->credited[i].value <= CCTALK_VALUE_LIMIT);
        require(tally->credited[i].value > 0 || tally->credited[i].kind == MONEY_COIN);
        taken += tally->taken[i];
    }
    return taken;
}

static bool take_answers(Bytes script)
{
    const CctalkPost post = {mailbox_new(sizeof(CctalkOrders)), mailbox_new(sizeof(CctalkState)),
                             queue_new(1, CCTALK_TEXT_SIZE)};
    const CctalkConfig config = {"fuzz", "/bus", 1, ADDRESS, "", CCTALK_USUAL_DECIMALS};
    CctalkAcceptor *acceptor = cctalk_acceptor_new(&config, post);
    CctalkState state = {0};
    unsigned turns[UINT8_MAX + 1] = {0};
    unsigned stale = 0;
    uint32_t taken = 0;
    for (Micros now = 0; stale < 120 && now < MOST_EXCHANGES * MILLISECONDS(50); stale++) {
        now += MILLISECONDS(50);
        mailbox_post(post.orders, &(CctalkOrders){1, false, "USD", true, state.tally.cursor});
        cctalk_acceptor_take_orders(acceptor, now);
        CctalkRequest request;
        Micros patience;
        if (!cctalk_acceptor_ask(acceptor, now, &request, &patience)) {
            continue;
        }
        const uint8_t header = request.bytes[3];
        Bytes answer = {script.data, 0};
        stale = find_answer(script, header, turns[header]++, &answer) ? 0 : stale;
        cctalk_acceptor_hear(acceptor, CCTALK_HEARD_ANSWER, answer, now);

        const uint32_t cursor = state.tally.cursor;
        mailbox_take(post.states, &state);
        const uint32_t rise = check_tally(&state.tally) - taken;
        require(rise <= CCTALK_EVENT_PLACES);
        require(rise == 0 || state.tally.cursor != cursor);
        taken += rise;
    }
    cctalk_acceptor_free(acceptor);
    mailbox_free(post.orders);
    mailbox_free(post.states);
    queue_free(post.unaccounted);
    return taken > 0;
}

static bool take(Bytes input)
{
    const unsigned choice = fuzz_choose(&input, CHOICE_COUNT);
    if (choice == ANSWERS) {
        return take_answers(input);
    }
    return take_raw(input, choice == RAW_BY_CRC ? CCTALK_CRC : CCTALK_SUM);
}

const FuzzTarget FUZZ_CCTALK = {"cctalk", prepare, take};
