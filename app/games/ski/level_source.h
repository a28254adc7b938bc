/* A level's own source of segments: its authored courses and generated ones, in turn. */
#pragma once

#include "app/games/ski/rules.h"
#include "app/games/ski/stream.h"

typedef struct LevelSource {
    const SkiLevel *level;
    Random random;
    uint32_t given;
    uint32_t speed;
    const Segment *opening; /* its owner may set one, to come first and as it is */
} LevelSource;

/* The supplier must stay where it is. */
SegmentSource level_source_start(LevelSource *level_source, const SkiLevel *level, Random random);
