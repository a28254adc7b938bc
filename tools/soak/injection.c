#include "tools/soak/injection.h"

#include <assert.h>

#include "common/base/memory.h"

enum { MEAN_GAP_TICKS = 15 * TICKS_PER_SECOND };

typedef struct InjectedFault {
    ScriptEvent begin;
    ScriptEvent mend; /* zeroed, it presses nothing */
    uint32_t most_seconds;
    bool at_seat;
} InjectedFault;

#define SWITCH_EVENT(verb, bit)                                                                    \
    {                                                                                              \
        .action = { verb, IO_SWITCH_GROUP, bit, 0 }                                                \
    }
#define SWITCH_CLOSED(bit) SWITCH_EVENT(SIM_PRESS, bit), SWITCH_EVENT(SIM_RELEASE, bit)

static const InjectedFault KINDS[] = {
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

static_assert(COUNT_OF(KINDS) == INJECTED_KINDS, "each kind has a timer");

static void perform(Simulation *simulation, const ScriptEvent *event)
{
    simulators_perform(&simulation->cabinet.hardware.simulators, event,
                       simulation->state->figures.now);
}

/* It lasts a second at least, so no two resets fall within one coin's pulse and hide it. */
static void begin(Injection *injection, Simulation *simulation, size_t kind)
{
    InjectedFault fault = KINDS[kind];
    if (fault.at_seat) {
        fault.begin.action.group = fault.mend.action.group =
            (uint8_t)simulation_pick(simulation, simulation->cabinet.view.game.seat_count);
    }
    perform(simulation, &fault.begin);
    injection->mends[kind] = fault.mend;
    injection->ticks_left[kind] =
        TICKS_PER_SECOND + simulation_pick(simulation, fault.most_seconds * TICKS_PER_SECOND);
    simulation->state->figures.mishaps++;
}

void injection_tick(Injection *injection, Simulation *simulation)
{
    const uint32_t chosen = simulation_pick(simulation, INJECTED_KINDS * MEAN_GAP_TICKS);
    for (size_t kind = 0; kind < INJECTED_KINDS; kind++) {
        if (injection->ticks_left[kind] == 0) {
            if (kind == chosen) {
                begin(injection, simulation, kind);
            }
        } else if (--injection->ticks_left[kind] == 0) {
            perform(simulation, &injection->mends[kind]);
        }
    }
}

void injection_mend_all(Injection *injection, Simulation *simulation)
{
    for (size_t kind = 0; kind < INJECTED_KINDS; kind++) {
        if (injection->ticks_left[kind] > 0) {
            perform(simulation, &injection->mends[kind]);
        }
    }
    *injection = (Injection){0};
}
