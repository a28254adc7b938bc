/* The rules: all that the pack says. They never change during a game. Times are in
 * ticks and lengths in stage pixels; speeds are a second's. schema.c explains each key. */
#pragma once

#include "app/games/fishing/boss_rules.h"
#include "app/games/fishing/colours.h"
#include "app/games/fishing/goal_rules.h"
#include "app/games/fishing/hitbox.h"
#include "app/games/fishing/wave_rules.h"
#include "app/games/fishing/weapon_rules.h"
#include "app/games/shared/game.h"
#include "app/games/shared/light.h"
#include "app/games/shared/schema.h"
#include "particles/lib/effect.h"
#include "paths/lib/bake.h"

#define SCENES_FILE "data/scenes.ini"

enum {
    SPECIES_LIMIT = 64,
    FISH_ART_LIMIT = 8,
    GROUP_LIMIT = 24,
    CANNON_LIMIT = 24,
    SCENE_LIMIT = 12,
    FORMATION_LIMIT = 24,
    WATER_LIMIT = 4,
    SHADOW_REACH = 48, /* no shadow falls further from its fish */
    NUMERAL_PLUS = 10, /* the frame that follows the ten digits */
};

/* From the lowest swimmers to the highest. */
typedef enum Size { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_BOSS, SIZE_COUNT } Size;

static const char *const SIZE_NAMES[] = {"small", "medium", "large", "boss", NULL};

typedef enum Growth { GROWS_NEVER, GROWS_BY_HITS, GROWS_BY_EATING } Growth;

/* What catching it sets off. A bomb that reaches across the stage is the full-screen one. */
typedef enum Power { POWER_NONE, POWER_BOMB, POWER_LIGHTNING, POWER_FREEZE, POWER_COUNT } Power;

/* Where a species' head is in its pictures. */
typedef enum Facing { FACING_RIGHT, FACING_LEFT, FACING_UP, FACING_DOWN } Facing;

/* A species as it is drawn at one size. */
typedef struct FishArt {
    const Sprite *swim;
    const Sprite *hit;
    const Sprite *death;
    Facing facing;
    float length;  /* of its pictures, from head to tail */
    Hitbox hitbox; /* with its head to the right */
    float reach;   /* of its pictures */
} FishArt;

/* Smallest first. */
typedef struct FishArtList {
    FishArt items[FISH_ART_LIMIT];
    uint32_t count;
} FishArtList;

typedef struct Species {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t size; /* a Size */
    uint32_t hit_points;
    uint32_t points;
    FishArtList art;
    float scale;     /* of its pictures */
    uint32_t facing; /* a Facing */
    float stroke;    /* how far it swims in one round of its frames */
    float pace;      /* multiplies a path's speed */
    IndexList paths; /* if there are any, it takes no others */
    uint32_t group;  /* how many arrive together; three or more are a school */
    uint32_t keep;   /* no more arrive while this many are swimming */
    uint32_t rest;   /* between arrivals, at a table of six */

    uint32_t grows; /* a Growth */
    float growth;   /* added to its scale each time */
    float growth_limit;

    uint32_t power; /* a Power */
    float power_reach;
    uint32_t power_damage;
    uint32_t power_jumps;
    uint32_t power_time;

    bool is_prop; /* it swims in no scene, and is only for attacks and bonus rounds */
    uint32_t coins;
    Effect effect;
    SoundCue sound;
} Species;

/* The one picture that any species may ride on. */
typedef struct Disc {
    const Sprite *picture;
    float rider;       /* the greatest length of the fish on it */
    float spin;        /* degrees */
    uint32_t multiple; /* of the species' hit points and points */
    uint32_t rest;
    Effect effect;
    SoundCue sound;
    Hitbox hitbox;
    float reach;
} Disc;

