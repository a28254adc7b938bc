/* The weapon in one seat's hands: it waits to be aimed, and then does its work. It costs no shots.
 */
#pragma once

#include "app/games/fishing/bullets.h"
#include "app/games/fishing/turret.h"

enum {
    ARMING_TICKS = 24, /* for which fire does nothing, since it was meant for the cannon */
    /* A harpoon's pull takes if fire is first pressed in this part of its pulse, in per cent. */
    PULL_FROM_PERCENT = 62,
    SPREAD_ROOM = 40, /* bullets that a spread may have in flight, beyond the seat's own */
};

/* Zeroed, the seat has none. */
typedef struct HeldWeapon {
    const Weapon *type;
    const Weapon *reserve[RESERVE_LIMIT]; /* won meanwhile, the first first; then NULL */
    bool launched;
    uint32_t age; /* in ticks: since it was won, and then since its launch */

    float range; /* from the pivot, at which a bomb will land or a whirlpool lies */
    Vec2 from;   /* the muzzle, at the launch */
    Vec2 at;
    Vec2 step;       /* a tick; a bomb's whole way */
    uint32_t count;  /* ricochets or pulls so far */
    uint32_t hooked; /* the serial of the fish on a harpoon, or 0 */
    bool has_pulled; /* fire has been pressed in this pulse */
} HeldWeapon;

/* What a weapon works with in one tick. */
typedef struct WeaponContext {
    const Turret *turret;
    uint8_t seat;
    const SeatInput *input;
    Sea *sea;
    Bullets *bullets;
    uint32_t bullet_limit; /* the seat's */
    FishingEvents *events;
} WeaponContext;

/* Gives it a weapon to aim, after those that it has. */
void weapon_give(HeldWeapon *weapon, const Weapon *type);

/* Gives it a weapon, and launches that with no wait. It must have none. */
void weapon_launch_now(HeldWeapon *weapon, const Weapon *type, const WeaponContext *context);

void weapon_tick(HeldWeapon *weapon, const WeaponContext *context);

/* Whether the cannon must not fire meanwhile, and whether up and down are the weapon's. */
bool weapon_takes_cannon(const HeldWeapon *weapon);
bool weapon_takes_stick(const HeldWeapon *weapon);

/* Where a bomb that was thrown now would land, or a whirlpool open. */
Vec2 weapon_aim_point(const HeldWeapon *weapon, const Turret *turret);

/* A beam, from the muzzle to beyond the stage. */
Probe weapon_beam(const HeldWeapon *weapon, const Turret *turret);

/* Whether a press of fire now would pull on a hooked fish. */
bool weapon_pull_is_due(const HeldWeapon *weapon);

void weapon_hash(const HeldWeapon *weapon, Hash *hash);
