#include "io_board/sim/jvs_chain.h"

#include <string.h>

enum { BYTE_MICROS = 87, BAD_SUM = 3, LONGEST_DELAY_MS = 250, FORGERY_PAUSE = 2 * JVS_BOARD_LIMIT };

static const Micros TURNAROUND = 200;

static SimJvsBurst *first_of(SimJvsQueue *queue, Micros now)
{
    SimJvsBurst *burst = &queue->bursts[queue->first];
    return queue->count > 0 && burst->due <= now ? burst : NULL;
}

static void drop_first(SimJvsQueue *queue)
{
    queue->first = (queue->first + 1) % SIM_JVS_BURST_LIMIT;
    queue->count--;
}

/* It is lost if there is no room. */
static void send(SimJvsQueue *queue, Bytes bytes, Micros start)
{
    if (queue->count < SIM_JVS_BURST_LIMIT && bytes.size <= JVS_WIRE_LIMIT) {
        SimJvsBurst *burst = &queue->bursts[(queue->first + queue->count++) % SIM_JVS_BURST_LIMIT];
        burst->due = start + (Micros)bytes.size * BYTE_MICROS;
        burst->size = bytes.size;
        memcpy(burst->bytes, bytes.data, bytes.size);
    }
}

static bool happens(SimJvsChain *chain, float share)
{
    return share > 0 && random_chance(&chain->random, share);
}

