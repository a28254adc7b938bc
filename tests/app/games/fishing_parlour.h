/* What the tests of the fishing game share. */
#pragma once

#include "app/games/fishing/fishing.h"
#include "app/games/fishing/state.h"
#include "app/games/shared/table.h"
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

static inline FishingWorld *world_of(const Parlour *parlour)
{
    return &((Fishing *)parlour->game)->world;
}

/* Puts the seat in the middle of a game. */
static inline void give_shots(Parlour *parlour, uint8_t seat, uint32_t shots)
{
    parlour->input.seats[seat].purse = (Purse){.playing = true, .shots = shots};
}

static inline Sea *sea_of(const Parlour *parlour)
{
    return &world_of(parlour)->sea;
}

/* Takes every fish away, lets no more come, and starts the scene's time again. */
static inline void empty_the_sea(Parlour *parlour)
{
    Sea *sea = sea_of(parlour);
    sea->shoal.count = 0;
    sea->tide.age = 0;
    sea->frozen = 0;
    sea->spawner.disc_rest = INT32_MAX;
    memset(sea->spawner.rests, 0x7F, sizeof sea->spawner.rests);
}

static inline uint32_t species_named(const Parlour *parlour, const char *name)
{
    const FishingRules *rules = world_of(parlour)->rules;
    uint32_t species = 0;
    while (strcmp(rules->species[species].name, name) != 0) {
        assert_true(++species < rules->species_count);
    }
    return species;
}

/* Adds a fish that stays at `at`, facing right: one in flight, with nowhere to go. The pointer
 * lasts until an earlier fish is caught. */
static inline Fish *moor_as(Parlour *parlour, uint32_t species, bool on_disc, Vec2 at)
{
    Fish *fish = shoal_add(&sea_of(parlour)->shoal, species, on_disc);
    fish->motion = MOTION_FLIGHT;
    fish_put(fish, (Pose){at, 0});
    return fish;
}

static inline Fish *moor(Parlour *parlour, const char *name, float x, float y)
{
    return moor_as(parlour, species_named(parlour, name), false, (Vec2){x, y});
}

/* The hit points that the fish has left; 0 once it is caught. */
static inline uint32_t health_of(const Parlour *parlour, uint32_t serial)
{
    const Fish *fish = shoal_find(&sea_of(parlour)->shoal, serial);
    return fish ? fish->hit_points : 0;
}

/* Fires once, and waits until a bullet has crossed half the stage. */
static inline void shoot(Parlour *parlour, uint8_t seat)
{
    parlour_tap(parlour, seat, BUTTON_FIRE);
    parlour_run(parlour, 34);
}
