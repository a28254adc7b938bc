#include "app/games/fishing/sea.h"

#include "app/games/fishing/school.h"
#include "app/games/fishing/waves.h"
#include "app/games/shared/counters.h"

enum {
    WARM_UP_TICKS = 14 * TICKS_PER_SECOND,
    FLEE_DISTANCE = 460, /* from the wave's crest, at which a fish turns tail */
    MEAL_TICKS = 2 * TICKS_PER_SECOND / 3,
};

/* A fish that stays where it is moves its tail as if it swam this far in a tick. */
static const float TREADING = 0.4F;

/* The share of a pull that is left after a tick. */
static const float PULL_KEPT = 0.992F;

void sea_init(Sea *sea, const FishingRules *rules, uint32_t capacity, Random random,
              uint8_t seat_count)
{
    *sea = (Sea){.rules = rules,
                 .fish = fish_list_new(rules, capacity),
                 .spawner = spawner_new(random, seat_count)};
    grid_init(&sea->grid, &sea->fish);
}

void sea_free(Sea *sea)
{
    grid_free(&sea->grid);
    fish_list_free(&sea->fish);
}

static void move_to(Fish *fish, Pose pose)
{
    fish->velocity = vec2_subtract(pose.at, fish->pose.at);
    fish_put(fish, pose);
}

