/* Bytes from a JVS line: through the framing and the reader of replies, and then as what the boards
 * say to the real master. */
#include <string.h>

#include "io_board/drivers/jvs/master.h"
#include "io_board/sim/jvs_chain.h"
#include "tests/fuzz/target.h"

enum { BOARD_CHOICES = 3, SEED_STEPS = 500, STEP_LIMIT = 20000 };

/* It answers each request with the input's next frame. With a chain, it records in place of that.
 */
typedef struct Playback {
    Transport port;
    Bytes rest;
    Bytes due;
    SimJvsChain *chain;
    Buffer record;
} Playback;

static bool open_port(Transport *self, Error *error)
{
    (void)self;
    (void)error;
    return true;
}

static void leave(Transport *self)
{
    (void)self;
}

static ptrdiff_t read_port(Transport *self, uint8_t *out, size_t capacity)
{
    Playback *playback = (Playback *)self;
    if (playback->chain) {
        const ptrdiff_t size = playback->chain->port.read(&playback->chain->port, out, capacity);
        buffer_add(&playback->record, out, (size_t)size);
        return size;
    }
    const size_t size = playback->due.size < capacity ? playback->due.size : capacity;
    if (size > 0) {
        memcpy(out, playback->due.data, size);
        playback->due = (Bytes){playback->due.data + size, playback->due.size - size};
    }
    return (ptrdiff_t)size;
}

static ptrdiff_t write_port(Transport *self, Bytes bytes)
{
    Playback *playback = (Playback *)self;
    if (playback->chain) {
        return playback->chain->port.write(&playback->chain->port, bytes);
    }
    Bytes *rest = &playback->rest;
    if (rest->size > 0) {
        const uint8_t *next = memchr(rest->data + 1, 0xE0, rest->size - 1);
        playback->due = (Bytes){rest->data, next ? (size_t)(next - rest->data) : rest->size};
        *rest = (Bytes){rest->data + playback->due.size, rest->size - playback->due.size};
    }
    return (ptrdiff_t)bytes.size;
}

static const char *name_port(const Transport *self)
{
    (void)self;
    return "port";
}

static bool set_baud(Transport *self, uint32_t baud)
{
    (void)self;
    return baud == JVS_BAUD;
}

static JvsMaster *new_master(Playback *playback, unsigned boards)
{
    playback->port =
        (Transport){open_port, leave, read_port, write_port, NULL, name_port, leave, set_baud};
    const JvsConfig config = {ALL_SEATS, boards, SEAT_LIMIT, .mark_coins = true};
    return jvs_master_new(&config, &playback->port);
}

/* With books that commit at once. */
static const JvsState *step(JvsMaster *master, Micros now)
{
    const JvsState *state = jvs_master_state(master);
    JvsOrders orders = {.accept = ALL_SEATS, .has_books = true};
    memcpy(orders.booked, state->coins, sizeof orders.booked);
    jvs_master_order(master, &orders, now);
    jvs_master_step(master, now);
    return state;
}

static void prepare(Seeds *seeds)
{
    static SimJvsChain chain;
    for (unsigned choice = 0; choice < BOARD_CHOICES; choice++) {
        sim_jvs_chain_init(&chain, choice + 1, &JVS_LIKE_IONA, 1);
        chain.baud = JVS_BAUD;
        for (uint8_t i = 0; i < chain.board_count; i++) {
            chain.boards[i].address = (uint8_t)(i + 1);
            chain.boards[i].players[0] = 0xE0D0;
            chain.boards[i].counts[1] = 2;
        }
        Playback playback = {.chain = &chain};
        JvsMaster *master = new_master(&playback, chain.board_count);
        /* Until just after the boards are found, so that most changes to a seed matter. */
        const JvsState *state = jvs_master_state(master);
        for (int i = 0; i < SEED_STEPS && state->coins[2 * choice + 1] == 0; i++) {
            sim_jvs_chain_run_until(&chain, MILLISECONDS(i));
            step(master, chain.now);
        }
        seeds_add(seeds, (int)choice, buffer_bytes(&playback.record));
        jvs_master_free(master);
        buffer_free(&playback.record);
    }
}

/* Each frame is read as the reply to every kind of request, and must be written back as it came. */
static void read_frames(Bytes input)
{
    JvsDecoder decoder = {0};
    for (size_t at = 0; at < input.size; at++) {
        JvsFrame frame;
        if (jvs_frame_decode(&decoder, input.data[at], &frame) != JVS_FRAME_READY) {
            continue;
        }
        uint8_t wire[JVS_WIRE_LIMIT];
        const size_t size = jvs_frame_encode(frame, wire);
        require(size <= at + 1 && memcmp(wire, input.data + at + 1 - size, size) == 0);
        for (JvsAsk ask = JVS_ASK_RESET; ask <= JVS_ASK_CHANGE; ask++) {
            const JvsRequest request = {ask, .tag = (uint8_t)(at % JVS_TAG_COUNT),
                                        .functions = {SEAT_LIMIT, 4, SEAT_LIMIT, 1}};
            JvsReply reply;
            jvs_reply_read(&request, frame.data, &reply);
            require(reply.functions.players <= SEAT_LIMIT && reply.functions.slots <= SEAT_LIMIT &&
                    reply.functions.outputs <= JVS_OUTPUT_LIMIT);
        }
    }
}

static bool take(Bytes input)
{
    const unsigned boards = 1 + fuzz_choose(&input, BOARD_CHOICES);
    read_frames(input);
    Playback playback = {.rest = input};
    JvsMaster *master = new_master(&playback, boards);
    const JvsState *state = jvs_master_state(master);
    for (int i = 0; i < STEP_LIMIT && playback.rest.size + playback.due.size > 0; i++) {
        step(master, MILLISECONDS(2 * i));
        require(state->state == DEVICE_PRESENT || strstr(state->problem.text, "port: "));
    }
    const bool accepted = state->state == DEVICE_PRESENT && state->traffic.frames_bad == 0;
    jvs_master_free(master);
    return accepted;
}

const FuzzTarget FUZZ_JVS = {"jvs", prepare, take};
