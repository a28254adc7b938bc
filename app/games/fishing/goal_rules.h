/* What the pack says of missions and bonus rounds. schema_goals.c explains each key. */
#pragma once

#include "app/audio/cue.h"
#include "app/games/shared/schema.h"

enum { MISSION_LIMIT = 32, BONUS_ROUND_LIMIT = 8 };

typedef enum MissionKind {
    MISSION_CATCHES,
    MISSION_SMALL,
    MISSION_MEDIUM,
    MISSION_LARGE,
    MISSION_HITS,
    MISSION_MULTIPLIER,
    MISSION_COMBO,
    MISSION_KIND_COUNT,
} MissionKind;

static const char *const MISSION_KIND_NAMES[] = {"catches", "small",      "medium", "large",
                                                 "hits",    "multiplier", "combo",  NULL};

typedef struct Mission {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t kind; /* a MissionKind */
    uint32_t count;
    uint32_t points;
    const Sprite *icon;
} Mission;

typedef enum BonusKind { BONUS_SHOAL, BONUS_CHEST, BONUS_RACE, BONUS_KIND_COUNT } BonusKind;

/* What the players do to start a round. */
typedef enum Deed { DEED_MISSIONS, DEED_HITS, DEED_BOSSES, DEED_COUNT } Deed;

typedef struct BonusRound {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t kind;       /* a BonusKind */
    uint32_t started_by; /* a Deed */
    uint32_t after;
    uint32_t time;
    uint32_t species;
    uint32_t count;
    uint32_t points;
    const Sprite *icon;
    SoundCue music;
} BonusRound;
