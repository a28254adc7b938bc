#include "io_board/drivers/cctalk/takings.h"

#include <stdarg.h>
#include <stdio.h>

enum { NOTE_STACKED = 0, NOTE_IN_ESCROW = 1, COIN_SWALLOWED = 36, ESCROW_IS_EMPTY = 254 };

static const Micros LONGEST_HOLD = SECONDS(10);
static const Micros HOLD_EVERY = SECONDS(2);
/* An order is repeated until an event or an empty escrow shows that it arrived. */
static const Micros ROUTE_EVERY = SECONDS(1);

void cctalk_takings_tell(CctalkTakings *takings, const char *format, ...)
{
    char text[CCTALK_TEXT_SIZE] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    /* The queue fills only while the main thread hangs, and then has enough to tell. */
    queue_push(takings->unaccounted, text);
}

static bool is_offered(const CctalkTakings *takings, uint8_t channel)
{
    return channel <= CCTALK_CHANNELS && takings->tally.offered[channel - 1].seats != 0;
}

static bool is_jam_inside(uint8_t code)
{
    return code == CCTALK_NOTE_JAMMED_IN_STACKER || code == CCTALK_NOTE_JAMMED_INSIDE ||
           code == CCTALK_STACKER_JAMMED;
}

void cctalk_takings_watch_escrow(CctalkTakings *takings, CctalkEvent event, Micros now)
{
    if (event.channel != 0 && event.code == NOTE_IN_ESCROW) {
        takings->escrow = (CctalkEscrow){event.channel, now, now, now + HOLD_EVERY};
    } else if (event.channel != 0 || event.code == CCTALK_NOTE_RETURNED ||
               event.code == CCTALK_NOTE_INVALID || event.code == CCTALK_NOTE_MISFED ||
               event.code == CCTALK_NOTE_JAMMED_IN_REACH || is_jam_inside(event.code) ||
               event.code == CCTALK_NOTE_STACKED_UNKNOWN) {
        takings->escrow = (CctalkEscrow){0};
    }
}

void cctalk_takings_count(CctalkTakings *takings, bool takes_notes, CctalkEvent event)
{
    CctalkTally *tally = &takings->tally;
    if (event.channel == 0) {
        if (event.code == (takes_notes ? CCTALK_NOTE_STACKED_UNKNOWN : COIN_SWALLOWED)) {
            cctalk_takings_tell(takings, "it kept money that it did not recognise");
        } else if (takes_notes && takings->escrow.channel != 0 && is_jam_inside(event.code)) {
            cctalk_takings_tell(takings, "a note of channel %u jammed before it was stacked",
                                takings->escrow.channel);
        }
    } else if (takings->is_testing && is_offered(takings, event.channel) &&
               !(takes_notes && event.code == NOTE_STACKED)) {
        /* A test hands a note back from escrow, so it is seen only there. */
        tally->tested++;
        tally->tested_value = tally->offered[event.channel - 1].value;
    } else if (takes_notes && event.code != NOTE_STACKED) {
        return;
    } else if (is_offered(takings, event.channel)) {
        tally->taken[event.channel - 1]++;
        tally->credited[event.channel - 1] = tally->offered[event.channel - 1];
    } else {
        cctalk_takings_tell(takings, "it kept money of channel %u, which has no value here",
                            event.channel);
    }
}

bool cctalk_takings_is_holding(const CctalkTakings *takings, Micros now)
{
    return takings->escrow.channel != 0 && is_offered(takings, takings->escrow.channel) &&
           now - takings->escrow.since < LONGEST_HOLD;
}

bool cctalk_takings_route(const CctalkTakings *takings, CctalkRoute wish, Micros now,
                          CctalkQuestion *question)
{
    const CctalkEscrow *escrow = &takings->escrow;
    const CctalkRoute route = cctalk_takings_is_holding(takings, now) ? wish : CCTALK_ROUTE_BACK;
    *question = (CctalkQuestion){CCTALK_ROUTE_NOTE, 1, {(uint8_t)route}, 0, 1};
    return escrow->channel != 0 && now >= escrow->route_at &&
           (route != CCTALK_ROUTE_HOLD || now >= escrow->hold_at);
}

void cctalk_takings_routed(CctalkTakings *takings, CctalkRoute route, const Bytes *answer,
                           Micros now)
{
    CctalkEscrow *escrow = &takings->escrow;
    if (route == CCTALK_ROUTE_HOLD) {
        escrow->hold_at = now + HOLD_EVERY;
    } else if (answer && answer->size == 1 && answer->data[0] == ESCROW_IS_EMPTY) {
        escrow->route_at = INT64_MAX;
    } else {
        escrow->route_at = now + ROUTE_EVERY;
    }
}
