/* What the pack says of the waves of fish. schema_waves.c explains each key. */
#pragma once

#include "app/games/shared/schema.h"
#include "paths/lib/bake.h"

enum {
    FISH_WAVE_LIMIT = 256,
    WAVE_ROOM_LIMIT = 400, /* of the waves' fish, in the water at once */
};

typedef enum Mirror {
    MIRROR_NONE,
    MIRROR_LEFT_RIGHT,
    MIRROR_TOP_BOTTOM,
    MIRROR_OPPOSITE,
    MIRROR_ALL,
} Mirror;

/* A mirror image of a path is a mask of these. */
enum { FLIP_X = 1, FLIP_Y = 2, FLIP_COUNT = 4 };

typedef struct FishWave {
    char name[DATA_NAME_SIZE];
    uint32_t line;
    uint32_t scene;
    uint32_t at;
    uint32_t species;
    const BakedPath *path;
    uint32_t count; /* of ranks, one behind another */
    uint32_t gap;
    uint32_t abreast;
    float apart;
    float pace;
    uint32_t mirror; /* a Mirror */
    uint32_t times;
    uint32_t every;

    float start;       /* the progress at which a rank is just out of sight */
    uint32_t crossing; /* ticks from then until it has gone */
} FishWave;