/* False if the frame is lost altogether. */
static bool disturb(SimJvsChain *chain, uint8_t *wire, size_t size)
{
    if (happens(chain, chain->noise.damaged)) {
        const uint32_t bit = random_below(&chain->random, (uint32_t)size * 8);
        wire[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    return !happens(chain, chain->noise.lost);
}

/* A changed byte of the data, with the sum changed to match. Real noise that passes the sum is
 * rare, so here it never hits one board's replies twice running. */
static void forge(SimJvsChain *chain, ByteWriter *reply)
{
    if (chain->forgery_pause > 0) {
        chain->forgery_pause--;
    } else if (happens(chain, chain->noise.forged)) {
        const uint32_t bit = random_below(&chain->random, (uint32_t)reply->at * 8);
        reply->data[bit / 8] ^= (uint8_t)(1U << bit % 8);
        chain->forgeries++;
        chain->forgery_pause = FORGERY_PAUSE;
    }
}

static void send_reply(SimJvsChain *chain, ByteWriter *reply, Micros at)
{
    if (reply->at == 0) {
        return;
    }
    forge(chain, reply);
    uint8_t wire[JVS_WIRE_LIMIT];
    const size_t size = jvs_frame_encode((JvsFrame){JVS_MASTER, bytes_written(reply)}, wire);
    if (!disturb(chain, wire, size)) {
        return;
    }
    at += TURNAROUND;
    if (happens(chain, chain->noise.late)) {
        at += MILLISECONDS(random_below(&chain->random, LONGEST_DELAY_MS));
    }
    send(&chain->replies, (Bytes){wire, size}, at);
    if (happens(chain, chain->noise.repeated)) {
        send(&chain->replies, (Bytes){wire, size},
             at + MILLISECONDS(1 + random_below(&chain->random, 5)));
    }
}

/* The sense line lets the farthest board that has no address take one, or else the nearest. */
static bool take_address(SimJvsChain *chain, uint8_t address)
{
    unsigned index = chain->cut_off;
    while (index + 1 < chain->board_count && chain->boards[index].address != 0) {
        index++;
    }
    SimJvsBoard *board = &chain->boards[index];
    if (board->quirks.needs_reset && !board->was_reset) {
        return false;
    }
    if (board->address == 0 || board->quirks.moves) {
        board->address = address;
    }
    return true;
}

static void take_broadcast(SimJvsChain *chain, Bytes data, ByteWriter *reply)
{
    if (data.size != 2) {
        return;
    }
    if (data.data[0] == JVS_SET_ADDRESS && take_address(chain, data.data[1])) {
        bytes_put(reply, (const uint8_t[]){JVS_GOOD, JVS_GOOD}, 2);
    }
    for (unsigned i = chain->cut_off; i < chain->board_count; i++) {
        if (data.data[0] == JVS_RESET && data.data[1] == JVS_RESET_KEY) {
            sim_jvs_board_reset(&chain->boards[i]);
        }
    }
}

static void take_frame(SimJvsChain *chain, JvsFrame frame, bool is_whole, Micros at)
{
    uint8_t data[JVS_DATA_LIMIT];
    ByteWriter reply = bytes_writer(data, sizeof data);
    if (frame.to == JVS_EVERYONE && is_whole) {
        take_broadcast(chain, frame.data, &reply);
    }
    unsigned speakers = 0;
    for (unsigned i = chain->cut_off; i < chain->board_count; i++) {
        SimJvsBoard *board = &chain->boards[i];
        if (board->address == 0 || board->address != frame.to) {
            continue;
        }
        speakers++;
        if (is_whole) {
            sim_jvs_board_answer(board, frame.data, &reply);
        } else if (!board->quirks.keeps_silent) {
            bytes_put_u8(&reply, BAD_SUM);
        }
    }
    /* Two boards with one address drown each other. */
    if (speakers <= 1) {
        send_reply(chain, &reply, at);
    }
}

static void deliver(SimJvsChain *chain, SimJvsBurst *burst)
{
    if (chain->cut_off >= chain->board_count || chain->baud != JVS_BAUD ||
        !disturb(chain, burst->bytes, burst->size)) {
        return;
    }
    for (size_t i = 0; i < burst->size; i++) {
        JvsFrame frame = {JVS_MASTER, {NULL, 0}};
        const JvsDecoded decoded = jvs_frame_decode(&chain->decoder, burst->bytes[i], &frame);
        if (decoded != JVS_FRAME_PENDING) {
            take_frame(chain, frame, decoded == JVS_FRAME_READY, burst->due);
        }
    }
}

void sim_jvs_chain_run_until(SimJvsChain *chain, Micros now)
{
    chain->now = now;
    for (SimJvsBurst *burst; (burst = first_of(&chain->requests, now));) {
        deliver(chain, burst);
        drop_first(&chain->requests);
    }
}

Micros sim_jvs_chain_next_due(const SimJvsChain *chain, Micros otherwise)
{
    const SimJvsQueue *const queues[] = {&chain->requests, &chain->replies};
    for (size_t i = 0; i < 2; i++) {
        const Micros due = queues[i]->bursts[queues[i]->first].due;
        otherwise = queues[i]->count > 0 && due < otherwise ? due : otherwise;
    }
    return otherwise;
}

static bool port_open(Transport *self, Error *error)
{
    SimJvsChain *chain = (SimJvsChain *)self;
    chain->replies.count = 0;
    chain->baud = LINK_BAUD;
    return !chain->unplugged || error_set(error, "%s: the cable is unplugged", self->name(self));
}

static void port_leave(Transport *self)
{
    (void)self;
}

static ptrdiff_t port_read(Transport *self, uint8_t *out, size_t capacity)
{
    SimJvsChain *chain = (SimJvsChain *)self;
    if (chain->unplugged) {
        return TRANSPORT_GONE;
    }
    size_t size = 0;
    for (const SimJvsBurst *burst;
         (burst = first_of(&chain->replies, chain->now)) && size + burst->size <= capacity;) {
        memcpy(out + size, burst->bytes, burst->size);
        size += burst->size;
        drop_first(&chain->replies);
    }
    return (ptrdiff_t)size;
}

static ptrdiff_t port_write(Transport *self, Bytes bytes)
{
    SimJvsChain *chain = (SimJvsChain *)self;
    if (chain->unplugged) {
        return TRANSPORT_GONE;
    }
    send(&chain->requests, bytes, chain->now);
    if (chain->echoes) {
        send(&chain->replies, bytes, chain->now);
    }
    return (ptrdiff_t)bytes.size;
}

static void port_wait(Transport *self, bool writing, Micros timeout)
{
    (void)writing;
    SimJvsChain *chain = (SimJvsChain *)self;
    sim_jvs_chain_run_until(chain, chain->now + timeout);
}

static const char *port_name(const Transport *self)
{
    (void)self;
    return "the simulated cable";
}

static bool port_set_baud(Transport *self, uint32_t baud)
{
    ((SimJvsChain *)self)->baud = baud;
    return true;
}

void sim_jvs_chain_init(SimJvsChain *chain, unsigned board_count, const JvsQuirks *quirks,
                        uint64_t seed)
{
    *chain = (SimJvsChain){{port_open, port_leave, port_read, port_write, port_wait, port_name,
                            port_leave, port_set_baud},
                           .board_count = board_count,
                           .random = random_seeded(seed, 0)};
    for (unsigned i = 0; i < board_count; i++) {
        chain->boards[i].quirks = *quirks;
    }
}
