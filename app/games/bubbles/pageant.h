/* All that moves and is no rule: falling bubbles, wobbles, particles. It follows the moments. */
#pragma once

#include "app/games/bubbles/festival.h"
#include "particles/lib/system.h"

enum {
    FALLER_LIMIT = CELL_COUNT,
    TAG_LIMIT = 4,
    TAG_TICKS = 60,
    BURST_TICKS = 14,
    LONG_AGO = 1000,
};

/* The board's top left corner, in its lane. */
#define BOARD_ORIGIN ((Vec2){-BOARD_WIDTH / 2.0F, -356})

/* A bubble that has left the board: it swells and bursts where it was, or else falls. */
typedef struct Faller {
    Bubble bubble; /* BUBBLE_NONE if unused */
    bool bursts;
    Vec2 at;
    Vec2 velocity;
    uint32_t age;
} Faller;

/* Points, floating up from where they were won. */
typedef struct Tag {
    Vec2 at;
    uint32_t score; /* 0 if unused */
    uint32_t age;
} Tag;

typedef struct LaneLooks {
    uint32_t since[MOMENT_OVER + 1]; /* ticks since the last of each kind */
    uint32_t amounts[MOMENT_OVER + 1];
    Faller fallers[FALLER_LIMIT];
    Tag tags[TAG_LIMIT];
    uint32_t tag_count; /* ever made */
    bool arriving[CELL_COUNT];
    Vec2 impact;
    float shake;
    uint32_t shown_score;
} LaneLooks;

typedef struct Pageant {
    const Programme *programme;
    const Fonts *fonts;
    const Translations *words;
    uint64_t tick;
    TickInput input;
    Random random;
    Particles *behind; /* the lanes */
    Particles *above;
    LaneLooks lanes[LANE_LIMIT];
    uint32_t tune; /* the world whose music plays, from 1 */
} Pageant;

void pageant_init(Pageant *pageant, const Programme *programme, const GameSetup *setup);
void pageant_free(Pageant *pageant);
void pageant_tick(Pageant *pageant, const Festival *festival);

Colour bubble_tint(Bubble bubble);

/* The world that a lane shows, from 0. */
uint32_t pageant_world(const Match *match);
