/* Why aiming pays. Each seat has a mark, a fish that is ringed for it alone. A shot that is fired
 * with the mark in the sights homes in on it. Such aimed hits raise the seat's multiplier, and
 * other shots wear it down. Weak points, and what a boss throws at the seat, count as marks too. */
#pragma once

#include "app/games/fishing/turret.h"

/* Zeroed, it is that of a new game. */
typedef struct Mark {
    uint32_t fish;  /* its serial, or 0 */
    uint32_t age;   /* in ticks */
    Target nearest; /* of all that count as marks, the one that the cannon points nearest to */
    float off;      /* radians from the cannon's aim to that, towards the player's right */
    float range;    /* from the cannon's pivot to that */
    bool in_sights;
    bool draws_shots; /* though it is not in the sights, as a help to a beginner */

    uint32_t steps;   /* that the multiplier has risen by */
    uint32_t hits;    /* towards the next */
    uint32_t misses;  /* towards losing one */
    uint32_t drought; /* ticks with no catch, of which each aimed hit takes some off */
    bool has_caught;  /* in this game */
} Mark;

/* After the turret has moved. `threat` is the serial of what flies at this seat, or 0. */
void mark_tick(Mark *mark, const Turret *turret, const Sea *sea, uint32_t damage, uint32_t threat);

/* Takes the shots that have landed. Returns by how many steps the multiplier has changed. */
int mark_count_shots(Mark *mark, const MarkRules *rules, uint32_t hits, uint32_t misses);

static inline uint32_t mark_multiplier(const Mark *mark)
{
    return mark->steps + 1;
}

void mark_hash(const Mark *mark, Hash *hash);