static void flee_wave(const Sea *sea, Fish *fish)
{
    const float way = scene_cycle_wave_way(&sea->cycle);
    if (fish->motion != MOTION_FLEEING && sea->cycle.wave > 0 &&
        (fish->pose.at.x - scene_cycle_wave_front(&sea->cycle, sea->rules)) * way < FLEE_DISTANCE) {
        fish->motion = MOTION_FLEEING;
        /* A little faster than the wave, so that it stays ahead. */
        fish->course.step = way * scene_cycle_wave_step(sea->rules) * 1.1F;
    }
    if (fish->motion == MOTION_FLEEING) {
        /* It swings round to the wave's direction by degrees. */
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
            move_to(fish, formation_run_pose(&sea->formation_run, fish->place));
            fish->leaving |= sea->formation_run.age >= sea->formation_run.formation->time;
        } else if (fish->motion == MOTION_LED) {
            move_to(fish, fish->lead);
        } else if (fish->motion != MOTION_FLEEING) {
            fish->course.progress += fish->course.step;
            fish->leaving |= fish->course.progress > rules->baked[fish->course.path].span;
            /* They all have one course, so its pose is worked out once. */
            if (!placed) {
                leader = course_pose(rules, &fish->course);
                placed = true;
            }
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
static void remove_or_return(Sea *sea, Fish *fish)
{
    const FishingRules *rules = sea->rules;
    if (rules->species[fish->species].size == SIZE_BOSS && fish->motion == MOTION_PATH &&
        sea->cycle.wave == 0) {
        fish_set_course(rules, fish, spawner_choose_course(&sea->spawner, rules, fish, 1));
    } else {
        fish->gone = true;
    }
}

static bool is_pulled(const Fish *fish)
{
    return vec2_dot(fish->pulled, fish->pulled) > 0.01F;
}

void sea_swim(Sea *sea)
{
    FishList *fish_list = &sea->fish;
    Fish *end = fish_list->items + fish_list->count;
    sea->formation_run.age++;
    /* A fish that has been pulled swims on as if it had not, and is then moved aside again. */
    for (Fish *fish = fish_list->items; fish < end; fish++) {
        if (is_pulled(fish)) {
            fish->pose.at = vec2_subtract(fish->pose.at, fish->pulled);
        }
    }
    /* The fish of a school stand together in the list, so each run of them swims as one. */
    for (Fish *first = fish_list->items, *next = first; first < end; first = next) {
        do {
            next++;
        } while (next < end && first->school != 0 && next->school == first->school);
        swim_together(sea, first, (uint32_t)(next - first));
    }
    for (Fish *fish = fish_list->items; fish < end; fish++) {
        if (is_pulled(fish)) {
            fish->pulled = vec2_scale(fish->pulled, PULL_KEPT);
            fish->pose.at = vec2_add(fish->pose.at, fish->pulled);
        }
        fish->swum += fmaxf(vec2_length(fish->velocity), TREADING);
        fish->age++;
        count_down(&fish->digesting);
        if (fish->leaving && !fish_may_show(sea->rules, fish)) {
            remove_or_return(sea, fish);
        }
    }
    fish_list_sweep(fish_list);
}

/* It takes on what its meal was worth, and the hit points that were left in it. */
static void feed(Sea *sea, Fish *hunter, FishingEvents *events)
{
    const FishingRules *rules = sea->rules;
    const Species *kind = &rules->species[hunter->species];
    const float length = fish_art(rules, hunter)->hitbox.radius * hunter->scale;
    const Vec2 mouth = vec2_add(hunter->pose.at, vec2_scale(hunter->heading, length * 0.7F));
    const uint32_t count = grid_find(&sea->grid, &(Probe){mouth, mouth, length * 0.45F, false});
    for (uint32_t i = 0; i < count; i++) {
        Fish *prey = &sea->fish.items[sea->grid.found[i]];
        const Species *prey_kind = &rules->species[prey->species];
        /* Only plain small fish are eaten, and one at a time. */
        if (prey_kind->size == SIZE_SMALL && prey_kind->power == POWER_NONE && !prey->on_disc &&
            prey->role == ROLE_NONE && !prey->cargo && prey->species != hunter->species) {
            FishingEvent eaten = fishing_event_of_fish(FISHING_EVENT_EATEN, 0, prey);
            eaten.other = mouth;
            fishing_events_add(events, eaten);
            prey->gone = true;
            hunter->worth += prey->worth;
            hunter->hit_points += prey->hit_points;
            hunter->full_hit_points += prey->hit_points;
            hunter->digesting = MEAL_TICKS;
            fish_grow_to(rules, hunter, fminf(hunter->growth + kind->growth, kind->growth_limit));
            return;
        }
    }
}

static void follow_scene_step(Sea *sea, SceneStep step, FishingEvents *events)
{
    const FishingScene *scene = scene_cycle_scene(&sea->cycle, sea->rules, 0);
    if (step == SCENE_STEP_WARNING) {
        fishing_events_add(events, (FishingEvent){.kind = FISHING_EVENT_WARNING,
                                                  .image.species = scene->boss.items[0]});
    } else if (step == SCENE_STEP_BOSS) {
        sea->called_boss = fishing_rules_boss(sea->rules, scene->boss.items[0]);
        if (!sea->called_boss) {
            spawner_send(&sea->spawner, &sea->fish, scene->boss.items[0], false);
        }
    } else if (step == SCENE_STEP_WAVE) {
        fishing_events_add(events, (FishingEvent){.kind = FISHING_EVENT_WAVE});
        /* Each fish is now removed as soon as it is out of sight. */
        for (uint32_t i = 0; i < sea->fish.count; i++) {
            sea->fish.items[i].leaving = true;
        }
    } else if (step == SCENE_STEP_NEXT) {
        sea->formation_run = spawner_open_scene(&sea->spawner, &sea->fish, scene);
    }
}

void sea_tick(Sea *sea, uint8_t loaded, FishingEvents *events)
{
    const FishingRules *rules = sea->rules;
    FishList *fish_list = &sea->fish;
    fish_list_sweep(fish_list);
    for (Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        count_down(&fish->hit_flash);
    }
    /* A freeze stops the scene's clock and the arrivals too. */
    if (sea->frozen > 0) {
        sea->frozen--;
        grid_fill(&sea->grid);
        return;
    }
    sea_swim(sea);
    if (!sea->is_held) {
        if (sea->cycle.wave == 0) {
            waves_send(fish_list, sea->cycle.changes % rules->scene_count, sea->cycle.age);
        }
        follow_scene_step(sea, scene_cycle_tick(&sea->cycle, rules, loaded), events);
    }
    /* Nothing arrives while the wave clears the table, and little while a show needs the stage. */
    if (sea->cycle.wave == 0 && (!sea->is_held || sea->formation_run.age % 3 == 0)) {
        spawner_tick(&sea->spawner, fish_list, scene_cycle_scene(&sea->cycle, rules, 0));
    }
    grid_fill(&sea->grid);
    for (Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        const Species *kind = &rules->species[fish->species];
        if (kind->grows == GROWS_BY_EATING && fish->growth < kind->growth_limit &&
            fish->digesting == 0 && !fish->on_disc && fish_is_in_play(fish)) {
            feed(sea, fish, events);
        }
    }
}

void sea_warm_up(Sea *sea)
{
    const FishingScene *scene = scene_cycle_scene(&sea->cycle, sea->rules, 0);
    spawner_stagger(&sea->spawner, sea->rules, scene, 0, WARM_UP_TICKS / 2);
    for (uint32_t tick = 0; tick < WARM_UP_TICKS; tick++) {
        spawner_tick(&sea->spawner, &sea->fish, scene);
        sea_swim(sea);
    }
    grid_fill(&sea->grid);
}

bool sea_is_changing(const Sea *sea)
{
    const FishingScene *scene = scene_cycle_scene(&sea->cycle, sea->rules, 0);
    const bool is_warned = scene->boss.count > 0 && sea->cycle.age < scene->boss_time &&
                           sea->cycle.age + BOSS_WARNING_TICKS >= scene->boss_time;
    return sea->cycle.wave > 0 || sea->called_boss || is_warned;
}

const Fish *sea_boss(const Sea *sea)
{
    for (const Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        if (sea->rules->species[fish->species].size == SIZE_BOSS && !fish->gone) {
            return fish;
        }
    }
    return NULL;
}

void sea_hash(const Sea *sea, Hash *hash)
{
    hash_add(hash, (uint64_t)sea->cycle.changes << 32 | sea->cycle.age);
    hash_add(hash, (uint64_t)sea->cycle.wave << 32 | sea->frozen);
    spawner_hash(&sea->spawner, hash);
    fish_list_hash(&sea->fish, hash);
}
