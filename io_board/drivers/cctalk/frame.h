/* ccTalk's frames, as a host sends and hears them. The numbers are those of Crane's generic
 * specification 4.7. */
#pragma once

#include "common/base/bytes.h"

enum {
    CCTALK_BAUD = 9600,
    CCTALK_HOST = 1,
    CCTALK_OVERHEAD = 5,
    CCTALK_DATA_LIMIT = 255,
    CCTALK_REQUEST_DATA_LIMIT = 8,
    CCTALK_CHANNELS = 16,
};

typedef enum CctalkHeader {
    CCTALK_ANSWER = 0,
    CCTALK_NAK = 5,
    CCTALK_BUSY = 6,
    CCTALK_ENCRYPTION = 111,
    CCTALK_SET_NOTE_MODE = 153,
    CCTALK_ROUTE_NOTE = 154,
    CCTALK_SCALING = 156,
    CCTALK_NOTE_ID = 157,
    CCTALK_NOTE_EVENTS = 159,
    CCTALK_COIN_ID = 184,
    CCTALK_GET_MASTER = 227,
    CCTALK_SET_MASTER = 228,
    CCTALK_COIN_EVENTS = 229,
    CCTALK_GET_MASK = 230,
    CCTALK_SET_MASK = 231,
    CCTALK_SELF_CHECK = 232,
    CCTALK_SERIAL = 242,
    CCTALK_CATEGORY = 245,
    CCTALK_POLL = 254,
} CctalkHeader;

typedef enum CctalkChecksum { CCTALK_SUM, CCTALK_CRC } CctalkChecksum;

/* A request, and what its answer must be like. */
typedef struct CctalkQuestion {
    uint8_t header;
    uint8_t size;
    uint8_t data[CCTALK_REQUEST_DATA_LIMIT];
    uint8_t shortest;
    uint8_t longest;
} CctalkQuestion;

typedef struct CctalkRequest {
    uint8_t address;
    CctalkChecksum checksum;
    uint8_t bytes[CCTALK_OVERHEAD + CCTALK_REQUEST_DATA_LIMIT];
    size_t size;
} CctalkRequest;

typedef enum CctalkHeard {
    CCTALK_HEARD_NOTHING, /* but perhaps the request's echo */
    CCTALK_HEARD_PART,
    CCTALK_HEARD_NOISE,
    CCTALK_HEARD_ANSWER,
    CCTALK_HEARD_NAK,
    CCTALK_HEARD_BUSY,
} CctalkHeard;

CctalkRequest cctalk_request(uint8_t address, CctalkChecksum checksum,
                             const CctalkQuestion *question);

/* Judges all that has come since the request was sent. Only one whole reply, with or without an
 * echo before it, is an answer; `*answer` is then its data, within `heard`. */
CctalkHeard cctalk_hear(const CctalkRequest *request, Bytes heard, Bytes *answer);
