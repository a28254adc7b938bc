#include "app/games/fishing/burn_in.h"

enum {
    FLIGHT_TICKS = 4 * TICKS_PER_SECOND,
    SWEEP_TICKS = 7 * TICKS_PER_SECOND,
    SEARCH_STEP = 8, /* pixels along a path */
    SHOWN_SCORE = 12480,
};

/* Of every BURN_IN_FISH. */
static const uint32_t SHARES[SIZE_COUNT] = {
    [SIZE_SMALL] = 52, [SIZE_MEDIUM] = 20, [SIZE_LARGE] = 8};

static uint32_t count_of_size(const Design *design, uint32_t size)
{
    uint32_t count = 0;
    for (uint32_t species = 0; species < design->species_count; species++) {
        count += design->species[species].size == size;
    }
    return count;
}

bool burn_in_check(const Design *design, Error *error)
{
    for (uint32_t size = 0; size < SIZE_COUNT; size++) {
        if (SHARES[size] > 0 && count_of_size(design, size) == 0) {
            return error_set(error, "a burn-in needs small, medium and large species");
        }
    }
    return true;
}

/* The species of one size split its share as evenly as they can. */
static uint32_t wanted(const Rules *rules, uint32_t species)
{
    const Species *all = rules->design->species;
    uint32_t rank = 0;
    uint32_t rivals = 1;
    for (uint32_t other = 0; other < rules->design->species_count; other++) {
        if (other != species && all[other].size == all[species].size) {
            rank += other < species;
            rivals++;
        }
    }
    return (SHARES[all[species].size] * rules->load + rank) / rivals;
}

/* Adds a fish at the first place on the stage after a share `start` of its path. */
static void add_fish(Rules *rules, uint32_t species, float start)
{
    Random *random = &rules->spawner.random;
    uint32_t path = spawner_choose_path(rules->design, &rules->design->species[species], random);
    const BakedPath *baked = &rules->design->baked[path];
    float aside = random_between(random, -80, 80);
    float distance = start * baked->length;
    while (distance < baked->length && !stage_holds(course_pose(baked, distance, aside).at, 0)) {
        distance += SEARCH_STEP;
    }
    shoal_add(&rules->shoal, species, path, distance, aside);
}

static void refill_shoal(Rules *rules, bool anywhere)
{
    Shoal *shoal = &rules->shoal;
    uint32_t swimming[SPECIES_LIMIT] = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < shoal->count; i++) {
        if (stage_holds(shoal->fish[i].pose.at, 0)) {
            swimming[shoal->fish[i].species]++;
            shoal->fish[kept++] = shoal->fish[i];
        }
    }
    shoal->count = kept;
    for (uint32_t species = 0; species < rules->design->species_count; species++) {
        for (uint32_t i = swimming[species], end = wanted(rules, species); i < end; i++) {
            add_fish(rules, species,
                     anywhere ? random_between(&rules->spawner.random, 0.1F, 0.7F) : 0);
        }
    }
}

/* Each bullet is replaced when its time is up, so the cannons fire at an even rate. */
static void fire_into(Rules *rules, uint32_t slot)
{
    Gunner *gunner = &rules->gunners[slot % rules->seat_count];
    Bullet *bullet = &rules->bullets.items[slot];
    *bullet = bullet_leaving(rules->design, gunner_muzzle(gunner), gunner->seat, gunner->level);
    bullet->ticks_left = FLIGHT_TICKS;
}

static void sweep_cannons(Rules *rules, uint64_t tick)
{
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        float phase = 2 * PI * (float)(tick % SWEEP_TICKS) / SWEEP_TICKS + 2 * (float)seat;
        rules->gunners[seat].aim = vec2_from_angle(phase).y;
    }
}

void burn_in_start(Rules *rules)
{
    rules->shoal = shoal_new(rules->design, BURN_IN_FISH * rules->load);
    rules->bullets = bullets_new(rules->design, BURN_IN_BULLETS * rules->load);
    rules->bullets.count = rules->bullets.capacity;
    refill_shoal(rules, true);
    for (uint8_t seat = 0; seat < rules->seat_count; seat++) {
        Gunner *gunner = &rules->gunners[seat];
        gunner->level = (uint8_t)(seat % rules->design->cannon_count);
        gunner->purse = (Purse){.playing = true,
                                .shots = rules->design->tuning.shots_per_credit,
                                .score = SHOWN_SCORE,
                                .tickets_won = SHOWN_SCORE / 100};
    }
    for (uint32_t slot = 0; slot < rules->bullets.capacity; slot++) {
        uint32_t age = slot * FLIGHT_TICKS / rules->bullets.capacity;
        sweep_cannons(rules, SWEEP_TICKS - age);
        fire_into(rules, slot);
        for (uint32_t tick = 0; tick < age; tick++) {
            bullet_fly(&rules->bullets.items[slot]);
        }
    }
}

void burn_in_tick(Rules *rules)
{
    refill_shoal(rules, false);
    sweep_cannons(rules, rules->tick);
    for (uint32_t slot = 0; slot < rules->bullets.count; slot++) {
        Bullet *bullet = &rules->bullets.items[slot];
        bullet_fly(bullet);
        rules->contacts += shoal_find(&rules->shoal, 0, bullet->at,
                                      rules->design->tuning.bullet_radius) < rules->shoal.count;
        if (bullet->ticks_left == 0) {
            fire_into(rules, slot);
            moments_add(
                &rules->moments,
                (Moment){.kind = MOMENT_SHOT, .seat = bullet->seat, .which = bullet->level});
        }
    }
}
