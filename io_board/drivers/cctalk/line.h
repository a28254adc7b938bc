/* The port of a ccTalk bus: one exchange at a time, with its timing. */
#pragma once

#include "common/link/transport.h"
#include "io_board/drivers/cctalk/frame.h"

typedef struct CctalkLine {
    Transport *port;
    bool is_open;
    Error problem; /* while it is not open */
    Micros open_at;

    bool is_asking;
    CctalkRequest request;
    Micros asked_at;
    Micros patience;
    Micros stirred_at; /* when a byte last went or came */
    Micros free_at;    /* no request goes out sooner */
    Micros noisy_since;
    uint8_t heard[2 * (CCTALK_OVERHEAD + CCTALK_DATA_LIMIT)];
    size_t heard_size;
} CctalkLine;

/* Between exchanges: opens the port if need be, and drops stray bytes. True if it may be asked. */
bool cctalk_line_is_free(CctalkLine *line, Micros now);

void cctalk_line_ask(CctalkLine *line, const CctalkRequest *request, Micros patience, Micros now);

/* While it is asking. CCTALK_HEARD_PART until the exchange is over. */
CctalkHeard cctalk_line_listen(CctalkLine *line, Bytes *answer, Micros now);

void cctalk_line_close(CctalkLine *line);

/* Gives up an exchange, and leaves time for its reply to pass. */
void cctalk_line_abandon(CctalkLine *line, Micros now);
