#include "io_board/drivers/cctalk/events.h"

/* The books store the cursor. From its lowest bit it has the event counter, a mark of the newest
 * event, and a mark of the serial number that is never 0. The counter alone would not show a device
 * that had restarted and come to about the same number again. */
enum { EVENT_SHIFT = 8, SERIAL_SHIFT = 20, MARK_MASK = 0xFFF, COUNTER_PERIOD = 255 };

static uint32_t mark_of(CctalkEvent event)
{
    return ((uint32_t)event.channel << 8 | event.code) % MARK_MASK;
}

CctalkEvents cctalk_events_read(Bytes answer)
{
    ByteReader reader = bytes_reader(answer);
    CctalkEvents events = {.counter = bytes_get_u8(&reader)};
    for (size_t i = 0; i < CCTALK_EVENT_PLACES; i++) {
        events.newest_first[i].channel = bytes_get_u8(&reader);
        events.newest_first[i].code = bytes_get_u8(&reader);
    }
    return events;
}

/* Whether the buffer still has the zeros that a restart fills it with. */
static bool is_young(const CctalkEvents *events)
{
    for (size_t i = events->counter; i < CCTALK_EVENT_PLACES; i++) {
        if (events->newest_first[i].channel != 0 || events->newest_first[i].code != 0) {
            return false;
        }
    }
    return events->counter < CCTALK_EVENT_PLACES;
}

CctalkNews cctalk_events_since(const CctalkEvents *events, uint32_t cursor, uint32_t serial)
{
    const uint32_t device = 1 + serial % MARK_MASK;
    const unsigned counter = events->counter;
    const uint32_t next =
        device << SERIAL_SHIFT | mark_of(events->newest_first[0]) << EVENT_SHIFT | counter;
    if (cursor >> SERIAL_SHIFT != device) {
        return (CctalkNews){cursor == 0 ? CCTALK_IS_FIRST : CCTALK_IS_ANOTHER, 0, next};
    }
    const unsigned last = cursor & UINT8_MAX;
    if (counter == 0) {
        return (CctalkNews){last == 0 ? CCTALK_WENT_ON : CCTALK_RESTARTED, 0, next};
    }
    const unsigned rise = counter >= last ? counter - last : counter + COUNTER_PERIOD - last;
    const bool shows_last = rise < CCTALK_EVENT_PLACES;
    if (shows_last &&
        (last == 0 || mark_of(events->newest_first[rise]) == (cursor >> EVENT_SHIFT & MARK_MASK))) {
        return (CctalkNews){CCTALK_WENT_ON, rise, next};
    }
    if (is_young(events)) {
        return (CctalkNews){CCTALK_RESTARTED, counter, next};
    }
    /* Where the last event is not in its place, only what the counter vouches for is fresh. */
    return (CctalkNews){rise == CCTALK_EVENT_PLACES ? CCTALK_WENT_ON : CCTALK_OVERRAN,
                        shows_last ? rise : CCTALK_EVENT_PLACES, next};
}
