#include "tools/soak/mishaps.h"

#include <assert.h>

#include "common/base/memory.h"

enum { MEAN_GAP_TICKS = 15 * TICKS_PER_SECOND };

typedef struct Mishap {
    ScriptEvent begin;
    ScriptEvent mend; /* zeroed, it presses nothing */
    uint32_t most_seconds;
    bool at_seat;
} Mishap;

#define SWITCH_EVENT(verb, bit)                                                                    \
    {                                                                                              \
        .action = { verb, IO_SWITCH_GROUP, bit, 0 }                                                \
    }
#define SWITCH_CLOSED(bit) SWITCH_EVENT(SIM_PRESS, bit), SWITCH_EVENT(SIM_RELEASE, bit)

static const Mishap KINDS[] = {
    {{.kind = SCRIPT_NOISE, .noise = 0.01F}, {.kind = SCRIPT_NOISE}, 30, false},
    {{.kind = SCRIPT_UNPLUG}, {.kind = SCRIPT_PLUG}, 6, false},
    {{.action.verb = SIM_RESET}, {0}, 1, false},
    {{.kind = SCRIPT_NOISE, .to_crypto = true, .noise = 0.0001F},
     {.kind = SCRIPT_NOISE, .to_crypto = true},
     20,
     false},
    {{.kind = SCRIPT_UNPLUG, .to_crypto = true},
     {.kind = SCRIPT_PLUG, .to_crypto = true},
     15,
     false},
    {{.action.verb = SIM_JAM}, {.action.verb = SIM_REFILL}, 90, true},
    {{.action = {SIM_PULSE, .ms = 5}}, {0}, 1, true},    /* a glitch on a coin line */
    {{.action = {SIM_PULSE, .ms = 4000}}, {0}, 5, true}, /* a coin on a string */
    {SWITCH_CLOSED(SWITCH_TILT), 1, false},
    {SWITCH_CLOSED(SWITCH_DOOR), 10, false},
    {SWITCH_CLOSED(SWITCH_SERVICE), 1, false},
};

static_assert(COUNT_OF(KINDS) == MISHAP_KINDS, "each kind has a timer");

static void perform(Venue *venue, const ScriptEvent *event)
{
    simulators_perform(&venue->cabinet.hardware.simulators, event, venue->chronicle->figures.now);
}

/* It lasts a second at least, so no two resets fall within one coin's pulse and hide it. */
static void begin(Mishaps *mishaps, Venue *venue, size_t kind)
{
    Mishap mishap = KINDS[kind];
    if (mishap.at_seat) {
        mishap.begin.action.group = mishap.mend.action.group =
            (uint8_t)venue_pick(venue, venue->cabinet.view.game.seat_count);
    }
    perform(venue, &mishap.begin);
    mishaps->mends[kind] = mishap.mend;
    mishaps->ticks_left[kind] =
        TICKS_PER_SECOND + venue_pick(venue, mishap.most_seconds * TICKS_PER_SECOND);
    venue->chronicle->figures.mishaps++;
}

void mishaps_tick(Mishaps *mishaps, Venue *venue)
{
    const uint32_t chosen = venue_pick(venue, MISHAP_KINDS * MEAN_GAP_TICKS);
    for (size_t kind = 0; kind < MISHAP_KINDS; kind++) {
        if (mishaps->ticks_left[kind] == 0) {
            if (kind == chosen) {
                begin(mishaps, venue, kind);
            }
        } else if (--mishaps->ticks_left[kind] == 0) {
            perform(venue, &mishaps->mends[kind]);
        }
    }
}

void mishaps_mend_all(Mishaps *mishaps, Venue *venue)
{
    for (size_t kind = 0; kind < MISHAP_KINDS; kind++) {
        if (mishaps->ticks_left[kind] > 0) {
            perform(venue, &mishaps->mends[kind]);
        }
    }
    *mishaps = (Mishaps){0};
}
