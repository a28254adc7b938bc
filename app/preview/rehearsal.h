/* Makes a running game of fishing show one thing over and over, so that an artist need not wait for
 * it: a scene, a species, a formation, a boss in one of its phases, or a bonus round. */
#pragma once

#include "app/preview/live_game.h"

typedef enum RehearsalKind {
    REHEARSE_NOTHING,
    REHEARSE_SCENE, /* the one that it started at, whose clock starts again in place of its end */
    REHEARSE_SPECIES,
    REHEARSE_SPECIES_ALONE, /* with no other fish, and nobody firing */
    REHEARSE_FORMATION,     /* likewise */
    REHEARSE_BOSS,
    REHEARSE_ROUND,
} RehearsalKind;

/* What the game's rules do not have yet is not shown. */
typedef struct Rehearsal {
    RehearsalKind kind;
    char name[GAME_START_SIZE];
    uint32_t phase; /* of a boss, from 0 */
} Rehearsal;

/* Call it before each tick of a game of fishing. */
void rehearsal_direct(const Rehearsal *rehearsal, LiveGame *live);

/* Whether it wants no players. */
bool rehearsal_is_bare(const Rehearsal *rehearsal);

/* Draws any game. A bare rehearsal has only the water and the seats. */
void rehearsal_draw(const Rehearsal *rehearsal, const LiveGame *live, DrawList *out);
