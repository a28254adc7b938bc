#include "io_board/drivers/cctalk/line.h"

/* A gap of 50 ms makes every device drop the frame that it is in the middle of. */
static const Micros QUIET = MILLISECONDS(55);
/* On a line that is never quiet, requests still go out and fail, so that the fault is told. */
static const Micros LONGEST_NOISE = MILLISECONDS(300);
static const Micros LONGEST_EXCHANGE = SECONDS(1);
static const Micros OPEN_EVERY = MILLISECONDS(500);

void cctalk_line_close(CctalkLine *line)
{
    if (line->is_open) {
        line->port->close(line->port);
    }
    line->is_open = line->is_asking = false;
}

static void lose_port(CctalkLine *line)
{
    error_write(&line->problem, "%s: the cable is unplugged", line->port->name(line->port));
    cctalk_line_close(line);
}

static void try_to_open(CctalkLine *line, Micros now)
{
    Transport *port = line->port;
    line->open_at = now + OPEN_EVERY;
    line->is_open = port->open(port, &line->problem);
    if (line->is_open && !port->set_baud(port, CCTALK_BAUD)) {
        error_write(&line->problem, "%s: the port does not run at 9600 baud", port->name(port));
        cctalk_line_close(line);
    }
    line->noisy_since = now;
    line->free_at = now + QUIET;
}

bool cctalk_line_is_free(CctalkLine *line, Micros now)
{
    if (!line->is_open && now >= line->open_at) {
        try_to_open(line, now);
    }
    if (!line->is_open) {
        return false;
    }
    const ptrdiff_t count = line->port->read(line->port, line->heard, sizeof line->heard);
    if (count == TRANSPORT_GONE) {
        lose_port(line);
        return false;
    }
    if (count > 0) {
        line->free_at = now + QUIET;
    } else if (now >= line->free_at) {
        line->noisy_since = now;
    }
    return now >= line->free_at || now - line->noisy_since >= LONGEST_NOISE;
}

void cctalk_line_ask(CctalkLine *line, const CctalkRequest *request, Micros patience, Micros now)
{
    line->is_asking = true;
    line->request = *request;
    line->asked_at = line->stirred_at = now;
    line->patience = patience;
    line->heard_size = 0;
    /* A request that did not all fit gets no answer, and is then repeated like any other. */
    if (line->port->write(line->port, (Bytes){request->bytes, request->size}) == TRANSPORT_GONE) {
        lose_port(line);
    }
}

CctalkHeard cctalk_line_listen(CctalkLine *line, Bytes *answer, Micros now)
{
    /* There is room: an echo and the longest reply are judged before they fill it. */
    const ptrdiff_t count = line->port->read(line->port, line->heard + line->heard_size,
                                             sizeof line->heard - line->heard_size);
    if (count == TRANSPORT_GONE) {
        lose_port(line);
        return CCTALK_HEARD_PART;
    }
    if (count > 0) {
        line->heard_size += (size_t)count;
        line->stirred_at = now;
    }
    CctalkHeard heard = cctalk_hear(&line->request, (Bytes){line->heard, line->heard_size}, answer);
    if (heard == CCTALK_HEARD_NOTHING || heard == CCTALK_HEARD_PART) {
        if (now - line->stirred_at < line->patience && now - line->asked_at < LONGEST_EXCHANGE) {
            return CCTALK_HEARD_PART;
        }
        heard = heard == CCTALK_HEARD_PART ? CCTALK_HEARD_NOISE : heard;
    }
    line->is_asking = false;
    line->noisy_since = now;
    line->free_at = heard == CCTALK_HEARD_NOISE ? line->stirred_at + QUIET : now;
    return heard;
}

void cctalk_line_abandon(CctalkLine *line, Micros now)
{
    line->is_asking = false;
    line->noisy_since = now;
    line->free_at = now + QUIET;
}
