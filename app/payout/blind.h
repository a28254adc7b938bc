/* Ways of playing that never look at the screen. They know only what a player can hear: that a game
 * has begun, and that its first shot has gone. So the same ways serve for every game. */
#pragma once

#include <stddef.h>

#include "common/base/panel.h"
#include "common/base/random.h"

/* A way has one habit of each. */
typedef enum HabitKind {
    HABIT_FIRE,
    HABIT_STICK,
    HABIT_LOCK,
    HABIT_POWER,
    HABIT_KIND_COUNT
} HabitKind;

/* In ticks. Each is 0 until that moment, and again after the game. */
typedef struct BlindClock {
    uint32_t since_start;
    uint32_t since_shot;
    uint8_t whim; /* a push of the stick, which is drawn by lot now and then */
} BlindClock;

typedef struct Habit {
    const char *name;
    uint8_t (*buttons)(const BlindClock *clock, uint32_t amount);
    uint32_t amount;
    HabitKind kind;
} Habit;

typedef struct BlindWay {
    const Habit *habits[HABIT_KIND_COUNT];
    uint8_t seat; /* of a lone player, from 0 */
} BlindWay;

/* In the order of their kinds. The first of each kind is the plain one. */
extern const Habit HABITS[];
extern const size_t HABIT_COUNT;

/* Hammers on fire, and touches nothing else. */
BlindWay blind_plain_way(void);

/* Moves the clock on by a tick, and returns the buttons that are held in it. */
uint8_t blind_buttons(const BlindWay *way, BlindClock *clock, Random *random);
