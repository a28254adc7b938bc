/* All that a designer decides, as read from the pack. It never changes during a game. Times are in
 * ticks and lengths in stage pixels; speeds are a second's. */
#pragma once

#include "app/games/data.h"
#include "particles/lib/effect.h"
#include "paths/lib/bake.h"

enum {
    SPECIES_LIMIT = 48,
    CANNON_LIMIT = 9,
    WATER_LIMIT = 4,
    VENT_LIMIT = 16,
    SHADOW_REACH = 48, /* no shadow falls further from its fish */
    NUMERAL_PLUS = 10, /* the frame that follows the ten digits */
};

/* From the lowest swimmers to the highest. */
typedef enum Size { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_BOSS, SIZE_COUNT } Size;

typedef struct Species {
    char name[DATA_NAME_SIZE];
    uint32_t size; /* a Size */
    uint32_t hit_points;
    uint32_t points;
    Vec2 body;      /* the length and width of the ellipse that can be hit */
    float reach;    /* neither it nor its shadow shows further from its centre */
    float pace;     /* multiplies a path's speed */
    uint32_t group; /* how many arrive together */
    uint32_t keep;  /* no more arrive while this many are swimming */
    uint32_t rest;  /* between arrivals */
    const Sprite *swim;
    float stroke; /* how far it swims in one round of its frames */
    uint32_t coins;
    Effect effect;
    SoundCue sound;
} Species;

typedef struct Cannon {
    uint32_t cost;
    uint32_t damage;
    float net_radius;
    uint32_t reload;
    float speed;
    const Sprite *barrel;
    float bullet_scale;
    SoundCue sound;
} Cannon;

typedef struct Tuning {
    uint32_t shots_per_credit;
    float turn_rate; /* degrees */
    uint32_t turn_ramp;
    float turn_limit; /* degrees to each side */
    float pivot;      /* of a cannon, from the table's edge */
    float barrel;
    float bullet_radius;
    uint32_t bullet_life;
    uint32_t continue_time;
} Tuning;

typedef struct Art {
    const Sprite *seabed;
    const Sprite *panel; /* this, the bullet, the net and the barrels have a frame for each seat */
    const Sprite *bullet;
    const Sprite *net;
    const Sprite *flash;
    const Sprite *coin;
    const Sprite *burst;
    const Sprite *numerals;
    const Sprite *title;
    const Sprite *plaque;
    Effect splash;
    Effect burn_in;
} Art;

typedef struct Sounds {
    SoundCue bounce;
    SoundCue net;
    SoundCue coins;
    SoundCue power;
    SoundCue empty;
    SoundCue start;
    SoundCue over;
    SoundCue music;
} Sounds;

/* A tile of light that drifts over the seabed. */
typedef struct Water {
    const Sprite *tile;
    Vec2 drift;
} Water;

typedef struct Vent {
    Vec2 at;
    Effect effect;
} Vent;

typedef struct Design {
    Tuning tuning;
    Species species[SPECIES_LIMIT];
    uint32_t species_count;
    Cannon cannons[CANNON_LIMIT]; /* the first costs 1, and each costs more than the last */
    uint32_t cannon_count;
    PathSet paths; /* each species has at least one that suits it */
    BakedPath *baked;
    Art art;
    Sounds sounds;
    Water waters[WATER_LIMIT];
    uint32_t water_count;
    Vent vents[VENT_LIMIT];
    uint32_t vent_count;
} Design;

/* Fills a zeroed design. design_free() is needed even after a failure. */
bool design_load(Design *design, const Assets *assets, Error *error);
void design_free(Design *design);

/* The path's weight if it suits the species, by name or by size; otherwise 0. */
float design_path_weight(const Design *design, size_t path, const Species *species);
