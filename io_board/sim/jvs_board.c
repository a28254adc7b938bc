#include "io_board/sim/jvs_board.h"

#include <string.h>

enum { UNKNOWN_COMMAND = 2, BAD_PARAMETER = 2, VERSION = 0x13, FULL_COUNT = 16383 };

const JvsQuirks JVS_LIKE_MODERNJVS = {{2, 2, 2, 6}, 0x1FFF, .keeps_silent = true, .moves = true};
const JvsQuirks JVS_LIKE_OPENJVS = {{2, 2, 2, 6}, 0xFF, .keeps_silent = true, .moves = true};
const JvsQuirks JVS_LIKE_IONA = {{2, 2, 2, 8}, 0xFF, .wraps = true, .reset_clears = true};
const JvsQuirks JVS_LIKE_TD_IO = {{2, 2, 2, 0}, .count_mask = FULL_COUNT};
const JvsQuirks JVS_LIKE_MAME = {{2, 2, 2, 6},         FULL_COUNT,         .wraps = true,
                                 .reset_clears = true, .cannot_add = true, .moves = true};

void sim_jvs_board_drop_coins(SimJvsBoard *board, unsigned slot, int coins)
{
    int *count = &board->counts[slot];
    *count += coins;
    if (board->quirks.wraps) {
        *count &= board->quirks.count_mask;
    } else if (*count < 0 || *count > FULL_COUNT) {
        *count = *count < 0 ? 0 : FULL_COUNT;
    }
}

static void wipe(SimJvsBoard *board)
{
    memset(board->counts, 0, sizeof board->counts);
    board->outputs = 0;
    board->wipes++;
}

void sim_jvs_board_restart(SimJvsBoard *board)
{
    board->address = 0;
    board->was_reset = false;
    wipe(board);
}

void sim_jvs_board_reset(SimJvsBoard *board)
{
    board->address = 0;
    board->was_reset = true;
    board->resets++;
    if (board->quirks.reset_clears) {
        wipe(board);
    }
}

static void put_function(ByteWriter *reply, uint8_t code, uint8_t count, unsigned bits)
{
    if (count > 0) {
        bytes_put(reply, (const uint8_t[]){code, count, (uint8_t)bits, 0}, 4);
    }
}

static void put_functions(const SimJvsBoard *board, ByteWriter *reply)
{
    const JvsFunctions *has = &board->quirks.functions;
    put_function(reply, JVS_FUNCTION_SWITCHES, has->players, has->switch_bytes * 8U - 3);
    put_function(reply, JVS_FUNCTION_COINS, has->slots, 0);
    put_function(reply, JVS_FUNCTION_OUTPUTS, has->outputs, 0);
    bytes_put_u8(reply, 0);
}

static void put_switches(const SimJvsBoard *board, ByteReader *request, ByteWriter *reply)
{
    const unsigned players = bytes_get_u8(request);
    const unsigned size = bytes_get_u8(request);
    bytes_put_u8(reply, board->system);
    for (unsigned player = 0; player < players && player < SEAT_LIMIT; player++) {
        for (unsigned i = 0; i < size; i++) {
            bytes_put_u8(reply, (uint8_t)(i < 2 ? board->players[player] >> (8 - 8 * i) : 0));
        }
    }
}

static void put_counts(const SimJvsBoard *board, ByteReader *request, ByteWriter *reply)
{
    const unsigned slots = bytes_get_u8(request);
    for (unsigned slot = 0; slot < slots && slot < SEAT_LIMIT; slot++) {
        const unsigned word = (unsigned)board->conditions[slot] << JVS_COUNT_BITS |
                              ((unsigned)board->counts[slot] & board->quirks.count_mask);
        bytes_put(reply, (const uint8_t[]){(uint8_t)(word >> 8), (uint8_t)word}, 2);
    }
}

static void set_outputs(SimJvsBoard *board, ByteReader *request)
{
    const Bytes bits = bytes_take(request, bytes_get_u8(request));
    board->outputs = 0;
    for (unsigned i = 0; i < bits.size && i < sizeof board->outputs; i++) {
        board->outputs |= (uint32_t)bits.data[i] << (24 - 8 * i);
    }
}

static uint8_t change_count(SimJvsBoard *board, ByteReader *request, bool adding)
{
    const unsigned slot = bytes_get_u8(request) - 1U;
    const int high = bytes_get_u8(request);
    const int amount = high << 8 | bytes_get_u8(request);
    if (slot >= board->quirks.functions.slots) {
        return BAD_PARAMETER;
    }
    if (!board->quirks.feigns_changes) {
        sim_jvs_board_drop_coins(board, slot, adding ? amount : -amount);
        board->additions += adding;
    }
    return JVS_GOOD;
}

/* False if it does not know the command. */
static bool carry_out(SimJvsBoard *board, ByteReader *request, ByteWriter *reply)
{
    const uint8_t command = bytes_get_u8(request);
    if (command == JVS_SUBTRACT_COINS || (command == JVS_ADD_COINS && !board->quirks.cannot_add)) {
        bytes_put_u8(reply, change_count(board, request, command == JVS_ADD_COINS));
        return true;
    }
    bytes_put_u8(reply, JVS_GOOD);
    switch (command) {
    case JVS_GET_VERSION:
        bytes_put_u8(reply, VERSION);
        return true;
    case JVS_GET_FUNCTIONS:
        put_functions(board, reply);
        return true;
    case JVS_GET_SWITCHES:
        put_switches(board, request, reply);
        return true;
    case JVS_GET_COINS:
        put_counts(board, request, reply);
        return true;
    case JVS_SET_OUTPUTS:
        set_outputs(board, request);
        return board->quirks.functions.outputs > 0;
    default:
        return false;
    }
}

void sim_jvs_board_answer(SimJvsBoard *board, Bytes request, ByteWriter *reply)
{
    ByteReader reader = bytes_reader(request);
    bytes_put_u8(reply, JVS_GOOD);
    while (reader.at < reader.size && !reader.failed) {
        if (!carry_out(board, &reader, reply)) {
            reply->at = 0;
            if (!board->quirks.keeps_silent) {
                bytes_put_u8(reply, UNKNOWN_COMMAND);
            }
            return;
        }
    }
}
