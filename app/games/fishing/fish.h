/* The creatures that are in the water. */
#pragma once

#include "app/games/fishing/rules.h"

enum { HIT_FLASH_TICKS = 12 };

typedef enum Motion {
    MOTION_PATH,      /* along its course */
    MOTION_SCHOOL,    /* freely, behind a leader that is on its course or was */
    MOTION_FORMATION, /* to its place in the scene's opening */
    MOTION_FLEEING,   /* away from the wave, or from a fight that is over */
    MOTION_LED,       /* to where a fight or a bonus round puts its `lead` */
} Motion;

/* The part that it has in a fight or a bonus round. */
typedef enum Role { ROLE_NONE, ROLE_BOSS, ROLE_THROWN, ROLE_GUARD, ROLE_PRIZE } Role;

/* A way along a path, beside it. Beyond either end it runs straight. */
typedef struct Course {
    uint32_t path;
    float progress; /* as paths/lib/bake.h counts it */
    float aside;    /* to the right */
    float step;     /* a tick */
    uint8_t flips;  /* of the path, as FLIP_ bits */
} Course;

typedef struct Fish {
    uint32_t serial; /* from 1, in order of arrival */
    uint32_t species;
    bool on_disc;
    Role role;
    const Weapon *cargo;  /* that it carries, or NULL */
    const FishWave *wave; /* that sent it, or NULL */

    Motion motion;
    Course course;
    uint32_t school; /* its leader's serial, or 0 */
    uint32_t place;  /* in the formation */
    uint32_t panic;  /* ticks for which it still darts from a net */
    bool leaving;    /* it goes as soon as it is out of sight */
    Pose pose;
    Pose lead;
    Vec2 pulled;   /* off its way, by a weapon; it swims back by degrees */
    Vec2 heading;  /* the pose's angle as a unit vector */
    Vec2 velocity; /* its last tick's move */
    float swum;    /* in all, for the beat of its tail */
    uint32_t age;  /* the ticks for which it has swum, for the spin of its disc */

    float growth;       /* 1 when it arrives */
    uint32_t art_index; /* the drawn size that is nearest to that */
    float scale;        /* of that drawing */
    uint32_t digesting; /* ticks until it eats again */

    uint32_t worth;
    uint32_t full_hit_points;
    uint32_t hit_points;
    uint32_t damage[SEAT_LIMIT]; /* done by each seat's present player */
    uint8_t catcher;             /* the seat that hurt it last */
    uint32_t struck_by;          /* the last source of lightning to reach it */
    bool gone;                   /* caught and paid for, eaten, or out of sight */
    uint32_t hit_flash;          /* ticks for which the last hit still shows */
} Fish;

/* In order of arrival, so the fish of a school stand together. */
typedef struct FishList {
    const FishingRules *rules;
    Fish *items;
    uint32_t count;
    uint32_t capacity;
    uint32_t last_serial;
} FishList;

FishList fish_list_new(const FishingRules *rules, uint32_t capacity);
void fish_list_free(FishList *fish_list);

/* Adds an unhurt fish, for the caller to put somewhere. NULL if there is no room. */
Fish *fish_list_add(FishList *fish_list, uint32_t species, bool on_disc);

/* The same, for one that is led from `pose` on. */
Fish *fish_list_add_led(FishList *fish_list, uint32_t species, Role role, Pose pose);

/* Removes those that are gone. */
void fish_list_sweep(FishList *fish_list);

/* NULL if it is no longer there to be caught. */
const Fish *fish_list_find(const FishList *fish_list, uint32_t serial);

/* The same for one that may have been caught in this tick. */
Fish *fish_list_get(const FishList *fish_list, uint32_t serial);

void fish_list_hash(const FishList *fish_list, Hash *hash);

/* Sets the growth, and with it the drawn size and its scale. */
void fish_grow_to(const FishingRules *rules, Fish *fish, float growth);

void fish_put(Fish *fish, Pose pose);

/* Moves it off its way, unless it is led. */
void fish_pull(Fish *fish, Vec2 by);

/* It makes for the nearer end of the stage. */
void fish_send_away(Fish *fish);

/* A boss or a chest has `percent` more hit points for each player after the first. */
uint32_t fish_hit_points_for(const FishingRules *rules, const Fish *fish, uint32_t players,
                             uint32_t percent);

/* Keeps its share of health as `*players` becomes `playing`. A hit point stays worth the same. */
void fish_suit_players(const FishingRules *rules, Fish *fish, uint32_t *players, uint32_t playing,
                       uint32_t percent);

/* Puts it at the start of `course`, to follow it. */
void fish_set_course(const FishingRules *rules, Fish *fish, Course course);

Pose course_pose(const FishingRules *rules, const Course *course);

/* The pixels that it now covers in a tick: its step, but for the path's speed factors and
 * pauses. */
float course_speed(const FishingRules *rules, const Course *course);

static inline const FishArt *fish_art(const FishingRules *rules, const Fish *fish)
{
    return &rules->species[fish->species].art.items[fish->art_index];
}

/* What can be hit, and the scale that it has now. */
static inline const Hitbox *fish_hitbox(const FishingRules *rules, const Fish *fish, float *scale)
{
    *scale = fish->on_disc ? 1 : fish->scale;
    return fish->on_disc ? &rules->disc.hitbox : &fish_art(rules, fish)->hitbox;
}

/* Neither it nor its shadow shows further from its centre. */
static inline float fish_reach(const FishingRules *rules, const Fish *fish)
{
    const float own = fish_art(rules, fish)->reach * fish->scale;
    return SHADOW_REACH + (fish->on_disc && rules->disc.reach > own ? rules->disc.reach : own);
}

/* Whether `at` is on the stage, or within `margin` of it. */
static inline bool stage_holds(Vec2 at, float margin)
{
    return at.x > -margin && at.x < STAGE_WIDTH + margin && at.y > -margin &&
           at.y < STAGE_HEIGHT + margin;
}

static inline bool fish_may_show(const FishingRules *rules, const Fish *fish)
{
    return stage_holds(fish->pose.at, fish_reach(rules, fish));
}

/* Whether it is uncaught, with its middle on the stage. */
static inline bool fish_is_in_play(const Fish *fish)
{
    return fish->hit_points > 0 && !fish->gone && stage_holds(fish->pose.at, 0);
}
