#include "app/games/fishing/bullets.h"

#include <assert.h>
#include <stdlib.h>

#include "app/games/fishing/scoring.h"
#include "common/base/memory.h"

static const float STEERING = RADIANS(7.0F); /* a tick */

Bullets bullets_new(uint32_t capacity)
{
    return (Bullets){.items = memory_new(capacity, sizeof(Bullet)), .capacity = capacity};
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

Bullet bullet_leaving(const FishingRules *rules, Pose muzzle, uint8_t seat, uint8_t level)
{
    float step = rules->cannons[level].speed / TICKS_PER_SECOND;
    return (Bullet){.at = muzzle.at,
                    .step = vec2_scale(vec2_from_angle(muzzle.angle), step),
                    .ticks_left = rules->tuning.bullet_life,
                    .seat = seat,
                    .level = level};
}

/* Returns the share of the step that was made before a wall; 1 if there was none. */
static float move_between_walls(float *at, float *step, float far_wall)
{
    *at += *step;
    if (*at >= 0 && *at <= far_wall) {
        return 1;
    }
    const float wall = *at < 0 ? 0 : far_wall;
    /* Always below 1, since the caller takes 1 for no bounce. */
    const float before = clamp(1 - (*at - wall) / *step, 0, 0.999F);
    /* Mirror what went beyond the wall. */
    *at = 2 * wall - *at;
    *step = -*step;
    return before;
}

/* Returns its target, if that is still there to be hit. */
static const Fish *steer(Bullet *bullet, const FishList *fish_list)
{
    const Fish *target = bullet->target ? fish_list_find(fish_list, bullet->target) : NULL;
    if (!target || !fish_is_in_play(target)) {
        /* A bullet that has lost its fish flies on as an ordinary one. */
        bullet->target = 0;
        return NULL;
    }
    float turn = angle_wrap(vec2_angle(vec2_subtract(target->pose.at, bullet->at)) -
                            vec2_angle(bullet->step));
    bullet->step = vec2_turn(bullet->step, vec2_from_angle(clamp(turn, -STEERING, STEERING)));
    return target;
}

/* A locked bullet can touch only its own fish. */
static bool sweep(const Sea *sea, const Fish *target, Vec2 from, Vec2 to, Vec2 *touch)
{
    const Probe probe = {from, to, sea->rules->tuning.bullet_radius, sea->frozen == 0};
    const float share =
        target ? fish_meets(sea->rules, target, &probe) : grid_first_touch(&sea->grid, &probe);
    *touch = vec2_mix(from, to, share);
    return share != NO_TOUCH;
}

BulletMove bullet_fly(Bullet *bullet, const Sea *sea)
{
    const Fish *target = steer(bullet, &sea->fish);
    const Bullet before = *bullet;
    bullet->ticks_left--;
    const float across = move_between_walls(&bullet->at.x, &bullet->step.x, STAGE_WIDTH);
    const float straight =
        fminf(across, move_between_walls(&bullet->at.y, &bullet->step.y, STAGE_HEIGHT));
    /* A bounce makes the move two straight parts, and each is swept. */
    const Vec2 turning = vec2_add(before.at, vec2_scale(before.step, straight));
    BulletMove move = {.bounced = straight < 1};
    move.touched = sweep(sea, target, before.at, turning, &move.touch) ||
                   (move.bounced && sweep(sea, target, turning, bullet->at, &move.touch));
    return move;
}

void bullets_tick(Bullets *bullets, Sea *sea, FishingEvents *events)
{
    /* The bullets that fly on are closed up in order, since the older one wins a tie. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bullets->count; i++) {
        Bullet bullet = bullets->items[i];
        const BulletMove move = bullet_fly(&bullet, sea);
        FishingEvent event = {.seat = bullet.seat,
                              .amount = bullet.level,
                              .pose.at = move.touched ? move.touch : bullet.at};
        if (move.touched || bullet.ticks_left == 0) {
            event.kind = FISHING_EVENT_NET;
            event.pose.angle = vec2_angle(bullet.step);
            fishing_events_add(events, event);
            scoring_cast_net(sea, event.pose.at, &sea->rules->cannons[bullet.level], bullet.seat,
                             events);
            continue;
        }
        if (move.bounced) {
            event.kind = FISHING_EVENT_BOUNCE;
            fishing_events_add(events, event);
        }
        bullets->items[kept++] = bullet;
    }
    bullets->count = kept;
}

uint32_t bullets_of_seat(const Bullets *bullets, uint8_t seat)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < bullets->count; i++) {
        count += bullets->items[i].seat == seat;
    }
    return count;
}

void bullets_hash(const Bullets *bullets, Hash *hash)
{
    hash_add(hash, bullets->count);
    for (const Bullet *bullet = bullets->items; bullet < bullets->items + bullets->count;
         bullet++) {
        hash_add_float(hash, bullet->at.x);
        hash_add_float(hash, bullet->at.y);
        hash_add(hash, (uint64_t)bullet->target << 32 | bullet->ticks_left);
        hash_add(hash, (uint64_t)bullet->seat << 8 | bullet->level);
    }
}
