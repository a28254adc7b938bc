/* What the pack says of weapons. schema_weapons.c explains each key. */
#pragma once

#include "app/audio/cue.h"
#include "app/games/fishing/index_list.h"
#include "app/games/shared/schema.h"
#include "particles/lib/effect.h"

enum { WEAPON_LIMIT = 12, FAN_LIMIT = 9 };

typedef enum WeaponKind {
    WEAPON_BEAM,
    WEAPON_DRILL,
    WEAPON_BOMB,
    WEAPON_HARPOON,
    WEAPON_WHIRLPOOL,
    WEAPON_SPREAD,
    WEAPON_KIND_COUNT,
} WeaponKind;

typedef struct Weapon {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t kind;   /* a WeaponKind */
    uint32_t charge; /* the catches that earn it, or 0 */
    IndexList carriers;

    uint32_t wind_up;
    uint32_t time;
    uint32_t pulse;
    uint32_t damage;
    float width;
    float speed;
    uint32_t count;

    const Sprite *icon; /* NULL only for the laser of rules version 1 */
    const Sprite *picture;
    Effect effect; /* likewise */
    SoundCue sound;
    SoundCue hit_sound;
} Weapon;

typedef struct Carriers {
    uint32_t rest; /* 0 in a pack that has none */
    uint32_t patience;
} Carriers;
