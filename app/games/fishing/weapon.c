#include "app/games/fishing/weapon.h"

#include "app/games/fishing/damage.h"

enum {
    BEAM_LENGTH = 2200,
    FIRST_RANGE = 480,
    LEAST_RANGE = 240,
    GREATEST_RANGE = 1100,
    RANGE_STEP = 8, /* a tick */
    REEL_DISTANCE = 70,
};

/* How one kind of weapon works. */
typedef struct WeaponAction {
    bool (*work)(HeldWeapon *weapon, const WeaponContext *context); /* false once it is spent */
    bool takes_cannon; /* while it works; every weapon does while it waits */
    bool has_range;    /* up and down set how far it goes */
} WeaponAction;

static void tell(const HeldWeapon *weapon, const WeaponContext *context, FishingEventKind kind)
{
    fishing_events_add(context->events,
                       (FishingEvent){.kind = kind,
                                      .seat = context->seat,
                                      .weapon = weapon->type,
                                      .pose = {weapon->at, vec2_angle(weapon->step)}});
}

static void hurt(const HeldWeapon *weapon, const WeaponContext *context, Fish *fish)
{
    FishingEvent event = fishing_event_of_fish(FISHING_EVENT_SCORCH, context->seat, fish);
    event.weapon = weapon->type;
    fishing_events_add(context->events, event);
    damage_fish(context->sea, fish, context->seat, weapon->type->damage, context->events);
}

static void hurt_all(const HeldWeapon *weapon, const WeaponContext *context, Probe probe)
{
    Sea *sea = context->sea;
    const uint32_t count = grid_find(&sea->grid, &probe);
    for (uint32_t i = 0; i < count; i++) {
        hurt(weapon, context, &sea->fish.items[sea->grid.found[i]]);
    }
}

static Probe body_of(const HeldWeapon *weapon)
{
    return (Probe){weapon->at, weapon->at, weapon->type->width / 2, false};
}

Probe weapon_beam(const HeldWeapon *weapon, const Turret *turret)
{
    const Pose muzzle = turret_muzzle(turret);
    return (Probe){muzzle.at, pose_place(muzzle, (Vec2){BEAM_LENGTH, 0}), weapon->type->width / 2,
                   false};
}

static bool work_beam(HeldWeapon *weapon, const WeaponContext *context)
{
    const Weapon *type = weapon->type;
    if (weapon->age <= type->wind_up) {
        return true;
    }
    const uint32_t burning = weapon->age - type->wind_up - 1;
    if (burning == 0) {
        tell(weapon, context, FISHING_EVENT_LASER);
    }
    /* The beam is always there, but it hurts only once in each pulse. */
    if (burning % type->pulse == 0) {
        hurt_all(weapon, context, weapon_beam(weapon, context->turret));
    }
    return burning + 1 < type->time;
}

static bool work_drill(HeldWeapon *weapon, const WeaponContext *context)
{
    if (move_within_stage(&weapon->at, &weapon->step) < 1) {
        weapon->count++;
        tell(weapon, context, FISHING_EVENT_RICOCHET);
    }
    if (weapon->age % weapon->type->pulse == 0) {
        hurt_all(weapon, context, body_of(weapon));
    }
    return weapon->count <= weapon->type->count && weapon->age < weapon->type->time;
}

Vec2 weapon_aim_point(const HeldWeapon *weapon, const Turret *turret)
{
    const Vec2 at = pose_place(turret_pivot(turret), (Vec2){weapon->range, 0});
    return (Vec2){clamp(at.x, 0, STAGE_WIDTH), clamp(at.y, 0, STAGE_HEIGHT)};
}

static bool work_bomb(HeldWeapon *weapon, const WeaponContext *context)
{
    if (weapon->age == 1) {
        weapon->step = vec2_subtract(weapon_aim_point(weapon, context->turret), weapon->from);
    }
    weapon->at = vec2_add(weapon->from,
                          vec2_scale(weapon->step, (float)weapon->age / (float)weapon->type->time));
    if (weapon->age < weapon->type->time) {
        return true;
    }
    tell(weapon, context, FISHING_EVENT_BLAST);
    hurt_all(weapon, context, body_of(weapon));
    return false;
}

