/* What the pack says of the bosses that fight. schema_bosses.c explains each key. */
#pragma once

#include "app/audio/cue.h"
#include "app/games/fishing/index_list.h"
#include "app/games/shared/schema.h"
#include "particles/lib/effect.h"
#include "paths/lib/bake.h"

enum {
    BOSS_LIMIT = 12,
    PHASE_LIMIT = 48,
    ATTACK_LIMIT = 16,
    WEAK_POINT_LIMIT = 3,
    GUARD_LIMIT = 16,
};

typedef enum AttackKind { ATTACK_INK, ATTACK_STUN, ATTACK_SHIELD } AttackKind;

typedef struct Attack {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t kind;    /* an AttackKind */
    uint32_t species; /* of what is thrown, or of the guards */
    uint32_t time;
    float speed;
    uint32_t count;
    SoundCue sound;
    SoundCue hit_sound;
} Attack;

typedef enum Route { ROUTE_EIGHT, ROUTE_OVAL, ROUTE_SWEEP, ROUTE_WEAVE, ROUTE_PATH } Route;
typedef enum WeakPointMotion { WEAK_SLIDE, WEAK_ORBIT, WEAK_HOP } WeakPointMotion;

typedef struct BossPhase {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t health;       /* in per cent, at which it begins */
    uint32_t route;        /* a Route */
    const BakedPath *path; /* for ROUTE_PATH */
    uint32_t lap;
    uint32_t weak_points;
    uint32_t weak_motion; /* a WeakPointMotion */
    uint32_t weak_time;
    IndexList attacks;
    uint32_t attack_rest;
} BossPhase;

typedef enum Entrance { ENTRANCE_CHARGE, ENTRANCE_RISE, ENTRANCE_SPIRAL, ENTRANCE_DROP } Entrance;

typedef struct Boss {
    char name[DATA_NAME_SIZE]; /* also of its species */
    uint32_t line;
    uint32_t species;
    uint32_t entrance; /* an Entrance */
    uint32_t entrance_time;
    float facing; /* degrees from its way */
    IndexList phases;
    Vec2 weak_area;
    uint32_t weak_multiple;
    uint32_t company_percent;
    uint32_t time;
    uint32_t show_time;
    Colour colour;
    Effect entrance_effect;
    SoundCue roar;
    SoundCue music;
} Boss;
