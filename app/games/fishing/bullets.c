#include "app/games/fishing/bullets.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/memory.h"

uint32_t bullets_capacity(const Design *design)
{
    uint32_t most = 0;
    for (uint32_t level = 0; level < design->cannon_count; level++) {
        uint32_t flying = design->tuning.bullet_life / design->cannons[level].reload + 1;
        most = flying > most ? flying : most;
    }
    return most * SEAT_LIMIT;
}

Bullets bullets_new(const Design *design, uint32_t capacity)
{
    return (Bullets){
        .design = design, .items = memory_new(capacity, sizeof(Bullet)), .capacity = capacity};
}

void bullets_free(Bullets *bullets)
{
    free(bullets->items);
}

void bullets_add(Bullets *bullets, Bullet bullet)
{
    assert(bullets->count < bullets->capacity);
    bullets->items[bullets->count++] = bullet;
}

Bullet bullet_leaving(const Design *design, Pose muzzle, uint8_t seat, uint8_t level)
{
    float step = design->cannons[level].speed / TICKS_PER_SECOND;
    return (Bullet){.at = muzzle.at,
                    .step = vec2_scale(vec2_from_angle(muzzle.angle), step),
                    .ticks_left = design->tuning.bullet_life,
                    .seat = seat,
                    .level = level};
}

static bool move_between_walls(float *at, float *step, float far_wall)
{
    *at += *step;
    if (*at >= 0 && *at <= far_wall) {
        return false;
    }
    *at = *at < 0 ? -*at : 2 * far_wall - *at;
    *step = -*step;
    return true;
}

bool bullet_fly(Bullet *bullet)
{
    bullet->ticks_left--;
    bool across = move_between_walls(&bullet->at.x, &bullet->step.x, STAGE_WIDTH);
    bool down = move_between_walls(&bullet->at.y, &bullet->step.y, STAGE_HEIGHT);
    return across || down;
}

/* Returns the points of the fish that it catches. */
static uint32_t open_net(const Bullet *bullet, Shoal *shoal, Moments *moments)
{
    const Design *design = shoal->design;
    const Cannon *cannon = &design->cannons[bullet->level];
    /* The fish that stopped the bullet is always under its net. */
    float radius = fmaxf(cannon->net_radius, design->tuning.bullet_radius);
    Pose pose = {bullet->at, vec2_angle(bullet->step)};
    moments_add(moments, (Moment){MOMENT_NET, bullet->seat, bullet->level, pose});

    uint32_t points = 0;
    for (uint32_t i = 0; (i = shoal_find(shoal, i, bullet->at, radius)) < shoal->count; i++) {
        Fish *fish = &shoal->fish[i];
        fish->hit_points -= fish->hit_points < cannon->damage ? fish->hit_points : cannon->damage;
        fish->sting = STING_TICKS;
        if (fish->hit_points == 0) {
            points += design->species[fish->species].points;
            moments_add(moments, (Moment){MOMENT_CATCH, bullet->seat, fish->species, fish->pose});
        }
    }
    return points;
}

void bullets_tick(Bullets *bullets, Shoal *shoal, uint32_t points[SEAT_LIMIT], Moments *moments)
{
    float radius = bullets->design->tuning.bullet_radius;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bullets->count; i++) {
        Bullet bullet = bullets->items[i];
        if (bullet_fly(&bullet)) {
            moments_add(moments,
                        (Moment){MOMENT_BOUNCE, bullet.seat, bullet.level, {bullet.at, 0}});
        }
        if (bullet.ticks_left == 0 || shoal_find(shoal, 0, bullet.at, radius) < shoal->count) {
            points[bullet.seat] += open_net(&bullet, shoal, moments);
        } else {
            bullets->items[kept++] = bullet;
        }
    }
    bullets->count = kept;
}

bool bullets_in_flight(const Bullets *bullets, uint8_t seat)
{
    for (uint32_t i = 0; i < bullets->count; i++) {
        if (bullets->items[i].seat == seat) {
            return true;
        }
    }
    return false;
}

void bullets_hash(const Bullets *bullets, Hash *hash)
{
    hash_add(hash, bullets->count);
    for (uint32_t i = 0; i < bullets->count; i++) {
        const Bullet *bullet = &bullets->items[i];
        hash_add_float(hash, bullet->at.x);
        hash_add_float(hash, bullet->at.y);
        hash_add_float(hash, bullet->step.x);
        hash_add_float(hash, bullet->step.y);
        hash_add(hash, bullet->ticks_left);
        hash_add(hash, bullet->seat);
        hash_add(hash, bullet->level);
    }
}
