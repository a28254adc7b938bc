#include "app/games/fishing/spawner.h"

#include "app/games/shared/table.h"

enum {
    BARE_OPENING_TICKS = 3 * TICKS_PER_SECOND, /* in which a scene with no formation fills */
    SEARCH_STEP = 32,                          /* pixels along a path */
    LANE_SPREAD = 50, /* to either side of a path, so that two groups on it look different */
    LEAST_SCHOOL = 3,
    DISC_PACE_PERCENT = 70,
};

/* The places of the ten-seat table that are nearest to the seat: two, if it lies between them. */
static uint16_t nearest_places(uint8_t seat_count, uint8_t seat)
{
    float least = INFINITY;
    uint16_t places = 0;
    for (uint8_t place = 0; place < SEAT_LIMIT; place++) {
        float distance = vec2_length(
            vec2_subtract(table_pose(seat_count, seat).at, table_pose(SEAT_LIMIT, place).at));
        /* Within a pixel, two places count as equally near. */
        if (distance < least - 1) {
            places = 0;
        }
        if (distance < least + 1) {
            places |= (uint16_t)(1U << place);
        }
        least = fminf(least, distance);
    }
    return places;
}

Spawner spawner_new(Random random, uint8_t seat_count)
{
    Spawner spawner = {.random = random, .seat_count = seat_count};
    for (uint8_t seat = 0; seat < seat_count; seat++) {
        spawner.places[seat] = nearest_places(seat_count, seat);
    }
    return spawner;
}

uint32_t spawner_capacity(const FishingRules *rules)
{
    uint32_t capacity = 0;
    for (uint32_t i = 0; i < rules->species_count; i++) {
        /* A whole group may arrive when one fewer than `keep` are swimming. */
        capacity += rules->species[i].keep + rules->species[i].group;
    }
    uint32_t marchers = 0;
    for (uint32_t i = 0; i < rules->formation_count; i++) {
        if (rules->formations[i].count > marchers) {
            marchers = rules->formations[i].count;
        }
    }
    /* A boss's guards and what it throws, carriers, and the fish of a shoal. */
    uint32_t extras = rules->version > 1 ? GUARD_LIMIT + 3 * SEAT_LIMIT : 0;
    for (const BonusRound *round = rules->rounds; round < rules->rounds + rules->round_count;
         round++) {
        extras += round->kind == BONUS_SHOAL
                      ? 2 * round->count * rules->species[round->species].group
                      : 0;
    }
    return capacity + marchers + extras + rules->wave_room;
}

/* How much of the path's fish the seat sees: all, half for one of two places, or none. */
static uint32_t halves_passing(const Spawner *spawner, const Path *path, uint8_t seat)
{
    const uint16_t passed = path->seats & spawner->places[seat];
    if (passed == 0) {
        return 0;
    }
    return passed == spawner->places[seat] ? 2 : 1;
}

/* The middle one of three has the heart of the stage to itself, where its mark is always a rich
 * fish. So what passes it counts twice. */
static uint32_t vantage_of(const Spawner *spawner, const FishingRules *rules, uint8_t seat)
{
    return rules->mark.multiplier > 0 && spawner->seat_count == 3 && seat == 1 ? 2 : 1;
}

static uint8_t neediest_seat(const Spawner *spawner)
{
    uint8_t neediest = 0;
    for (uint8_t seat = 1; seat < spawner->seat_count; seat++) {
        if (spawner->supplied[seat] < spawner->supplied[neediest]) {
            neediest = seat;
        }
    }
    return neediest;
}

/* By weight, among the paths that suit the species and pass the seat; failing that, among all that
 * suit it. */
static uint32_t choose_path(Spawner *spawner, const FishingRules *rules, const Species *species,
                            uint8_t seat)
{
    uint32_t chosen[2] = {0, 0};
    float totals[2] = {0, 0};
    for (uint32_t path = 0; path < rules->paths.count; path++) {
        const float weight = species_path_weight(rules, path, species);
        const bool passes = halves_passing(spawner, &rules->paths.paths[path], seat) > 0;
        totals[passes] += weight;
        /* Each path takes the choice over with the chance of its share of the total so far, which
         * is a weighted draw in one pass. */
        if (weight > 0 && random_between(&spawner->random, 0, totals[passes]) <= weight) {
            chosen[passes] = path;
        }
    }
    return chosen[totals[true] > 0];
}