typedef enum Pattern {
    PATTERN_RING,
    PATTERN_SPIRAL,
    PATTERN_STAR,
    PATTERN_WEDGE,
    PATTERN_BRAID,
    PATTERN_CROSSING,
    PATTERN_CURTAINS,
    PATTERN_OUTLINE,
} Pattern;

typedef struct Formation {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t pattern; /* a Pattern */
    uint32_t count;
    uint32_t strands; /* rings, arms, points or rows */
    float radius;
    float spin; /* degrees */
    uint32_t time;

    /* For an outline: its path, and the circle round that. */
    const BakedPath *path;
    Circle bounds;
} Formation;

typedef struct FishingScene {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    char group[DATA_NAME_SIZE]; /* of the pack, with the sprite "seabed" and the sound "music" */
    uint32_t time;
    IndexList species;
    IndexList formations; /* one of them opens it, if there are any */
    IndexList marchers;   /* the species of the formation's strands, in turn */
    IndexList boss;       /* none or one */
    uint32_t boss_time;
    Colour light;
    Effect ambience;
} FishingScene;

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

typedef struct FishingTuning {
    uint32_t shots_per_credit;
    float turn_rate; /* degrees */
    uint32_t turn_ramp;
    float turn_limit; /* degrees to each side */
    float pivot;      /* of a cannon, from the table's edge */
    float barrel;
    float bullet_radius;
    uint32_t bullet_life;
    uint32_t bullet_limit; /* for the whole table */
    uint32_t bounces;
    uint32_t net_percent;
    uint32_t spent_net; /* 1 if a bullet that has met nothing still opens */
    uint32_t initials;  /* 1 if a record is signed */
    uint32_t continue_time;
    uint32_t combo_time;
    uint32_t combo_step;
    uint32_t combo_percent;
    uint32_t combo_limit; /* in per cent */
    float scatter_reach;
    uint32_t scatter_time;
    uint32_t easy_percent; /* of each species' hit points */
    uint32_t hard_percent;
} FishingTuning;

/* It is all 0 in rules that have no marks. */
typedef struct MarkRules {
    uint32_t multiplier; /* the greatest */
    uint32_t hits;
    uint32_t misses;
    float sights; /* degrees */
    float first_sights;
    float least_turn;
    float reach;
    uint32_t time;
} MarkRules;

typedef struct Wave {
    uint32_t line;
    char group[DATA_NAME_SIZE]; /* of the pack, with the sprite "wave" */
    uint32_t time;
    Effect foam;
    SoundCue sound;
} Wave;

typedef struct FishingArt {
    const Sprite *panel; /* this, the bullet, the net and the barrels have a frame for each seat */
    const Sprite *bullet;
    const Sprite *net;
    const Sprite *flash;
    const Sprite *coin;
    const Sprite *burst;
    const Sprite *numerals;
    const Sprite *title;
    const Sprite *plaque;
    const Sprite *lock;
    const Sprite *beam;
    const Sprite *bolt;
    const Sprite *frost;
    Effect splash;
    Effect scorch;
    Effect spark;
    Effect gulp;
    Effect burn_in;

    /* Rules of version 1 have none of these. */
    const Sprite *ring;
    const Sprite *weak_point;
    const Sprite *swish;
    const Sprite *landing;
    const Sprite *bubble;
    const Sprite *ink;
    const Sprite *stars;
    const Sprite *stick;
    const Sprite *button;
    const Sprite *flag;
    const Sprite *crown;
    Effect fizzle;
    Effect aimed_hit;
    Effect weak_hit;
    Effect step_up;
    Effect firework;

    /* Each is NULL where plain boxes will do. */
    const Sprite *card;
    const Sprite *banner;
    const Sprite *arrow;
} FishingArt;

