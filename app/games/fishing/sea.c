#include "app/games/fishing/sea.h"

#include "app/games/fishing/school.h"

enum {
    WARM_UP_TICKS = 14 * TICKS_PER_SECOND,
    FLIGHT_DISTANCE = 460, /* from the wave's crest, at which a fish turns tail */
    MEAL_TICKS = 2 * TICKS_PER_SECOND / 3,
};

/* A fish that stays where it is moves its tail as if it swam this far in a tick. */
static const float TREADING = 0.4F;

void sea_init(Sea *sea, const FishingRules *rules, uint32_t capacity, Random random,
              uint8_t seat_count)
{
    *sea = (Sea){.rules = rules,
                 .shoal = shoal_new(rules, capacity),
                 .spawner = spawner_new(random, seat_count)};
    grid_init(&sea->grid, &sea->shoal);
}

void sea_free(Sea *sea)
{
    grid_free(&sea->grid);
    shoal_free(&sea->shoal);
}

static void move_to(Fish *fish, Pose pose)
{
    fish->velocity = vec2_subtract(pose.at, fish->pose.at);
    fish_put(fish, pose);
}

static void flee_wave(const Sea *sea, Fish *fish)
{
    const float way = tide_wave_way(&sea->tide);
    if (fish->motion != MOTION_FLIGHT && sea->tide.wave > 0 &&
        (fish->pose.at.x - tide_wave_front(&sea->tide, sea->rules)) * way < FLIGHT_DISTANCE) {
        fish->motion = MOTION_FLIGHT;
        fish->course.step = way * tide_wave_step(sea->rules) * 1.1F;
    }
    if (fish->motion == MOTION_FLIGHT) {
        fish->velocity = vec2_mix(fish->velocity, (Vec2){fish->course.step, 0}, 0.045F);
        fish_drift(fish);
    }
}

/* Fish that share a course: one alone, or a school. */
static void swim_together(Sea *sea, Fish *first, uint32_t count)
{
    const FishingRules *rules = sea->rules;
    Pose leader = {{0, 0}, 0};
    Fish *follower = NULL;
    bool placed = false;
    for (Fish *fish = first; fish < first + count; fish++) {
        flee_wave(sea, fish);
        if (fish->motion == MOTION_FORMATION) {
            move_to(fish, parade_pose(&sea->parade, fish->place));
            fish->leaving |= sea->parade.age >= sea->parade.formation->time;
        } else if (fish->motion != MOTION_FLIGHT) {
            fish->course.progress += fish->course.step;
            fish->leaving |= fish->course.progress > rules->baked[fish->course.path].span;
            leader = placed ? leader : course_pose(rules, &fish->course);
            placed = true;
            if (fish->motion == MOTION_PATH) {
                move_to(fish, leader);
            } else if (!follower) {
                follower = fish;
            }
        }
    }
    if (follower) {
        /* A school that waits mills round its leader. */
        const float speed =
            fmaxf(course_speed(rules, &follower->course), follower->course.step / 5);
        school_swim(rules, first, count, speed, leader);
    }
}

/* A boss that gets away comes round again, with its wounds, until the wave takes it. */
static void see_off(Sea *sea, Fish *fish)
{
    const FishingRules *rules = sea->rules;
    if (rules->species[fish->species].size == SIZE_BOSS && fish->motion == MOTION_PATH &&
        sea->tide.wave == 0) {
        fish_set_course(rules, fish, spawner_choose_course(&sea->spawner, rules, fish, 1));
    } else {
        fish->gone = true;
    }
}

void sea_swim(Sea *sea)
{
    Shoal *shoal = &sea->shoal;
    Fish *end = shoal->fish + shoal->count;
    sea->parade.age++;
    for (Fish *first = shoal->fish, *next = first; first < end; first = next) {
        do {
            next++;
        } while (next < end && first->school != 0 && next->school == first->school);
        swim_together(sea, first, (uint32_t)(next - first));
    }
    for (Fish *fish = shoal->fish; fish < end; fish++) {
        fish->swum += fmaxf(vec2_length(fish->velocity), TREADING);
        fish->age++;
        fish->sated -= fish->sated > 0;
        if (fish->leaving && !fish_may_show(sea->rules, fish)) {
            see_off(sea, fish);
        }
    }
    shoal_sweep(shoal);
}