/* It passes over small fish. */
static bool throw_harpoon(HeldWeapon *weapon, const WeaponContext *context)
{
    Sea *sea = context->sea;
    const Vec2 from = weapon->at;
    weapon->at = vec2_add(from, weapon->step);
    const uint32_t count =
        grid_find(&sea->grid, &(Probe){from, weapon->at, weapon->type->width / 2, false});
    for (uint32_t i = 0; i < count; i++) {
        const Fish *fish = &sea->fish.items[sea->grid.found[i]];
        if (sea->rules->species[fish->species].size > SIZE_SMALL && fish_is_in_play(fish)) {
            weapon->hooked = fish->serial;
            weapon->age = 0;
            tell(weapon, context, FISHING_EVENT_HOOK);
            return true;
        }
    }
    if (weapon->age < weapon->type->time && stage_holds(weapon->at, 0)) {
        return true;
    }
    tell(weapon, context, FISHING_EVENT_SLIP);
    return false;
}

static bool is_due_at(const HeldWeapon *weapon, uint32_t age)
{
    const uint32_t pulse = weapon->type->pulse;
    return !weapon->has_pulled && age % pulse * 100 >= pulse * PULL_FROM_PERCENT;
}

bool weapon_pull_is_due(const HeldWeapon *weapon)
{
    return weapon->hooked != 0 && is_due_at(weapon, weapon->age);
}

/* Only the first press of each pulse counts, so hammering on fire pulls too early. */
static bool work_harpoon(HeldWeapon *weapon, const WeaponContext *context)
{
    if (weapon->hooked == 0) {
        return throw_harpoon(weapon, context);
    }
    Fish *fish = fish_list_get(&context->sea->fish, weapon->hooked);
    if (!fish || !fish_is_in_play(fish)) {
        return false;
    }
    weapon->at = fish->pose.at;
    /* The line holds it where it is. */
    fish_pull(fish, vec2_scale(fish->velocity, context->sea->frozen ? 0 : -1));
    const bool pulse_ends = weapon->age % weapon->type->pulse == 0;
    const bool presses = context->input->pressed & BUTTON_FIRE;
    /* A press answers what the last tick showed. */
    if (presses && is_due_at(weapon, weapon->age - 1)) {
        const Vec2 line = vec2_subtract(turret_pivot(context->turret).at, fish->pose.at);
        if (vec2_length(line) > LEAST_RANGE + REEL_DISTANCE) {
            fish_pull(fish, vec2_scale(line, REEL_DISTANCE / vec2_length(line)));
        }
        tell(weapon, context, FISHING_EVENT_PULL);
        hurt(weapon, context, fish);
    } else if ((presses || pulse_ends) && !weapon->has_pulled) {
        tell(weapon, context, FISHING_EVENT_SLIP);
    }
    weapon->has_pulled = (weapon->has_pulled || presses) && !pulse_ends;
    weapon->count += pulse_ends;
    return weapon->count < weapon->type->count;
}

/* It follows the cannon's aim, and draws in the fish from half as far again as it hurts. */
static bool work_whirlpool(HeldWeapon *weapon, const WeaponContext *context)
{
    Sea *sea = context->sea;
    const Weapon *type = weapon->type;
    weapon->at = vec2_mix(weapon->at, weapon_aim_point(weapon, context->turret), 0.06F);
    const uint32_t count =
        grid_find(&sea->grid, &(Probe){weapon->at, weapon->at, type->width * 0.75F, false});
    for (uint32_t i = 0; i < count; i++) {
        Fish *fish = &sea->fish.items[sea->grid.found[i]];
        const Vec2 inwards = vec2_subtract(weapon->at, fish->pose.at);
        const Vec2 swirl = vec2_turn(inwards, (Vec2){0.6F, 0.8F});
        fish_pull(fish, vec2_scale(swirl, type->speed / TICKS_PER_SECOND /
                                              fmaxf(vec2_length(inwards), 60)));
    }
    if (weapon->age % type->pulse == 0) {
        hurt_all(weapon, context, body_of(weapon));
    }
    return weapon->age < type->time;
}

