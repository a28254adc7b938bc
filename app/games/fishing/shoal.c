#include "app/games/fishing/shoal.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

Shoal shoal_new(const Design *design, uint32_t capacity)
{
    return (Shoal){
        .design = design, .fish = memory_new(capacity, sizeof(Fish)), .capacity = capacity};
}

void shoal_free(Shoal *shoal)
{
    free(shoal->fish);
}

Pose course_pose(const BakedPath *path, float distance, float aside)
{
    Pose pose = path_pose_at(path, distance);
    pose.at = pose_place(pose, (Vec2){distance - clamp(distance, 0, path->length), aside});
    return pose;
}

static void place(const Shoal *shoal, Fish *fish)
{
    fish->pose = course_pose(&shoal->design->baked[fish->path], fish->distance, fish->aside);
    fish->heading = vec2_from_angle(fish->pose.angle);
}

void shoal_add(Shoal *shoal, uint32_t species, uint32_t path, float distance, float aside)
{
    assert(shoal->count < shoal->capacity);
    const Species *kind = &shoal->design->species[species];
    const BakedPath *baked = &shoal->design->baked[path];
    Fish *fish = &shoal->fish[shoal->count++];
    *fish = (Fish){.serial = ++shoal->last_serial,
                   .species = species,
                   .path = path,
                   .distance = distance,
                   .aside = aside,
                   .step = kind->pace * baked->length / baked->seconds / TICKS_PER_SECOND,
                   .hit_points = kind->hit_points};
    place(shoal, fish);
}

static bool has_left(const Shoal *shoal, const Fish *fish)
{
    return fish->distance > shoal->design->baked[fish->path].length &&
           !stage_holds(fish->pose.at, shoal->design->species[fish->species].reach);
}

void shoal_swim(Shoal *shoal)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < shoal->count; i++) {
        Fish fish = shoal->fish[i];
        if (fish.hit_points > 0 && !has_left(shoal, &fish)) {
            fish.distance += fish.step;
            fish.sting -= fish.sting > 0;
            place(shoal, &fish);
            shoal->fish[kept++] = fish;
        }
    }
    shoal->count = kept;
}

/* Widening the ellipse by the radius is exact on its axes, and near enough between them. */
static bool touches(const Fish *fish, Vec2 body, Vec2 at, float radius)
{
    Vec2 away = vec2_subtract(at, fish->pose.at);
    float along = vec2_dot(away, fish->heading) / (body.x / 2 + radius);
    if (fabsf(along) > 1) {
        return false;
    }
    float across = (away.y * fish->heading.x - away.x * fish->heading.y) / (body.y / 2 + radius);
    return along * along + across * across <= 1;
}

uint32_t shoal_find(const Shoal *shoal, uint32_t from, Vec2 at, float radius)
{
    for (uint32_t i = from; i < shoal->count; i++) {
        const Fish *fish = &shoal->fish[i];
        if (touches(fish, shoal->design->species[fish->species].body, at, radius) &&
            fish->hit_points > 0) {
            return i;
        }
    }
    return shoal->count;
}

void shoal_hash(const Shoal *shoal, Hash *hash)
{
    hash_add(hash, shoal->count);
    hash_add(hash, shoal->last_serial);
    for (const Fish *fish = shoal->fish; fish < shoal->fish + shoal->count; fish++) {
        hash_add(hash, fish->species);
        hash_add(hash, fish->path);
        hash_add(hash, fish->hit_points);
        hash_add_float(hash, fish->distance);
        hash_add_float(hash, fish->pose.at.x);
        hash_add_float(hash, fish->pose.at.y);
    }
}