/* It takes on what its meal was worth, and the hit points that were left in it. */
static void feed(Sea *sea, Fish *hunter, Moments *moments)
{
    const FishingRules *rules = sea->rules;
    const Species *kind = &rules->species[hunter->species];
    const float length = fish_figure(rules, hunter)->outline.radius * hunter->scale;
    const Vec2 mouth = vec2_add(hunter->pose.at, vec2_scale(hunter->heading, length * 0.7F));
    const uint32_t count = grid_find(&sea->grid, &(Probe){mouth, mouth, length * 0.45F, false});
    for (uint32_t i = 0; i < count; i++) {
        Fish *prey = &sea->shoal.fish[sea->grid.found[i]];
        const Species *prey_kind = &rules->species[prey->species];
        if (prey_kind->size == SIZE_SMALL && prey_kind->power == POWER_NONE && !prey->on_disc &&
            prey->species != hunter->species) {
            Moment eaten = moment_of_fish(MOMENT_EATEN, 0, prey);
            eaten.other = mouth;
            moments_add(moments, eaten);
            prey->gone = true;
            hunter->worth += prey->worth;
            hunter->hit_points += prey->hit_points;
            hunter->full_hit_points += prey->hit_points;
            hunter->sated = MEAL_TICKS;
            fish_grow_to(rules, hunter, fminf(hunter->growth + kind->growth, kind->growth_limit));
            return;
        }
    }
}

static void take_news(Sea *sea, TideNews news, Moments *moments)
{
    const Scene *scene = tide_scene(&sea->tide, sea->rules, 0);
    if (news == TIDE_WARNING) {
        moments_add(moments,
                    (Moment){.kind = MOMENT_WARNING, .look.species = scene->boss.items[0]});
    } else if (news == TIDE_BOSS) {
        spawner_send(&sea->spawner, &sea->shoal, scene->boss.items[0], false);
    } else if (news == TIDE_WAVE) {
        moments_add(moments, (Moment){.kind = MOMENT_WAVE});
        for (uint32_t i = 0; i < sea->shoal.count; i++) {
            sea->shoal.fish[i].leaving = true;
        }
    } else if (news == TIDE_SCENE) {
        sea->parade = spawner_open_scene(&sea->spawner, &sea->shoal, scene);
    }
}

void sea_tick(Sea *sea, uint8_t loaded, Moments *moments)
{
    const FishingRules *rules = sea->rules;
    Shoal *shoal = &sea->shoal;
    shoal_sweep(shoal);
    for (Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        fish->sting -= fish->sting > 0;
    }
    if (sea->frozen > 0) {
        sea->frozen--;
        grid_fill(&sea->grid);
        return;
    }
    sea_swim(sea);
    take_news(sea, tide_tick(&sea->tide, rules, loaded), moments);
    if (sea->tide.wave == 0) {
        spawner_tick(&sea->spawner, shoal, tide_scene(&sea->tide, rules, 0));
    }
    grid_fill(&sea->grid);
    for (Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        const Species *kind = &rules->species[fish->species];
        if (kind->grows == GROWS_BY_EATING && fish->growth < kind->growth_limit &&
            fish->sated == 0 && !fish->on_disc && fish_is_in_play(fish)) {
            feed(sea, fish, moments);
        }
    }
}

void sea_warm_up(Sea *sea)
{
    const Scene *scene = tide_scene(&sea->tide, sea->rules, 0);
    spawner_stagger(&sea->spawner, sea->rules, scene, 0, WARM_UP_TICKS / 2);
    for (uint32_t tick = 0; tick < WARM_UP_TICKS; tick++) {
        spawner_tick(&sea->spawner, &sea->shoal, scene);
        sea_swim(sea);
    }
    grid_fill(&sea->grid);
}

const Fish *sea_boss(const Sea *sea)
{
    for (const Fish *fish = sea->shoal.fish; fish < sea->shoal.fish + sea->shoal.count; fish++) {
        if (sea->rules->species[fish->species].size == SIZE_BOSS && !fish->gone) {
            return fish;
        }
    }
    return NULL;
}

void sea_hash(const Sea *sea, Hash *hash)
{
    hash_add(hash, (uint64_t)sea->tide.changes << 32 | sea->tide.age);
    hash_add(hash, (uint64_t)sea->tide.wave << 32 | sea->frozen);
    spawner_hash(&sea->spawner, hash);
    shoal_hash(&sea->shoal, hash);
}