static bool work_spread(HeldWeapon *weapon, const WeaponContext *context)
{
    const Weapon *type = weapon->type;
    const uint32_t flying = bullets_of_seat(context->bullets, context->seat);
    if ((weapon->age - 1) % type->pulse == 0 &&
        flying + type->count <= context->bullet_limit + SPREAD_ROOM) {
        const Pose muzzle = turret_muzzle(context->turret);
        for (uint32_t i = 0; i < type->count; i++) {
            const float aside =
                RADIANS(type->width) * (((float)i + 0.5F) / (float)type->count - 0.5F);
            Bullet bullet = bullet_leaving(context->sea->rules, muzzle, context->seat, 0);
            bullet.step =
                vec2_scale(vec2_from_angle(muzzle.angle + aside), type->speed / TICKS_PER_SECOND);
            bullet.weapon = type;
            bullets_add(context->bullets, bullet);
        }
        weapon->at = muzzle.at;
        tell(weapon, context, FISHING_EVENT_VOLLEY);
    }
    return weapon->age < type->time;
}

static const WeaponAction ACTIONS[WEAPON_KIND_COUNT] = {
    [WEAPON_BEAM] = {work_beam, .takes_cannon = true},
    [WEAPON_DRILL] = {work_drill, .takes_cannon = false},
    [WEAPON_BOMB] = {work_bomb, .has_range = true},
    [WEAPON_HARPOON] = {work_harpoon, .takes_cannon = true},
    [WEAPON_WHIRLPOOL] = {work_whirlpool, .has_range = true},
    [WEAPON_SPREAD] = {work_spread, .takes_cannon = true},
};

void weapon_give(HeldWeapon *weapon, const Weapon *type)
{
    if (!weapon->type) {
        *weapon = (HeldWeapon){type, .range = FIRST_RANGE};
        return;
    }
    size_t place = 0;
    while (place < RESERVE_LIMIT - 1 && weapon->reserve[place]) {
        place++;
    }
    weapon->reserve[place] = type;
}

static void launch(HeldWeapon *weapon, const WeaponContext *context)
{
    const Pose muzzle = turret_muzzle(context->turret);
    weapon->launched = true;
    weapon->age = 0;
    weapon->at = weapon->from = muzzle.at;
    weapon->step =
        vec2_scale(vec2_from_angle(muzzle.angle), weapon->type->speed / TICKS_PER_SECOND);
    tell(weapon, context, FISHING_EVENT_LAUNCH);
}

void weapon_launch_now(HeldWeapon *weapon, const Weapon *type, const WeaponContext *context)
{
    weapon_give(weapon, type);
    launch(weapon, context);
}

bool weapon_takes_cannon(const HeldWeapon *weapon)
{
    /* The press that launches it must not fire a shot too. */
    return weapon->type && (!weapon->launched || weapon->age <= ARMING_TICKS ||
                            ACTIONS[weapon->type->kind].takes_cannon);
}

bool weapon_takes_stick(const HeldWeapon *weapon)
{
    return weapon->type && ACTIONS[weapon->type->kind].has_range;
}

void weapon_tick(HeldWeapon *weapon, const WeaponContext *context)
{
    if (!weapon->type) {
        return;
    }
    const SeatInput *input = context->input;
    if (weapon_takes_stick(weapon)) {
        const int way = !!(input->held & BUTTON_UP) - !!(input->held & BUTTON_DOWN);
        weapon->range =
            clamp(weapon->range + (float)(way * RANGE_STEP), LEAST_RANGE, GREATEST_RANGE);
    }
    /* It takes a new press, so that a player who holds fire gets the chance to aim. */
    const bool is_fired = weapon->age > ARMING_TICKS && input->pressed & BUTTON_FIRE;
    if (!weapon->launched && (is_fired || weapon->age >= context->sea->rules->carriers.patience)) {
        launch(weapon, context);
    }
    weapon->age++;
    if (weapon->launched && !ACTIONS[weapon->type->kind].work(weapon, context)) {
        const HeldWeapon spent = *weapon;
        *weapon = (HeldWeapon){0};
        for (size_t i = 0; i < RESERVE_LIMIT && spent.reserve[i]; i++) {
            weapon_give(weapon, spent.reserve[i]);
        }
    }
}

void weapon_hash(const HeldWeapon *weapon, Hash *hash)
{
    hash_add(hash, (uint64_t)weapon->hooked << 32 | weapon->count << 8 |
                       (weapon->type ? weapon->type->kind + 1 : 0));
    hash_add_float(hash, weapon->range);
    hash_add_float(hash, weapon->at.x);
    hash_add_float(hash, weapon->at.y);
}
