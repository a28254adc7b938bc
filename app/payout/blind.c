#include "app/payout/blind.h"

#include "common/base/memory.h"

enum {
    PRESS_TICKS = 4,
    POWER_PERIOD = 2 * PRESS_TICKS,
    TO_THE_STOP_TICKS = 100, /* in which the stick turns any aim all the way */
    WHIM_TICKS = 20,
    STOPS_A_SWEEP = 8,
};

static uint8_t tap(uint32_t ticks, uint32_t period, uint8_t button)
{
    return ticks % period < PRESS_TICKS ? button : 0;
}

static uint8_t hold(const BlindClock *clock, uint32_t buttons)
{
    (void)clock;
    return (uint8_t)buttons;
}

static uint8_t tap_fire(const BlindClock *clock, uint32_t period)
{
    return tap(clock->since_start, period, BUTTON_FIRE);
}

/* Finds an angle by feel: to the left stop, and then back for so many ticks. It waits for the first
 * shot, since until then the stick may be working a menu. */
static uint8_t fix_angle(const BlindClock *clock, uint32_t ticks_back)
{
    if (clock->since_shot == 0 || clock->since_shot > TO_THE_STOP_TICKS + ticks_back) {
        return 0;
    }
    return clock->since_shot <= TO_THE_STOP_TICKS ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* The first stroke is half as long, so that it swings about where it began. */
static uint8_t sweep(const BlindClock *clock, uint32_t stroke)
{
    return (clock->since_start + stroke / 2) / stroke % 2 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* Short pushes with rests between, in one direction and then back, as if it were aiming. */
static uint8_t stop_and_go(const BlindClock *clock, uint32_t period)
{
    const uint8_t way =
        clock->since_start / period / STOPS_A_SWEEP % 2 ? BUTTON_LEFT : BUTTON_RIGHT;
    return clock->since_start % period < 2 * PRESS_TICKS ? way : 0;
}

static uint8_t waggle(const BlindClock *clock, uint32_t unused)
{
    (void)unused;
    return clock->whim;
}

static uint8_t tap_up(const BlindClock *clock, uint32_t period)
{
    return tap(clock->since_start, period, BUTTON_UP);
}

/* At the start of a game, this picks a cannon or a mode. */
static uint8_t press_power(const BlindClock *clock, uint32_t times)
{
    const uint32_t ticks = clock->since_start - 1;
    return ticks < times * POWER_PERIOD ? tap(ticks, POWER_PERIOD, BUTTON_POWER) : 0;
}

/* A row that is added here is searched in every game, alone and mixed with the other kinds. */
const Habit HABITS[] = {
    {"fire hammered", tap_fire, 2 * PRESS_TICKS, HABIT_FIRE},
    {"fire held", hold, BUTTON_FIRE, HABIT_FIRE},
    {"fire tapped every 0.5 s", tap_fire, 30, HABIT_FIRE},
    {"fire tapped every 1 s", tap_fire, 60, HABIT_FIRE},

    {"stick still", hold, 0, HABIT_STICK},
    {"stick held left", hold, BUTTON_LEFT, HABIT_STICK},
    {"stick held right", hold, BUTTON_RIGHT, HABIT_STICK},
    {"aim fixed 0.3 s from the left", fix_angle, 18, HABIT_STICK},
    {"aim fixed 0.5 s from the left", fix_angle, 30, HABIT_STICK},
    {"aim fixed 0.9 s from the left", fix_angle, 54, HABIT_STICK},
    {"aim fixed 1.1 s from the left", fix_angle, 66, HABIT_STICK},
    {"stick jiggled", sweep, 8, HABIT_STICK},
    {"stick swept every 0.5 s", sweep, 30, HABIT_STICK},
    {"stick swept every 1.2 s", sweep, 72, HABIT_STICK},
    {"stick waggled at random", waggle, 0, HABIT_STICK},
    {"stick nudged every 0.5 s", stop_and_go, 30, HABIT_STICK},
    {"stick nudged every 1.5 s", stop_and_go, 90, HABIT_STICK},

    {"up not pressed", hold, 0, HABIT_LOCK},
    {"up (lock) tapped every 0.3 s", tap_up, 18, HABIT_LOCK},
    {"up (lock) tapped every 1 s", tap_up, 60, HABIT_LOCK},
    {"up (lock) tapped every 5 s", tap_up, 300, HABIT_LOCK},

    {"power not pressed", press_power, 0, HABIT_POWER},
    {"power pressed once", press_power, 1, HABIT_POWER},
    {"power pressed twice", press_power, 2, HABIT_POWER},
    {"power pressed 3 times", press_power, 3, HABIT_POWER},
    {"power pressed 4 times", press_power, 4, HABIT_POWER},
    {"power pressed 5 times", press_power, 5, HABIT_POWER},
    {"power pressed 6 times", press_power, 6, HABIT_POWER},
};
const size_t HABIT_COUNT = COUNT_OF(HABITS);

BlindWay blind_plain_way(void)
{
    BlindWay way = {0};
    for (size_t i = HABIT_COUNT; i-- > 0;) {
        way.habits[HABITS[i].kind] = &HABITS[i];
    }
    return way;
}

uint8_t blind_buttons(const BlindWay *way, BlindClock *clock, Random *random)
{
    static const uint8_t whims[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    clock->since_start++;
    clock->since_shot += clock->since_shot > 0;
    if (clock->since_start % WHIM_TICKS == 0) {
        clock->whim = whims[random_below(random, COUNT_OF(whims))];
    }
    uint8_t held = 0;
    for (size_t kind = 0; kind < HABIT_KIND_COUNT; kind++) {
        held |= way->habits[kind]->buttons(clock, way->habits[kind]->amount);
    }
    return held;
}
