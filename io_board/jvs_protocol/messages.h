/* The requests that our master makes, and what a reply to each must look like. */
#pragma once

#include "common/base/panel.h"
#include "io_board/jvs_protocol/frame.h"

typedef enum JvsCommand {
    JVS_GET_VERSION = 0x11,
    JVS_GET_FUNCTIONS = 0x14,
    JVS_GET_SWITCHES = 0x20,
    JVS_GET_COINS = 0x21,
    JVS_SUBTRACT_COINS = 0x30,
    JVS_SET_OUTPUTS = 0x32,
    JVS_ADD_COINS = 0x35,
    JVS_RESET = 0xF0,
    JVS_SET_ADDRESS = 0xF1,
} JvsCommand;

enum {
    JVS_RESET_KEY = 0xD9,
    JVS_GOOD = 1, /* as a reply's status, and as a command's report */
    JVS_FUNCTION_SWITCHES = 0x01,
    JVS_FUNCTION_COINS = 0x02,
    JVS_FUNCTION_OUTPUTS = 0x12,
    JVS_BOARD_LIMIT = SEAT_LIMIT,
    JVS_OUTPUT_LIMIT = 32,
    JVS_TAG_COUNT = 3,
};

/* Bits of the system's byte, and of a player's first two. */
enum {
    JVS_TEST = 1 << 7,
    JVS_TILT_1 = 1 << 6,
    JVS_TILT_2 = 1 << 5,
    JVS_START = 1 << 15,
    JVS_SERVICE = 1 << 14,
    JVS_UP = 1 << 13,
    JVS_DOWN = 1 << 12,
    JVS_LEFT = 1 << 11,
    JVS_RIGHT = 1 << 10,
    JVS_BUTTON_1 = 1 << 9,
    JVS_BUTTON_LIMIT = 10,
};

/* A slot's two top bits. */
typedef enum JvsCondition { JVS_WELL, JVS_JAMMED, JVS_DISCONNECTED, JVS_BUSY } JvsCondition;

enum { JVS_COUNT_BITS = 14 };

/* What a board has, as far as a table can use it. */
typedef struct JvsFunctions {
    uint8_t players;
    uint8_t switch_bytes; /* for each player */
    uint8_t slots;
    uint8_t outputs;
} JvsFunctions;

typedef enum JvsAsk {
    JVS_ASK_RESET,
    JVS_ASK_ADDRESS,
    JVS_ASK_FUNCTIONS,
    JVS_ASK_SWITCHES,
    JVS_ASK_ALL, /* the switches and the coins; it also sets the outputs */
    JVS_ASK_CHANGE,
} JvsAsk;

typedef struct JvsRequest {
    JvsAsk ask;
    uint8_t address;
    /* A reply names neither its sender nor its request. So a request first asks for the version
     * this many times, which gives its reply a shape that the one before did not have. */
    uint8_t tag;
    JvsFunctions functions;
    uint32_t outputs; /* the first is the top bit */
    uint8_t slot;     /* from 0 */
    int change;       /* to its count */
} JvsRequest;

typedef struct JvsReply {
    JvsFunctions functions;
    uint8_t system;
    uint16_t players[SEAT_LIMIT];
    uint16_t slots[SEAT_LIMIT]; /* each is a condition and a count */
} JvsReply;

/* Returns the size. */
size_t jvs_request_encode(const JvsRequest *request, uint8_t wire[JVS_WIRE_LIMIT]);

/* False unless `data` is a whole and good reply to that very request. */
bool jvs_reply_read(const JvsRequest *request, Bytes data, JvsReply *reply);
