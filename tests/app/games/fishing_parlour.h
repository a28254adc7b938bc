/* What the tests of the fishing game share. */
#pragma once

#include "app/games/fishing/fishing.h"
#include "app/games/fishing/state.h"
#include "app/games/table.h"
#include "tests/app/games/parlour.h"

static inline int load_fishing(void **state)
{
    return parlour_load(state, &fishing_game);
}

static inline Parlour open_fishing(void **state, uint8_t seat_count, uint64_t seed, uint32_t load)
{
    GameSetup setup = *(const GameSetup *)*state;
    setup.seat_count = seat_count;
    setup.seed = seed;
    setup.load = load;
    return parlour_open(&fishing_game, &setup);
}

static inline Rules *rules_of(const Parlour *parlour)
{
    return &((Fishing *)parlour->game)->rules;
}

/* Puts the seat in the middle of a game. */
static inline void give_shots(Parlour *parlour, uint8_t seat, uint32_t shots)
{
    parlour->input.seats[seat].purse = (Purse){.playing = true, .shots = shots};
}

/* Takes every fish away, and lets no more come. */
static inline void empty_the_sea(Parlour *parlour)
{
    Rules *rules = rules_of(parlour);
    rules->shoal.count = 0;
    memset(rules->spawner.rests, 0x7F, sizeof rules->spawner.rests);
}
