#include "app/games/fishing/fish.h"

#include <stdlib.h>

#include "common/base/memory.h"

FishList fish_list_new(const FishingRules *rules, uint32_t capacity)
{
    return (FishList){
        .rules = rules, .items = memory_new(capacity, sizeof(Fish)), .capacity = capacity};
}

void fish_list_free(FishList *fish_list)
{
    free(fish_list->items);
}

Fish *fish_list_add(FishList *fish_list, uint32_t species, bool on_disc)
{
    if (fish_list->count == fish_list->capacity) {
        return NULL;
    }
    const FishingRules *rules = fish_list->rules;
    const Species *kind = &rules->species[species];
    const uint32_t multiple = on_disc ? rules->disc.multiple : 1;
    Fish *fish = &fish_list->items[fish_list->count++];
    /* A fish on a disc is scaled to fit it, but enlarged by no more than 30%. */
    *fish = (Fish){
        .serial = ++fish_list->last_serial,
        .species = species,
        .on_disc = on_disc,
        .growth = 1,
        .scale = on_disc ? fminf(1.3F * kind->scale, rules->disc.rider / kind->art.items[0].length)
                         : kind->scale,
        .worth = kind->points * multiple,
        .full_hit_points = kind->hit_points * multiple,
        .hit_points = kind->hit_points * multiple};
    return fish;
}

Fish *fish_list_add_led(FishList *fish_list, uint32_t species, Role role, Pose pose)
{
    Fish *fish = fish_list_add(fish_list, species, false);
    if (fish) {
        fish->motion = MOTION_LED;
        fish->role = role;
        fish->lead = pose;
        fish_put(fish, pose);
    }
    return fish;
}

void fish_list_sweep(FishList *fish_list)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < fish_list->count; i++) {
        if (fish_list->items[i].gone) {
            continue;
        }
        if (kept != i) {
            fish_list->items[kept] = fish_list->items[i];
        }
        kept++;
    }
    fish_list->count = kept;
}

static int by_serial(const void *key, const void *item)
{
    /* By difference, so that the order holds when serials wrap. */
    return (int32_t)(*(const uint32_t *)key - ((const Fish *)item)->serial);
}

Fish *fish_list_get(const FishList *fish_list, uint32_t serial)
{
    /* Fish stand in the order of their arrival, which is that of their serials. */
    return bsearch(&serial, fish_list->items, fish_list->count, sizeof(Fish), by_serial);
}

const Fish *fish_list_find(const FishList *fish_list, uint32_t serial)
{
    const Fish *fish = fish_list_get(fish_list, serial);
    return fish && fish->hit_points > 0 && !fish->gone ? fish : NULL;
}

/* The rest of a fish's state shows in these within a tick or two, or in the points that it pays. */
void fish_list_hash(const FishList *fish_list, Hash *hash)
{
    hash_add(hash, fish_list->last_serial);
    for (const Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        hash_add(hash, (uint64_t)fish->serial << 32 | fish->species);
        hash_add(hash, (uint64_t)fish->worth << 32 | fish->hit_points);
        hash_add_float(hash, fish->pose.at.x);
        hash_add_float(hash, fish->pose.at.y);
        hash_add_float(hash, fish->pose.angle);
        hash_add_float(hash, fish->growth);
    }
}

void fish_grow_to(const FishingRules *rules, Fish *fish, float growth)
{
    const Species *species = &rules->species[fish->species];
    const FishArtList *art = &species->art;
    const float length = growth * species->scale * art->items[0].swim->width;
    fish->growth = growth;
    fish->art_index = 0;
    /* Nearest by ratio: past the geometric mean of two sizes, the larger is scaled less. */
    while (fish->art_index + 1 < art->count &&
           length * length > (float)art->items[fish->art_index].swim->width *
                                 (float)art->items[fish->art_index + 1].swim->width) {
        fish->art_index++;
    }
    fish->scale = length / art->items[fish->art_index].swim->width;
}

void fish_put(Fish *fish, Pose pose)
{
    fish->pose = pose;
    fish->heading = vec2_from_angle(pose.angle);
}

void fish_pull(Fish *fish, Vec2 by)
{
    if (fish->motion != MOTION_LED) {
        fish->pulled = vec2_add(fish->pulled, by);
        fish->pose.at = vec2_add(fish->pose.at, by);
    }
}

void fish_send_away(Fish *fish)
{
    enum { STEP = 9 };
    fish->motion = MOTION_FLEEING;
    fish->leaving = true;
    fish->course.step = fish->pose.at.x < STAGE_CENTRE.x ? -STEP : STEP;
}

uint32_t fish_hit_points_for(const FishingRules *rules, const Fish *fish, uint32_t players,
                             uint32_t percent)
{
    return rules->species[fish->species].hit_points * (100 + percent * (players - 1)) / 100;
}

void fish_suit_players(const FishingRules *rules, Fish *fish, uint32_t *players, uint32_t playing,
                       uint32_t percent)
{
    if (playing == 0 || playing == *players) {
        return;
    }
    const Species *species = &rules->species[fish->species];
    const uint32_t lost = fish->full_hit_points - fish->hit_points;
    const uint64_t before = fish_hit_points_for(rules, fish, *players, percent);
    const uint64_t after = fish_hit_points_for(rules, fish, playing, percent);
    /* Rounded up, so that a player's leaving never catches it. */
    fish->hit_points = (uint32_t)((fish->hit_points * after + before - 1) / before);
    fish->full_hit_points = lost + fish->hit_points;
    fish->worth =
        (uint32_t)((uint64_t)species->points * fish->full_hit_points / species->hit_points);
    *players = playing;
}

void fish_set_course(const FishingRules *rules, Fish *fish, Course course)
{
    fish->course = course;
    fish->leaving = false;
    fish_put(fish, course_pose(rules, &course));
    fish->velocity = vec2_scale(fish->heading, course.step);
}

Pose course_pose(const FishingRules *rules, const Course *course)
{
    const BakedPath *path = &rules->baked[course->path];
    const float distance = path_distance_after(path, course->progress);
    Pose pose = path_pose_at(path, distance);
    /* Past either end of the path, the course goes straight on. */
    float beyond = distance - clamp(distance, 0, path->length);
    pose.at = pose_place(pose, (Vec2){beyond, course->aside});
    if (course->flips & FLIP_X) {
        pose = (Pose){{STAGE_WIDTH - pose.at.x, pose.at.y}, angle_wrap(PI - pose.angle)};
    }
    if (course->flips & FLIP_Y) {
        pose = (Pose){{pose.at.x, STAGE_HEIGHT - pose.at.y}, -pose.angle};
    }
    return pose;
}

float course_speed(const FishingRules *rules, const Course *course)
{
    const BakedPath *path = &rules->baked[course->path];
    /* A path with speeds or pauses covers different distances for the same step. */
    return path->leg_count == 0 ? course->step
                                : path_distance_after(path, course->progress) -
                                      path_distance_after(path, course->progress - course->step);
}