typedef struct FishingSounds {
    SoundCue bounce;
    SoundCue net;
    SoundCue coins;
    SoundCue power;
    SoundCue empty;
    SoundCue start;
    SoundCue over;
    SoundCue record;
    SoundCue lock;
    SoundCue combo;
    SoundCue wind_up;
    SoundCue laser;
    SoundCue swell;
    SoundCue gulp;
    SoundCue warning;
    SoundCue sighted;
    SoundCue aimed_hit;
    SoundCue weak_hit;
    SoundCue near_miss;
    SoundCue step_up;
    SoundCue step_down;
    SoundCue mission;
    SoundCue armed;
    SoundCue hook;
    SoundCue slip;
    SoundCue big_win;
    SoundCue huge_win;
    SoundCue mega_win;
    SoundCue roll;
    SoundCue letter;
    SoundCue victory;
    SoundCue escape;
    SoundCue bonus_call;
    SoundCue bonus_won;
    SoundCue bonus_lost;
} FishingSounds;

typedef struct FishingLights {
    LightCue start;
    LightCue catch_fish;
    LightCue big_catch;
    LightCue armed;
    LightCue launch;
    LightCue mission;
    LightCue struck;
    LightCue over;
    LightCue warning;
    LightCue entrance;
    LightCue victory;
    LightCue bonus;
} FishingLights;

/* The points from which a win is of each tier. */
typedef struct WinTiers {
    uint32_t line;
    uint32_t big;
    uint32_t huge;
    uint32_t mega;
} WinTiers;

/* A tile of light that drifts over the seabed. */
typedef struct Water {
    const Sprite *tile;
    Vec2 drift;
} Water;

typedef struct FishingRules {
    uint32_t version;
    const Assets *assets;
    PathSet paths; /* each species has at least one that suits it */
    BakedPath *baked;
    Species species[SPECIES_LIMIT];
    uint32_t species_count;
    Disc disc;
    Formation formations[FORMATION_LIMIT];
    uint32_t formation_count;
    FishingScene scenes[SCENE_LIMIT];
    uint32_t scene_count;
    Wave wave;
    FishWave fish_waves[FISH_WAVE_LIMIT];
    uint32_t fish_wave_count;
    uint32_t wave_room; /* the most fish that waves put in the water at once */

    FishingTuning tuning;
    MarkRules mark;
    Cannon cannons[CANNON_LIMIT]; /* the first costs 1, and each costs more than the last */
    uint32_t cannon_count;

    Weapon weapons[WEAPON_LIMIT];
    Attack attacks[ATTACK_LIMIT];
    BossPhase phases[PHASE_LIMIT];
    Boss bosses[BOSS_LIMIT];
    Mission missions[MISSION_LIMIT];
    BonusRound rounds[BONUS_ROUND_LIMIT];
    uint32_t weapon_count;
    uint32_t attack_count;
    uint32_t phase_count;
    uint32_t boss_count;
    uint32_t mission_count;
    uint32_t round_count;
    Carriers carriers;

    FishingArt art;
    FishingSounds sounds;
    FishingLights lights;
    FishingColours colours;
    WinTiers tiers;
    uint32_t water_count;
    Water waters[WATER_LIMIT];
} FishingRules;

/* Once, after loading. */
void fishing_rules_set_difficulty(FishingRules *rules, Difficulty difficulty);

void fishing_rules_free(FishingRules *rules);

/* The weapon that catches earn, and the boss of a species. Each is NULL if there is none. */
const Weapon *fishing_rules_charged_weapon(const FishingRules *rules);
const Boss *fishing_rules_boss(const FishingRules *rules, uint32_t species);

/* The path's weight if it suits the species; otherwise 0. */
float species_path_weight(const FishingRules *rules, uint32_t path, const Species *species);

/* How the pictures are laid for a fish at `pose`, so that its head points its way. */
Placement fish_art_placement(const FishArt *art, Pose pose, float scale);

/* The progress that a fish makes along the path in a tick. */
static inline float step_at_pace(const BakedPath *path, float pace)
{
    return pace * path->length / path->seconds / TICKS_PER_SECOND;
}