Course spawner_choose_course(Spawner *spawner, const FishingRules *rules, const Fish *fish,
                             uint32_t count)
{
    const Species *species = &rules->species[fish->species];
    Course course = {.path = choose_path(spawner, rules, species, neediest_seat(spawner))};
    /* Every seat that the path passes is credited, not only the one that it was chosen for. */
    for (uint8_t seat = 0; seat < spawner->seat_count; seat++) {
        spawner->supplied[seat] += (uint64_t)count * fish->hit_points *
                                   vantage_of(spawner, rules, seat) *
                                   halves_passing(spawner, &rules->paths.paths[course.path], seat);
    }
    const BakedPath *baked = &rules->baked[course.path];
    course.aside = random_between(&spawner->random, -LANE_SPREAD, LANE_SPREAD);
    course.step =
        step_at_pace(baked, species->pace * (fish->on_disc ? DISC_PACE_PERCENT / 100.0F : 1));

    /* Skip ahead to where the fish would show, then back to just before. A path that starts on the
     * stage gets a negative progress, which is a straight run up to it. */
    const float reach = fish_reach(rules, fish);
    while (course.progress < baked->span && !stage_holds(course_pose(rules, &course).at, reach)) {
        course.progress += SEARCH_STEP;
    }
    while (stage_holds(course_pose(rules, &course).at, reach)) {
        course.progress -= SEARCH_STEP;
    }
    return course;
}

/* Behind the leader in a loose file, to the left and right in turn. */
static void add_follower(Spawner *spawner, FishList *fish_list, const Fish *leader, uint32_t rank,
                         Course *file)
{
    const FishingRules *rules = fish_list->rules;
    Fish *fish = fish_list_add(fish_list, leader->species, false);
    if (!fish) {
        return;
    }
    const float length = 2 * fish_art(rules, fish)->hitbox.radius * fish->scale;
    const bool schooling = leader->school != 0;
    Course own = *file;
    own.aside += (rank % 2 ? 1.0F : -1.0F) * length * random_between(&spawner->random, 0.3F, 0.6F);
    do {
        own.progress -= length * (schooling ? 0.5F : 1.1F);
    } while (stage_holds(course_pose(rules, &own).at, fish_reach(rules, fish)));
    file->progress = own.progress;
    fish_set_course(rules, fish, own);
    /* A school shares its leader's course, and each fish finds its own way behind it. */
    if (schooling) {
        fish->motion = MOTION_SCHOOL;
        fish->school = leader->school;
        fish->course = leader->course;
    }
}

static void set_out(Spawner *spawner, FishList *fish_list, Fish *leader, Course file,
                    uint32_t count)
{
    fish_set_course(fish_list->rules, leader, file);
    leader->school = count >= LEAST_SCHOOL ? leader->serial : 0;
    for (uint32_t rank = 1; rank < count; rank++) {
        add_follower(spawner, fish_list, leader, rank, &file);
    }
}

void spawner_send(Spawner *spawner, FishList *fish_list, uint32_t species, bool on_disc)
{
    const uint32_t count = on_disc ? 1 : fish_list->rules->species[species].group;
    Fish *leader = fish_list_add(fish_list, species, on_disc);
    if (leader) {
        set_out(spawner, fish_list, leader,
                spawner_choose_course(spawner, fish_list->rules, leader, count), count);
    }
}

void spawner_send_along(Spawner *spawner, FishList *fish_list, uint32_t species, uint32_t path)
{
    const Species *kind = &fish_list->rules->species[species];
    const Course course = {path, .step = step_at_pace(&fish_list->rules->baked[path], kind->pace)};
    Fish *leader = fish_list_add(fish_list, species, false);
    if (leader) {
        set_out(spawner, fish_list, leader, course, kind->group);
    }
}

/* A larger table catches more, so fish come to it sooner. */
static uint32_t draw_rest(Spawner *spawner, uint32_t rest)
{
    const uint32_t scaled = rest * 12 / (spawner->seat_count + 6U);
    return scaled / 2 + random_below(&spawner->random, scaled);
}

/* A disc is worth catching for the others of its species, so it takes a plain one that has some. */
static void send_disc(Spawner *spawner, FishList *fish_list, const FishingScene *scene)
{
    const FishingRules *rules = fish_list->rules;
    const uint32_t species =
        scene->species.items[random_below(&spawner->random, scene->species.count)];
    const Species *kind = &rules->species[species];
    if (kind->keep > 2 && kind->power == POWER_NONE && kind->grows == GROWS_NEVER) {
        spawner_send(spawner, fish_list, species, true);
        spawner->disc_rest = draw_rest(spawner, rules->disc.rest);
    }
}

