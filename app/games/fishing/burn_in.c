#include "app/games/fishing/burn_in.h"

#include <assert.h>

enum {
    FLIGHT_TICKS = 4 * TICKS_PER_SECOND,
    SWEEP_TICKS = 7 * TICKS_PER_SECOND,
    SEARCH_STEP = 8, /* pixels along a path */
    SHOWN_SCORE = 12480,
};

/* Of every BURN_IN_FISH. */
static const uint32_t SHARES[SIZE_COUNT] = {
    [SIZE_SMALL] = 52, [SIZE_MEDIUM] = 20, [SIZE_LARGE] = 8};

static uint32_t count_of_size(const FishingRules *rules, uint32_t size)
{
    uint32_t count = 0;
    for (uint32_t species = 0; species < rules->species_count; species++) {
        count += rules->species[species].size == size && !rules->species[species].is_prop;
    }
    return count;
}

bool burn_in_check(const FishingRules *rules, Error *error)
{
    for (uint32_t size = 0; size < SIZE_COUNT; size++) {
        if (SHARES[size] > 0 && count_of_size(rules, size) == 0) {
            return error_set(error, "a burn-in needs small, medium and large species");
        }
    }
    return true;
}

/* The species of one size split its share as evenly as they can. */
static uint32_t wanted(const BurnIn *run, uint32_t species)
{
    const Species *all = run->sea->rules->species;
    uint32_t rank = 0;
    uint32_t peers = 1;
    for (uint32_t other = 0; other < run->sea->rules->species_count; other++) {
        if (other != species && all[other].size == all[species].size && !all[other].is_prop) {
            rank += other < species;
            peers++;
        }
    }
    return all[species].is_prop ? 0 : (SHARES[all[species].size] * run->load + rank) / peers;
}

/* Adds a fish at the first place on the stage after a share `start` of its path. */
static void add_fish(Sea *sea, uint32_t species, float start)
{
    const FishingRules *rules = sea->rules;
    Fish *fish = fish_list_add(&sea->fish, species, false);
    Course course = spawner_choose_course(&sea->spawner, rules, fish, 1);
    const float length = rules->baked[course.path].span;
    course.progress = fmaxf(course.progress, start * length);
    while (course.progress < length && !stage_holds(course_pose(rules, &course).at, 0)) {
        course.progress += SEARCH_STEP;
    }
    fish_set_course(rules, fish, course);
}

/* Replaces each fish that has left the stage. At the start they are put `anywhere` along their
 * paths, and later where those come on to the stage. */
static void refill_fish(const BurnIn *run, bool anywhere)
{
    Sea *sea = run->sea;
    uint32_t swimming[SPECIES_LIMIT] = {0};
    for (Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        fish->gone = !stage_holds(fish->pose.at, 0);
        swimming[fish->species] += !fish->gone;
    }
    fish_list_sweep(&sea->fish);
    for (uint32_t species = 0; species < run->sea->rules->species_count; species++) {
        for (uint32_t i = swimming[species], end = wanted(run, species); i < end; i++) {
            add_fish(sea, species, anywhere ? random_between(&sea->spawner.random, 0.1F, 0.7F) : 0);
        }
    }
    grid_fill(&sea->grid);
}

/* Each bullet is replaced when its time is up, so the cannons fire at an even rate. */
static void fire_into(const BurnIn *run, uint32_t slot)
{
    assert(run->seat_count > 0);
    FishingPlayer *player = &run->players[slot % run->seat_count];
    Bullet *bullet = &run->bullets->items[slot];
    *bullet = bullet_leaving(run->sea->rules, turret_muzzle(&player->turret), player->seat,
                             player->level);
    bullet->ticks_left = FLIGHT_TICKS;
}

static void sweep_cannons(const BurnIn *run, uint64_t tick)
{
    for (uint8_t seat = 0; seat < run->seat_count; seat++) {
        float phase = 2 * PI * (float)(tick % SWEEP_TICKS) / SWEEP_TICKS + 2 * (float)seat;
        run->players[seat].turret.aim = vec2_from_angle(phase).y;
    }
}

void burn_in_start(const BurnIn *run)
{
    run->bullets->count = run->bullets->capacity;
    refill_fish(run, true);
    for (uint8_t seat = 0; seat < run->seat_count; seat++) {
        FishingPlayer *player = &run->players[seat];
        /* Made-up figures, so that every part of a panel is drawn. */
        player->level = (uint8_t)(seat % run->sea->rules->cannon_count / 2);
        player->purse = (Purse){.playing = true,
                                .shots = run->sea->rules->tuning.shots_per_credit,
                                .score = SHOWN_SCORE,
                                .tickets_won = SHOWN_SCORE / 100};
    }
    /* Each bullet is flown to an age of its own, as if the cannons had been firing all along. */
    for (uint32_t slot = 0; slot < run->bullets->capacity; slot++) {
        uint32_t age = slot * FLIGHT_TICKS / run->bullets->capacity;
        sweep_cannons(run, SWEEP_TICKS - age);
        fire_into(run, slot);
        for (uint32_t tick = 0; tick < age; tick++) {
            bullet_fly(&run->bullets->items[slot], run->sea);
        }
    }
}

uint32_t burn_in_tick(const BurnIn *run, uint64_t tick, FishingEvents *events)
{
    uint32_t contacts = 0;
    sea_swim(run->sea);
    refill_fish(run, false);
    sweep_cannons(run, tick);
    for (uint32_t slot = 0; slot < run->bullets->count; slot++) {
        Bullet *bullet = &run->bullets->items[slot];
        contacts += bullet_fly(bullet, run->sea).touched;
        if (bullet->ticks_left == 0) {
            fire_into(run, slot);
            fishing_events_add(events, (FishingEvent){.kind = FISHING_EVENT_SHOT,
                                                      .seat = bullet->seat,
                                                      .amount = bullet->level});
        }
    }
    return contacts;
}
