/* What the tests of the fishing game share. */
#pragma once

#include "app/games/fishing/damage.h"
#include "app/games/fishing/fishing.h"
#include "app/games/fishing/state.h"
#include "app/games/shared/counters.h"
#include "app/games/shared/table.h"
#include "tests/app/games/simulation.h"

static inline int load_fishing(void **state)
{
    return game_sim_load(state, &fishing_game);
}

static inline GameSim open_fishing(void **state, uint8_t seat_count, uint64_t seed, uint32_t load)
{
    GameSetup setup = *(const GameSetup *)*state;
    setup.seat_count = seat_count;
    setup.seed = seed;
    setup.load = load;
    return game_sim_open(&fishing_game, &setup);
}

static inline FishingWorld *world_of(const GameSim *sim)
{
    return &((Fishing *)sim->game)->world;
}

/* Puts the seat in the middle of a game. */
static inline void give_shots(GameSim *sim, uint8_t seat, uint32_t shots)
{
    sim->input.seats[seat].purse = (Purse){.playing = true, .shots = shots};
}

static inline Sea *sea_of(const GameSim *sim)
{
    return &world_of(sim)->sea;
}

static inline const FishingPresentation *presentation_of(const GameSim *sim)
{
    return &((const Fishing *)sim->game)->presentation;
}

/* The game's own copy, for a test to change. */
static inline FishingRules *rules_of(const GameSim *sim)
{
    return &((Fishing *)sim->game)->rules;
}

/* Takes every fish away, lets no more come, and starts the scene's time again. */
static inline void clear_the_water(GameSim *sim)
{
    Sea *sea = sea_of(sim);
    sea->fish.count = 0;
    sea->cycle.age = 0;
    sea->frozen = 0;
    sea->spawner.disc_rest = sea->spawner.carrier_rest = INT32_MAX;
    memset(sea->spawner.rests, 0x7F, sizeof sea->spawner.rests);
}

/* The same, with no marks, missions or bonus rounds, so that a catch pays just its points. */
static inline void empty_the_sea(GameSim *sim)
{
    clear_the_water(sim);
    rules_of(sim)->mark.multiplier = rules_of(sim)->mission_count = rules_of(sim)->round_count = 0;
}

static inline void point_at(GameSim *sim, uint8_t seat, Vec2 at)
{
    Turret *turret = &world_of(sim)->players[seat].turret;
    turret->aim = turret_aim_at(turret, at);
}

/* Runs for so many ticks. */
static inline uint32_t count_events_for(GameSim *sim, FishingEventKind kind, uint32_t ticks)
{
    const FishingEvents *events = &world_of(sim)->events;
    uint32_t count = 0;
    for (; ticks > 0; ticks--) {
        game_sim_run(sim, 1);
        for (uint32_t i = 0; i < events->count; i++) {
            count += events->items[i].kind == kind;
        }
    }
    return count;
}

static inline uint32_t species_named(const GameSim *sim, const char *name)
{
    const FishingRules *rules = world_of(sim)->rules;
    uint32_t species = 0;
    while (strcmp(rules->species[species].name, name) != 0) {
        assert_true(++species < rules->species_count);
    }
    return species;
}

/* Adds a fish that stays at `at`, facing right: one in flight, with nowhere to go. The pointer
 * lasts until an earlier fish is caught. */
static inline Fish *add_still_species(GameSim *sim, uint32_t species, bool on_disc, Vec2 at)
{
    Fish *fish = fish_list_add(&sea_of(sim)->fish, species, on_disc);
    fish->motion = MOTION_FLEEING;
    fish_put(fish, (Pose){at, 0});
    return fish;
}

static inline Fish *add_still_fish(GameSim *sim, const char *name, float x, float y)
{
    return add_still_species(sim, species_named(sim, name), false, (Vec2){x, y});
}

/* The hit points that the fish has left; 0 once it is caught. */
static inline uint32_t health_of(const GameSim *sim, uint32_t serial)
{
    const Fish *fish = fish_list_find(&sea_of(sim)->fish, serial);
    return fish ? fish->hit_points : 0;
}

/* Fires once, and waits until a bullet has crossed half the stage. */
static inline void shoot(GameSim *sim, uint8_t seat)
{
    game_sim_tap(sim, seat, BUTTON_FIRE);
    game_sim_run(sim, 34);
}