/* The weapons take turns. One that has no carriers lets its turn pass. */
static void send_carrier(Spawner *spawner, FishList *fish_list)
{
    const FishingRules *rules = fish_list->rules;
    const Weapon *weapon = &rules->weapons[spawner->next_weapon++ % rules->weapon_count];
    if (weapon->carriers.count == 0) {
        return;
    }
    const uint32_t species =
        weapon->carriers.items[random_below(&spawner->random, weapon->carriers.count)];
    Fish *fish = fish_list_add(fish_list, species, false);
    if (fish) {
        fish->cargo = weapon;
        set_out(spawner, fish_list, fish, spawner_choose_course(spawner, rules, fish, 1), 1);
    }
    spawner->carrier_rest = draw_rest(spawner, rules->carriers.rest);
}

void spawner_tick(Spawner *spawner, FishList *fish_list, const FishingScene *scene)
{
    uint32_t swimming[SPECIES_LIMIT] = {0};
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        /* The fish of a formation or a wave do not count against their species' `keep`. */
        swimming[fish->species] += fish->motion != MOTION_FORMATION && !fish->wave;
    }
    for (uint32_t i = 0; i < scene->species.count; i++) {
        const uint32_t species = scene->species.items[i];
        const Species *kind = &fish_list->rules->species[species];
        if (swimming[species] >= kind->keep) {
            continue;
        }
        if (spawner->rests[species] > 0) {
            spawner->rests[species]--;
        } else {
            spawner_send(spawner, fish_list, species, false);
            spawner->rests[species] = draw_rest(spawner, kind->rest);
        }
    }
    if (spawner->disc_rest > 0) {
        spawner->disc_rest--;
    } else if (scene->species.count > 0) {
        send_disc(spawner, fish_list, scene);
    }
    if (spawner->carrier_rest > 0) {
        spawner->carrier_rest--;
    } else if (fish_list->rules->carriers.rest > 0) {
        send_carrier(spawner, fish_list);
    }
}

void spawner_stagger(Spawner *spawner, const FishingRules *rules, const FishingScene *scene,
                     uint32_t from, uint32_t to)
{
    for (uint32_t i = 0; i < scene->species.count; i++) {
        const Species *kind = &rules->species[scene->species.items[i]];
        /* A special may take as long as its own rest, or every scene would open with all of
         * them. */
        const uint32_t span =
            kind->power != POWER_NONE && kind->rest > to - from ? kind->rest : to - from;
        spawner->rests[scene->species.items[i]] = from + random_below(&spawner->random, span);
    }
    spawner->disc_rest = to;
}

FormationRun spawner_open_scene(Spawner *spawner, FishList *fish_list, const FishingScene *scene)
{
    const FishingRules *rules = fish_list->rules;
    if (scene->formations.count == 0) {
        spawner_stagger(spawner, rules, scene, 0, BARE_OPENING_TICKS);
        return (FormationRun){0};
    }
    const uint32_t choice = random_below(&spawner->random, scene->formations.count);
    const Formation *formation = &rules->formations[scene->formations.items[choice]];
    FormationRun formation_run = {.formation = formation,
                                  .reversed = random_below(&spawner->random, 2)};
    const uint32_t first = fish_list->count;
    for (uint32_t place = 0; place < formation->count; place++) {
        const uint32_t species =
            scene->marchers.items[place % formation->strands % scene->marchers.count];
        Fish *fish = fish_list_add(fish_list, species, false);
        if (fish) {
            fish->motion = MOTION_FORMATION;
            fish->place = place;
            formation_run.margin = fmaxf(formation_run.margin, fish_reach(rules, fish));
        }
    }
    /* They are placed only now, since a pose depends on the margin of the largest. */
    for (Fish *fish = fish_list->items + first; fish < fish_list->items + fish_list->count;
         fish++) {
        fish_put(fish, formation_run_pose(&formation_run, fish->place));
    }
    spawner_stagger(spawner, rules, scene, formation->time / 6, formation->time / 2);
    /* A formation may have only big fish, and a beginner's mark needs a small one. */
    for (uint32_t i = 0; rules->mark.multiplier > 0 && i < scene->species.count; i++) {
        const Species *kind = &rules->species[scene->species.items[i]];
        if (kind->size == SIZE_SMALL && kind->power == POWER_NONE) {
            spawner->rests[scene->species.items[i]] = 0;
        }
    }
    return formation_run;
}

void spawner_hash(const Spawner *spawner, Hash *hash)
{
    hash_add(hash, spawner->random.state);
    hash_add(hash, spawner->disc_rest);
    for (uint8_t seat = 0; seat < spawner->seat_count; seat++) {
        hash_add(hash, spawner->supplied[seat]);
    }
}
