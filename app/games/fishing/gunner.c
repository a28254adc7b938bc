#include "app/games/fishing/gunner.h"

enum {
    /* Longer than any reload, and than a purchase takes to reach the books. */
    TRIGGER_TICKS = 2 * TICKS_PER_SECOND
};

uint8_t gunner_level(const Gunner *gunner)
{
    uint32_t shots = gunner->purse.shots;
    uint8_t level = gunner->level;
    while (shots > 0 && gunner->design->cannons[level].cost > shots) {
        level--;
    }
    return level;
}

Pose gunner_pivot(const Gunner *gunner)
{
    return (Pose){pose_place(gunner->place, (Vec2){0, -gunner->design->tuning.pivot}),
                  gunner->place.angle - PI / 2 + gunner->aim};
}

Pose gunner_muzzle(const Gunner *gunner)
{
    Pose pivot = gunner_pivot(gunner);
    return (Pose){pose_place(pivot, (Vec2){gunner->design->tuning.barrel, 0}), pivot.angle};
}

static void tell(const Gunner *gunner, MomentKind kind, Moments *moments)
{
    moments_add(moments,
                (Moment){.kind = kind, .seat = gunner->seat, .which = gunner_level(gunner)});
}

static void ask(const Gunner *gunner, GameEventKind kind, uint32_t amount, GameEvents *events)
{
    game_events_add(events, (GameEvent){.kind = kind, .seat = gunner->seat, .amount = amount});
}

/* The cannon gathers speed, so that a tap is a fine adjustment. */
static void turn(Gunner *gunner, uint8_t held)
{
    const Tuning *tuning = &gunner->design->tuning;
    int way = !!(held & BUTTON_RIGHT) - !!(held & BUTTON_LEFT);
    gunner->turning = way == 0 ? 0 : gunner->turning + (gunner->turning < tuning->turn_ramp);
    float share = mix(0.3F, 1, (float)gunner->turning / (float)tuning->turn_ramp);
    float step = (float)way * share * RADIANS(tuning->turn_rate) / TICKS_PER_SECOND;
    float limit = RADIANS(tuning->turn_limit);
    gunner->aim = clamp(gunner->aim + step, -limit, limit);
}

static void see_purse(Gunner *gunner, const Purse *purse, Moments *moments)
{
    if (purse->shots > 0 && gunner->purse.shots == 0) {
        tell(gunner, MOMENT_START, moments);
    }
    if (!purse->playing && gunner->purse.playing) {
        tell(gunner, MOMENT_OVER, moments);
        gunner->level = 0; /* the next player should not burn shots unawares */
    }
    gunner->purse = *purse;
}

static void fire(Gunner *gunner, Bullets *bullets, Moments *moments, GameEvents *events)
{
    uint8_t level = gunner_level(gunner);
    const Cannon *cannon = &gunner->design->cannons[level];
    bullets_add(bullets,
                bullet_leaving(gunner->design, gunner_muzzle(gunner), gunner->seat, level));
    ask(gunner, GAME_SPEND, cannon->cost, events);
    tell(gunner, MOMENT_SHOT, moments);
    gunner->reload = cannon->reload;
    gunner->trigger = 0;
}

void gunner_tick(Gunner *gunner, const SeatInput *input, Bullets *bullets, Moments *moments,
                 GameEvents *events)
{
    const Purse *purse = &input->purse;
    see_purse(gunner, purse, moments);
    turn(gunner, input->held);
    if (input->pressed & BUTTON_POWER && purse->playing) {
        gunner->level = (uint8_t)((gunner->level + 1U) % gunner->design->cannon_count);
        tell(gunner, MOMENT_POWER, moments);
    }

    gunner->reload -= gunner->reload > 0;
    gunner->trigger -= gunner->trigger > 0;
    if (input->pressed & BUTTON_FIRE) {
        if (purse->shots > 0 || purse_can_buy(purse)) {
            gunner->trigger = TRIGGER_TICKS;
        } else {
            tell(gunner, MOMENT_EMPTY, moments);
        }
    }
    bool wants_to_fire = gunner->trigger > 0 || input->held & BUTTON_FIRE;
    bool buying = wants_to_fire && purse->shots == 0 && purse_can_buy(purse);
    if (buying) {
        ask(gunner, GAME_BUY, 0, events);
    } else if (wants_to_fire && purse->shots > 0 && gunner->reload == 0) {
        fire(gunner, bullets, moments, events);
    }

    /* Asking to buy starts the wait afresh, so that no game ends with a purchase on its way. */
    if (!purse->playing || purse->shots > 0 || buying || bullets_in_flight(bullets, gunner->seat)) {
        gunner->waited = 0;
    } else if (gunner->waited < gunner->design->tuning.continue_time) {
        gunner->waited++;
    } else {
        ask(gunner, GAME_OVER, 0, events);
    }
}

void gunner_hash(const Gunner *gunner, Hash *hash)
{
    hash_add(hash, gunner->purse.playing);
    hash_add_float(hash, gunner->aim);
    hash_add(hash, gunner->turning);
    hash_add(hash, gunner->level);
    hash_add(hash, gunner->reload);
    hash_add(hash, gunner->trigger);
    hash_add(hash, gunner->waited);
}
