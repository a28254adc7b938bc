/* Getting a span of the board's pack over a line that loses frames. It decides what to ask for and
 * gathers the answers; host.h does the sending.
 *
 * Several requests are in flight. The board answers in order, so an answer shows at once that the
 * requests before it were lost. Blocks shrink with each loss and grow with each success, since on a
 * noisy line only short frames get through. */
#pragma once

#include "crypto_board/protocol/message.h"

typedef struct Fetch Fetch;

/* What has been learnt of the line, to carry from one fetch to the next. Zeroed, it starts with the
 * largest blocks. */
typedef struct Pace {
    uint32_t block_size;
} Pace;

/* `offset` and `size` are in bytes of the pack. */
Fetch *fetch_new(uint32_t offset, uint32_t size);

/* The same, but nothing is asked for until fetch_want(). The rest counts as arrived, as zeros. */
Fetch *fetch_new_idle(uint32_t offset, uint32_t size);

/* NULL is allowed. */
void fetch_free(Fetch *fetch);

/* Sets the offset and size of the next request to send. False if none is due. */
bool fetch_next(Fetch *fetch, Pace *pace, Micros now, BlockRequest *read);

/* Takes an answer. One that is late, repeated or of another span does no harm. */
void fetch_take(Fetch *fetch, Pace *pace, Micros now, const BlockReply *block);

/* The same for an answer that brings no bytes, which lets an upload go at a fetch's pace. */
void fetch_confirm(Fetch *fetch, Pace *pace, Micros now, uint32_t offset, uint32_t size);

/* The start of the span, as far as it has come with no gap. */
Bytes fetch_arrived(const Fetch *fetch);
bool fetch_is_done(const Fetch *fetch);

/* About how many bytes are still to come. */
uint32_t fetch_remaining(const Fetch *fetch);

/* Has these bytes, counted from the start of the span, fetched, or fetched again. */
void fetch_want(Fetch *fetch, uint32_t from, uint32_t size);
