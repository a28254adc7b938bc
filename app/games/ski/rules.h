/* The rules: all that the pack says. Times are in ticks, and speeds in units a
 * second. schema.c explains each key. */
#pragma once

#include "app/games/shared/light.h"
#include "app/games/shared/schema.h"
#include "app/games/ski/colours.h"
#include "app/games/ski/segment.h"
#include "particles/lib/effect.h"

enum {
    SKI_LEVEL_LIMIT = 12,
    LEVEL_COURSE_LIMIT = 8,
    LEVEL_RIVAL_LIMIT = 16,
    SLOPE_TILES = 6,
    TILE_UNITS = 240,
    FIREWORK_KINDS = 4,
    BADGE_KINDS = 3,
    OUTFIT_PIECES = 4,
    OUTFIT_COUNT = 2,
};

/* In the order of the frames of the prizes' sprite. */
typedef enum Prize {
    PRIZE_FIREWORK,
    PRIZE_BADGE = PRIZE_FIREWORK + FIREWORK_KINDS,
    PRIZE_OUTFIT = PRIZE_BADGE + BADGE_KINDS,
    PRIZE_SMOKE,
    PRIZE_REVIVE,
    PRIZE_NOTHING,
    PRIZE_COUNT,
} Prize;

/* What a level's hazard does to a skier who meets it. */
typedef enum Hazard {
    HAZARD_DRIFT,    /* slows */
    HAZARD_SNOWFALL, /* clouds the slope */
    HAZARD_GUST,     /* blows them into the other lane */
    HAZARD_ICE,      /* keeps them from turning */
    HAZARD_THIEF,    /* takes a prize */
    HAZARD_WHIRL,    /* swaps left and right */
    HAZARD_COUNT,
} Hazard;

typedef enum AfterFall { AFTER_FALL_GET_UP, AFTER_FALL_CHOOSE } AfterFall;

typedef struct LevelCourses {
    Segment segments[LEVEL_COURSE_LIMIT];
    char names[LEVEL_COURSE_LIMIT][2 * DATA_NAME_SIZE];
    uint32_t count;
} LevelCourses;

typedef struct LevelRivals {
    uint32_t metres[LEVEL_RIVAL_LIMIT];
    uint32_t count;
} LevelRivals;

typedef struct SkiLevel {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t speed;
    uint32_t top_speed; /* 0 for a level whose speed stays */
    uint32_t metres;    /* to its finish; for the endless one, to its top speed */
    float rock_density;
    float gift_density;
    float rocket_density;
    float gate_density;
    float ramp_density;
    float hazard_share;
    uint32_t hazard;   /* a Hazard */
    uint32_t firework; /* the odds of each kind of prize */
    uint32_t badge;
    uint32_t outfit;
    uint32_t smoke;
    uint32_t revive;
    uint32_t nothing;
    LevelCourses courses;
    LevelRivals rivals;
    Colour light;
    const Sprite *scenery; /* either may be NULL, for the one that all levels share */
    const Sprite *rocks;
} SkiLevel;

typedef struct SkiTuning {
    uint32_t lanes;
    uint32_t tries_per_credit;
    uint32_t after_fall; /* an AfterFall */
    uint32_t points_per_cell;
    uint32_t points_per_try;
    uint32_t points_per_gift;
    uint32_t points_per_gate;
    uint32_t points_per_jump;
    uint32_t points_per_win;
    uint32_t race_wait; /* 0 in a pack with no races */
    uint32_t ghost_percent;
    uint32_t last_metres; /* of the endless level; 0 for no end */
    uint32_t hazard_time;
    uint32_t fanning_time; /* that a press of fire takes off the smoke */
    uint32_t tuck_percent;
    uint32_t rocket_time;
    uint32_t rocket_percent;
    uint32_t shield_time; /* after a rocket or a revival */
    uint32_t smoke_time;
    uint32_t easy_percent;
    uint32_t hard_percent;
} SkiTuning;

/* A turn and a fall are drawn to the right, and mirrored for the left. */
typedef struct SkiOutfit {
    const Sprite *ahead; /* each has a frame for each seat */
    const Sprite *rocket;
    const Sprite *turn;
    const Sprite *fall;
} SkiOutfit;

typedef struct SkiArt {
    const Sprite *backdrop;
    const Sprite *slope;
    const Sprite *header;
    const Sprite *footer;
    const Sprite *panel;
    const Sprite *card;
    const Sprite *sky;
    const Sprite *title;
    const Sprite *finish;
    const Sprite *rock;
    const Sprite *gift;
    const Sprite *rocket;
    const Sprite *gate; /* an older pack has none of these four */
    const Sprite *ramp;
    const Sprite *hazards;
    const Sprite *podium;
    const Sprite *ring;
    const Sprite *prizes;
    const Sprite *rivals; /* the last frame is a record holder */
    const Sprite *player;
    const Sprite *cloud;
    const Sprite *star;
    const Sprite *flake;
    const Sprite *heart;
    Effect spray;
    Effect flame;
    Effect opening;
    Effect rubble;
    Effect tumble;
    Effect firework;
    Effect confetti;
} SkiArt;

typedef struct SkiSounds {
    SoundCue music;
    SoundCue count;
    SoundCue go;
    SoundCue turn;
    SoundCue gift;
    SoundCue empty;
    SoundCue rocket;
    SoundCue gate;
    SoundCue miss;
    SoundCue jump;
    SoundCue hazard;
    SoundCue smash;
    SoundCue crash;
    SoundCue revive;
    SoundCue pass;
    SoundCue smoke;
    SoundCue cleared;
    SoundCue firework;
    SoundCue over;
    SoundCue choose;
} SkiSounds;

typedef struct SkiLights {
    LightCue call;
    LightCue count;
    LightCue go;
    LightCue gift;
    LightCue crash;
    LightCue cleared;
    LightCue over;
} SkiLights;

typedef struct SkiRules {
    uint32_t version;
    SkiTuning tuning;
    SkiLevel levels[SKI_LEVEL_LIMIT]; /* the last is endless */
    uint32_t level_count;
    SkiOutfit outfits[OUTFIT_COUNT];
    uint32_t outfit_count;
    SkiArt art;
    SkiSounds sounds;
    SkiLights lights;
    SkiColours colours;
} SkiRules;

/* Per cent of the levels' speeds. */
uint32_t ski_pace(const SkiRules *rules, Difficulty difficulty);

/* At that cell of the level, with no rocket. */
uint32_t ski_level_speed(const SkiLevel *level, uint32_t pace, int64_t cell);

static inline bool ski_has_races(const SkiRules *rules)
{
    return rules->tuning.race_wait > 0;
}

static inline const Sprite *ski_level_scenery(const SkiRules *rules, const SkiLevel *level)
{
    return level->scenery ? level->scenery : rules->art.slope;
}

static inline const Sprite *ski_level_rocks(const SkiRules *rules, const SkiLevel *level)
{
    return level->rocks ? level->rocks : rules->art.rock;
}

static inline bool ski_level_is_endless(const SkiRules *rules, const SkiLevel *level)
{
    return level == &rules->levels[rules->level_count - 1];
}
