#include "io_board/jvs_protocol/messages.h"

#include <stdlib.h>

enum { SWITCH_BYTE_LIMIT = 4, FUNCTION_END = 0 };

#define PUT(writer, ...)                                                                           \
    bytes_put(writer, (const uint8_t[]){__VA_ARGS__}, sizeof((const uint8_t[]){__VA_ARGS__}))

static uint8_t at_most(unsigned number, uint8_t limit)
{
    return number < limit ? (uint8_t)number : limit;
}

/* A board with no players is still asked for something, to show that it is there. */
static unsigned versions_in(const JvsRequest *request)
{
    const bool is_poll = request->ask == JVS_ASK_SWITCHES || request->ask == JVS_ASK_ALL;
    return request->tag + (unsigned)(is_poll && request->functions.players == 0);
}

static void put_poll(ByteWriter *writer, const JvsRequest *request)
{
    const JvsFunctions *has = &request->functions;
    if (has->players > 0) {
        PUT(writer, JVS_GET_SWITCHES, has->players, has->switch_bytes);
    }
    if (request->ask == JVS_ASK_ALL && has->slots > 0) {
        PUT(writer, JVS_GET_COINS, has->slots);
    }
    if (request->ask == JVS_ASK_ALL && has->outputs > 0) {
        const uint8_t size = (uint8_t)((has->outputs + 7) / 8);
        PUT(writer, JVS_SET_OUTPUTS, size);
        for (unsigned i = 0; i < size; i++) {
            bytes_put_u8(writer, (uint8_t)(request->outputs >> (JVS_OUTPUT_LIMIT - 8 - 8 * i)));
        }
    }
}

size_t jvs_request_encode(const JvsRequest *request, uint8_t wire[JVS_WIRE_LIMIT])
{
    uint8_t data[JVS_DATA_LIMIT];
    ByteWriter writer = bytes_writer(data, sizeof data);
    for (unsigned i = 0; i < versions_in(request); i++) {
        PUT(&writer, JVS_GET_VERSION);
    }
    uint8_t to = request->address;
    const int amount = abs(request->change);
    switch (request->ask) {
    case JVS_ASK_RESET:
        to = JVS_EVERYONE;
        PUT(&writer, JVS_RESET, JVS_RESET_KEY);
        break;
    case JVS_ASK_ADDRESS:
        to = JVS_EVERYONE;
        PUT(&writer, JVS_SET_ADDRESS, request->address);
        break;
    case JVS_ASK_FUNCTIONS:
        PUT(&writer, JVS_GET_FUNCTIONS);
        break;
    case JVS_ASK_SWITCHES:
    case JVS_ASK_ALL:
        put_poll(&writer, request);
        break;
    case JVS_ASK_CHANGE:
        bytes_put_u8(&writer, request->change > 0 ? JVS_ADD_COINS : JVS_SUBTRACT_COINS);
        PUT(&writer, (uint8_t)(request->slot + 1), (uint8_t)(amount >> 8), (uint8_t)amount);
        break;
    }
    return jvs_frame_encode((JvsFrame){to, bytes_written(&writer)}, wire);
}

static void expect_good(ByteReader *reader)
{
    if (bytes_get_u8(reader) != JVS_GOOD) {
        reader->failed = true;
    }
}

/* The first two of `size` bytes, the high one first. */
static uint16_t get_top_bits(ByteReader *reader, size_t size)
{
    const Bytes bytes = bytes_take(reader, size);
    const unsigned high = bytes.size > 0 ? bytes.data[0] : 0;
    const unsigned low = bytes.size > 1 ? bytes.data[1] : 0;
    return (uint16_t)(high << 8 | low);
}

static void get_functions(ByteReader *reader, JvsFunctions *has)
{
    expect_good(reader);
    for (uint8_t code = bytes_get_u8(reader); code != FUNCTION_END; code = bytes_get_u8(reader)) {
        const uint8_t count = bytes_get_u8(reader);
        const uint8_t bits = bytes_get_u8(reader);
        bytes_get_u8(reader);
        if (code == JVS_FUNCTION_SWITCHES && bits > 0) {
            has->players = at_most(count, SEAT_LIMIT);
            has->switch_bytes = at_most((bits + 7U) / 8, SWITCH_BYTE_LIMIT);
        } else if (code == JVS_FUNCTION_COINS) {
            has->slots = at_most(count, SEAT_LIMIT);
        } else if (code == JVS_FUNCTION_OUTPUTS) {
            has->outputs = at_most(count, JVS_OUTPUT_LIMIT);
        }
    }
    /* The end mark may be padded to the size of a function. */
    while (reader->at < reader->size && !reader->failed) {
        reader->failed = bytes_get_u8(reader) != FUNCTION_END;
    }
}

static void get_poll(ByteReader *reader, const JvsRequest *request, JvsReply *reply)
{
    const JvsFunctions *has = &request->functions;
    if (has->players > 0) {
        expect_good(reader);
        reply->system = bytes_get_u8(reader);
        for (unsigned player = 0; player < has->players; player++) {
            reply->players[player] = get_top_bits(reader, has->switch_bytes);
        }
    }
    if (request->ask == JVS_ASK_ALL && has->slots > 0) {
        expect_good(reader);
        for (unsigned slot = 0; slot < has->slots; slot++) {
            reply->slots[slot] = get_top_bits(reader, 2);
        }
    }
    if (request->ask == JVS_ASK_ALL && has->outputs > 0) {
        expect_good(reader);
    }
}

bool jvs_reply_read(const JvsRequest *request, Bytes data, JvsReply *reply)
{
    *reply = (JvsReply){0};
    ByteReader reader = bytes_reader(data);
    expect_good(&reader);
    for (unsigned i = 0; i < versions_in(request); i++) {
        expect_good(&reader);
        bytes_get_u8(&reader);
    }
    switch (request->ask) {
    case JVS_ASK_RESET:
        return false;
    case JVS_ASK_ADDRESS:
    case JVS_ASK_CHANGE:
        expect_good(&reader);
        break;
    case JVS_ASK_FUNCTIONS:
        get_functions(&reader, &reply->functions);
        break;
    case JVS_ASK_SWITCHES:
    case JVS_ASK_ALL:
        get_poll(&reader, request, reply);
        break;
    }
    return !reader.failed && reader.at == reader.size;
}
