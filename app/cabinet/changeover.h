/* Brings on another game, or the same with other seats or another difficulty. The newcomer is
 * loaded and made while the old one goes on, and they change places between two ticks. */
#pragma once

#include "app/cabinet/plan.h"
#include "app/cabinet/slots.h"

typedef struct Cabinet Cabinet;

typedef struct Changeover {
    Plan plan;         /* its type is NULL while nothing is on its way */
    LoadedGroup group; /* with no assets for the game that is running, whose own will do */
    void *game;
    Slots slots;

    /* What has left, until its sounds have died away. Nothing new is begun meanwhile. */
    Slots old_slots;
    Assets *old_group;
    AudioTicket ticket;

    Micros retry_at;          /* for the games that could not be loaded */
    const GameType *lamented; /* the last of them that has been logged */
} Changeover;

/* Before each tick's input is taken, once the cabinet has its game. */
void changeover_update(Cabinet *cabinet, Micros now);

/* Whether this answer of the loader was for the newcomer, which has then taken it over. */
bool changeover_take(Cabinet *cabinet, const LoadedGroup *answer, Micros now);

/* The audio must have stopped. */
void changeover_close(Changeover *changeover);
