#include "tools/soak/injection.h"

#include <assert.h>

#include "common/base/memory.h"

enum {
    MEAN_GAP_TICKS = 15 * TICKS_PER_SECOND,
    PART_GAP_TICKS = 45 * TICKS_PER_SECOND,
    PART_MOST_TICKS = 30 * TICKS_PER_SECOND,
};

/* By how much the books may differ from the panel afterwards. */
enum {
    SEEN_LEEWAY = 3,
    UNSEEN_LEEWAY = 30,
    CHATTER_TICKET_LEEWAY = 50, /* its false notches are booked as unasked until it is found out */
    CHATTER_COIN_LEEWAY = 200
};

typedef struct BrokenPart {
    SimFlaw flaw;
    uint32_t chatter_ms;
    int64_t ticket_leeway;
    int64_t coin_leeway;
} BrokenPart;

static const BrokenPart PARTS[] = {
    {SIM_MOTOR_RUNAWAY, 0, SEEN_LEEWAY, 0},
    {SIM_MOTOR_CHATTERS, 0, SEEN_LEEWAY, 0},
    {SIM_MOTOR_REVERSED, 0, SEEN_LEEWAY, 0},
    {SIM_MOTOR_SWAPPED, 0, SEEN_LEEWAY, 0},
    {SIM_NOTCH_BLIND, 0, UNSEEN_LEEWAY, 0},
    {SIM_NOTCH_STUCK_ON, 0, UNSEEN_LEEWAY, 0},
    {SIM_NOTCH_CHATTERS, 0, CHATTER_TICKET_LEEWAY, 0},
    {SIM_NOTCH_REVERSED, 0, SEEN_LEEWAY, 0},
    {SIM_COIN_CHATTERS, 0, 0, CHATTER_COIN_LEEWAY},
    {SIM_COIN_CHATTERS, 25, 0, CHATTER_COIN_LEEWAY},
    {SIM_COIN_REVERSED, 0, 0, SEEN_LEEWAY},
    {SIM_COIN_DEAD, 0, 0, UNSEEN_LEEWAY},
    {SIM_ACCEPTOR_STUCK_ON, 0, 0, 0},
    {SIM_ACCEPTOR_STUCK_OFF, 0, 0, 0},
    {SIM_ACCEPTOR_REVERSED, 0, 0, 0},
};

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

/* The door's closing is a visit, and a reset forgets that a coin line chatters. */
static bool restarts_part(const InjectedFault *fault)
{
    const SimAction *action = &fault->begin.action;
    return action->verb == SIM_RESET || (action->verb == SIM_PRESS && action->bits == SWITCH_DOOR);
}

static void add_leeway(const Injection *injection, Simulation *simulation)
{
    Discrepancies *known = &simulation->state->known;
    const uint8_t seat = injection->part_seat;
    known->coins[seat].leeway += injection->part->coin_leeway;
    known->tickets[seat].leeway += injection->part->ticket_leeway;
    if (injection->part->flaw == SIM_MOTOR_SWAPPED && seat + 1 < SEAT_LIMIT) {
        known->tickets[seat + 1].leeway += injection->part->ticket_leeway;
    }
}

static void tick_part(Injection *injection, Simulation *simulation)
{
    if (injection->part_ticks_left > 0) {
        if (--injection->part_ticks_left == 0) {
            injection_visit_all(simulation);
        }
    } else if (simulation_pick(simulation, PART_GAP_TICKS) == 0) {
        const BrokenPart *part = injection->part =
            &PARTS[simulation_pick(simulation, COUNT_OF(PARTS))];
        injection->part_seat =
            (uint8_t)simulation_pick(simulation, simulation->cabinet.view.game.seat_count);
        injection->part_ticks_left =
            2 * TICKS_PER_SECOND + simulation_pick(simulation, PART_MOST_TICKS);
        simulation_act(simulation, (SimAction){SIM_BREAK, injection->part_seat, (uint8_t)part->flaw,
                                               part->chatter_ms});
        add_leeway(injection, simulation);
        simulation->state->figures.mishaps++;
        simulation->state->figures.broken_parts++;
    }
}

void injection_visit_all(Simulation *simulation)
{
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        simulation_act(simulation, (SimAction){.verb = SIM_REFILL, .group = seat});
    }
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
            if (injection->part_ticks_left > 0 && restarts_part(&KINDS[kind])) {
                add_leeway(injection, simulation);
            }
        }
    }
    tick_part(injection, simulation);
}

void injection_mend_all(Injection *injection, Simulation *simulation)
{
    injection_visit_all(simulation);
    for (size_t kind = 0; kind < INJECTED_KINDS; kind++) {
        if (injection->ticks_left[kind] > 0) {
            perform(simulation, &injection->mends[kind]);
        }
    }
    *injection = (Injection){0};
}
