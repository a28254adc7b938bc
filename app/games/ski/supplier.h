/* A level's own source of segments: its authored courses and generated ones, in turn. */
#pragma once

#include "app/games/ski/rules.h"
#include "app/games/ski/stream.h"

typedef struct Supplier {
    const SkiLevel *level;
    Random random;
    uint32_t given;
    uint32_t speed;
} Supplier;

/* The supplier must stay where it is. */
Source supplier_start(Supplier *supplier, const SkiLevel *level, Random random);
