#include "app/games/fishing/spawner.h"

enum {
    WARM_UP_TICKS = 16 * TICKS_PER_SECOND,
    SEARCH_STEP = 16, /* pixels along a path */
    LANE_SPREAD = 60, /* to either side of a path, so that two groups on it look different */
};

uint32_t spawner_capacity(const Design *design)
{
    uint32_t capacity = 0;
    for (uint32_t i = 0; i < design->species_count; i++) {
        capacity += design->species[i].keep + design->species[i].group;
    }
    return capacity;
}

uint32_t spawner_choose_path(const Design *design, const Species *species, Random *random)
{
    float total = 0;
    for (size_t path = 0; path < design->paths.count; path++) {
        total += design_path_weight(design, path, species);
    }
    float lot = random_between(random, 0, total);
    uint32_t chosen = 0;
    for (uint32_t path = 0; path < design->paths.count && lot >= 0; path++) {
        float weight = design_path_weight(design, path, species);
        chosen = weight > 0 ? path : chosen;
        lot -= weight;
    }
    return chosen;
}

/* The last place on the path before something of that reach would first show. */
static float entrance(const BakedPath *path, float reach)
{
    float distance = 0;
    while (distance < path->length &&
           !stage_holds(path_pose_at(path, distance + SEARCH_STEP).at, reach)) {
        distance += SEARCH_STEP;
    }
    return distance;
}

/* A leader, then the rest in a loose file, to the left and right in turn. */
static void send_group(Spawner *spawner, Shoal *shoal, uint32_t species)
{
    const Species *kind = &shoal->design->species[species];
    Random *random = &spawner->random;
    uint32_t path = spawner_choose_path(shoal->design, kind, random);
    if (path == spawner->last_path) {
        path = spawner_choose_path(shoal->design, kind, random);
    }
    spawner->last_path = path;

    const BakedPath *baked = &shoal->design->baked[path];
    float lane = random_between(random, -LANE_SPREAD, LANE_SPREAD);
    float distance = entrance(baked, kind->reach);
    for (uint32_t i = 0; i < kind->group; i++) {
        float side = i == 0 ? 0 : (float)(i % 2) * 2 - 1;
        float aside = lane + side * kind->body.y * random_between(random, 0.6F, 1.1F);
        while (stage_holds(course_pose(baked, distance, aside).at, kind->reach)) {
            distance -= SEARCH_STEP;
        }
        shoal_add(shoal, species, path, distance, aside);
        distance -= kind->body.x * random_between(random, 0.6F, 0.9F) * (i == 0 ? 1.4F : 1);
    }
}

void spawner_tick(Spawner *spawner, Shoal *shoal)
{
    uint32_t swimming[SPECIES_LIMIT] = {0};
    for (uint32_t i = 0; i < shoal->count; i++) {
        swimming[shoal->fish[i].species]++;
    }
    for (uint32_t species = 0; species < shoal->design->species_count; species++) {
        const Species *kind = &shoal->design->species[species];
        if (swimming[species] >= kind->keep) {
            continue;
        }
        if (spawner->rests[species] > 0) {
            spawner->rests[species]--;
        } else {
            send_group(spawner, shoal, species);
            spawner->rests[species] = kind->rest / 2 + random_below(&spawner->random, kind->rest);
        }
    }
}

/* In play a species arrives as fast as it is caught. Here it is held back, so that the first fish
 * do not all cross the stage, and leave it, together. */
void spawner_warm_up(Spawner *spawner, Shoal *shoal)
{
    for (uint32_t tick = 0; tick < WARM_UP_TICKS; tick++) {
        for (uint32_t species = 0; species < shoal->design->species_count; species++) {
            const Species *kind = &shoal->design->species[species];
            uint32_t period = WARM_UP_TICKS / ((kind->keep + kind->group - 1) / kind->group) + 1;
            if (tick % period == species * period / shoal->design->species_count) {
                send_group(spawner, shoal, species);
            }
        }
        shoal_swim(shoal);
    }
}
