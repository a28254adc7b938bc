/* A table of bots that play one game for money, on a virtual clock and a ledger in memory. */
#pragma once

#include "app/books/accounts.h"
#include "app/games/shared/game.h"

enum { PACK_GROUP_CACHE_LIMIT = 32 };

/* The groups of a pack file, each loaded when it is first wanted. */
typedef struct PackGroups {
    FilePath pack;
    FilePath keys;
    struct {
        char name[128];
        Assets *assets;
    } items[PACK_GROUP_CACHE_LIMIT];
    size_t count;
} PackGroups;

/* How a player's hands fall short of the game's own bot. */
typedef struct Skill {
    const char *name;
    uint8_t delay_ticks;
    float lapses_a_second; /* each a moment of pushing the stick anywhere, and firing */
} Skill;

typedef struct SimulationPlan {
    const GameType *type;
    const Fonts *fonts;
    const Settings *settings;
    Skill skill;
    uint8_t players;
    uint32_t coins;   /* that each puts in, to play until they are gone */
    uint32_t minutes; /* after which no more go in */
    uint64_t seed;
} SimulationPlan;

/* Plays until the last game has ended, and adds up all of the seats. */
bool simulation_play(const SimulationPlan *plan, PackGroups *groups, Totals *totals, Error *error);

void pack_groups_free(PackGroups *groups);
