#include "app/games/fishing/bullets.h"

#include <assert.h>
#include <stdlib.h>

#include "app/games/fishing/damage.h"
#include "common/base/memory.h"

enum { NEAR_MISS_REACH = 130, SPREAD_NET_RADIUS = 40 };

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

float move_within_stage(Vec2 *at, Vec2 *step)
{
    const float across = move_between_walls(&at->x, &step->x, STAGE_WIDTH);
    return fminf(across, move_between_walls(&at->y, &step->y, STAGE_HEIGHT));
}

/* Returns its target's fish, if the target is still there to be hit, and where that is. */
static const Fish *steer(Bullet *bullet, const Sea *sea, Vec2 *goal)
{
    const Fish *fish = target_find(&sea->fish, &sea->weak_points, bullet->target, goal);
    if (!fish) {
        /* A bullet that has lost its target flies on as an ordinary one. */
        bullet->target = (Target){0};
        return NULL;
    }
    float turn =
        angle_wrap(vec2_angle(vec2_subtract(*goal, bullet->at)) - vec2_angle(bullet->step));
    bullet->step = vec2_turn(bullet->step, vec2_from_angle(clamp(turn, -STEERING, STEERING)));
    return fish;
}

/* A bullet with a target can touch only that fish. */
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
    Vec2 goal = {0, 0};
    const Fish *target = steer(bullet, sea, &goal);
    const Bullet before = *bullet;
    bullet->ticks_left--;
    const float straight = move_within_stage(&bullet->at, &bullet->step);
    BulletMove move = {.bounced = straight < 1};
    if (bullet->target.weak_point != 0) {
        /* It passes over the body, to reach the weak point. */
        move.touch = goal;
        move.touched = vec2_length(vec2_subtract(goal, bullet->at)) <
                       WEAK_POINT_RADIUS + vec2_length(bullet->step) / 2;
        return move;
    }
    /* A bounce makes the move two straight parts, and each is swept. */
    const Vec2 turning = vec2_add(before.at, vec2_scale(before.step, straight));
    move.touched = sweep(sea, target, before.at, turning, &move.touch) ||
                   (move.bounced && sweep(sea, target, turning, bullet->at, &move.touch));
    return move;
}

static void tell(const Bullet *bullet, FishingEventKind kind, Vec2 at, FishingEvents *events)
{
    fishing_events_add(events, (FishingEvent){kind,
                                              bullet->seat,
                                              bullet->level,
                                              {at, vec2_angle(bullet->step)},
                                              .weapon = bullet->weapon});
}

/* A player who leads the mark does not have it in the sights, and has aimed at it all the same. */
static bool has_hit_mark(const Bullet *bullet, Vec2 touch, const Sea *sea)
{
    if (bullet->is_aimed) {
        return bullet->target.serial != 0;
    }
    Vec2 at;
    const Fish *fish = target_find(&sea->fish, &sea->weak_points, bullet->mark, &at);
    return fish && bullet->mark.weak_point == 0 &&
           vec2_length(vec2_subtract(at, touch)) <
               WEAK_POINT_RADIUS + sea->rules->tuning.bullet_radius;
}

static void open_net(const Bullet *bullet, Vec2 at, bool is_hit, Sea *sea, FishingEvents *events)
{
    const Cannon *cannon = &sea->rules->cannons[bullet->level];
    tell(bullet, FISHING_EVENT_NET, at, events);
    const bool is_weak = is_hit && bullet->target.weak_point != 0;
    if (is_hit) {
        fishing_events_add(
            events, (FishingEvent){FISHING_EVENT_AIMED_HIT, bullet->seat, is_weak, .pose.at = at});
    }
    if (is_weak) {
        /* All of the net goes into it. */
        damage_fish(sea, fish_list_get(&sea->fish, bullet->target.serial), bullet->seat,
                    cannon->damage * sea->weak_points.multiple, events);
    } else if (bullet->weapon) {
        damage_by_net(sea, (Circle){at, SPREAD_NET_RADIUS}, bullet->weapon->damage, bullet->seat,
                      events);
    } else {
        damage_by_net(sea, (Circle){at, cannon->net_radius}, cannon->damage, bullet->seat, events);
    }
}

static void watch_for_near_miss(Bullet *bullet, const Sea *sea, FishingEvents *events)
{
    Vec2 mark;
    if (!target_find(&sea->fish, &sea->weak_points, bullet->mark, &mark)) {
        return;
    }
    const Vec2 ahead = vec2_subtract(mark, bullet->at);
    if (vec2_dot(ahead, bullet->step) >= 0) {
        return;
    }
    bullet->mark = (Target){0};
    if (vec2_length(ahead) < NEAR_MISS_REACH) {
        fishing_events_add(events, (FishingEvent){FISHING_EVENT_NEAR_MISS, bullet->seat,
                                                  .pose = {bullet->at, vec2_angle(bullet->step)},
                                                  .other = mark});
    }
}

/* False once the bullet is gone. */
static bool tick_bullet(Bullet *bullet, Sea *sea, SeatWinnings *winnings, FishingEvents *events)
{
    const FishingTuning *tuning = &sea->rules->tuning;
    const BulletMove move = bullet_fly(bullet, sea);
    bullet->bounces += move.bounced;
    if (!move.touched && bullet->ticks_left > 0 && bullet->bounces <= tuning->bounces) {
        if (move.bounced) {
            tell(bullet, FISHING_EVENT_BOUNCE, bullet->at, events);
        }
        watch_for_near_miss(bullet, sea, events);
        return true;
    }
    const bool is_hit = move.touched && has_hit_mark(bullet, move.touch, sea);
    winnings->hits += is_hit;
    /* A good shot is no miss just because its fish was caught before it got there. */
    winnings->misses += !is_hit && !bullet->is_aimed && !bullet->weapon;
    if (move.touched || tuning->spent_net) {
        open_net(bullet, move.touched ? move.touch : bullet->at, is_hit, sea, events);
    } else {
        tell(bullet, FISHING_EVENT_SPENT, bullet->at, events);
    }
    return false;
}

void bullets_tick(Bullets *bullets, Sea *sea, Winnings *winnings, FishingEvents *events)
{
    /* The bullets that fly on are closed up in order, since the older one wins a tie. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bullets->count; i++) {
        Bullet bullet = bullets->items[i];
        if (tick_bullet(&bullet, sea, &winnings->seats[bullet.seat], events)) {
            bullets->items[kept++] = bullet;
        }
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
        hash_add(hash, (uint64_t)bullet->target.serial << 32 | bullet->ticks_left);
        hash_add(hash, (uint64_t)bullet->seat << 8 | bullet->level);
    }
}
