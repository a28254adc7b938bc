/* All that moves and is no rule: falling bubbles, wobbles, particles. It follows the events. */
#pragma once

#include "app/games/bubbles/world.h"
#include "particles/lib/system.h"

enum {
    LOOSE_BUBBLE_LIMIT = CELL_COUNT,
    POPUP_LIMIT = 4,
    POPUP_TICKS = 60,
    BURST_TICKS = 14,
    HELP_TICKS = 40,
    LONG_AGO = 1000,
};

/* The board's top left corner, in its lane. */
#define BOARD_ORIGIN ((Vec2){-BOARD_WIDTH / 2.0F, -356})

/* A compact lane is the part of a whole one that begins so far above its middle. */
enum { COMPACT_TOP = -384 };

/* Where the middle of the whole lane lies, from that of what shows. */
static inline Vec2 lane_shift(const Lane *lane)
{
    return (Vec2){0, lane->rest.is_compact ? -COMPACT_TOP - COMPACT_HEIGHT / 2.0F : 0};
}

/* A bubble that has left the board: it swells and bursts where it was, or else falls. */
typedef struct LooseBubble {
    Bubble bubble; /* BUBBLE_NONE if unused */
    bool bursts;
    Vec2 at;
    Vec2 velocity;
    uint32_t age;
} LooseBubble;

/* Points, floating up from where they were won. */
typedef struct ScorePopup {
    Vec2 at;
    uint32_t score; /* 0 if unused */
    uint32_t age;
} ScorePopup;

/* Where a seat last popped something on the festival's board. */
typedef struct HelpMark {
    Vec2 at;
    uint32_t left; /* ticks */
} HelpMark;

typedef struct LanePresentation {
    uint32_t since[BUBBLES_EVENT_OVER + 1]; /* ticks since the last of each kind */
    uint32_t amounts[BUBBLES_EVENT_OVER + 1];
    LooseBubble loose_bubbles[LOOSE_BUBBLE_LIMIT];
    ScorePopup popups[POPUP_LIMIT];
    uint32_t popup_count; /* ever made */
    HelpMark helps[SEAT_LIMIT];
    bool arriving[CELL_COUNT];
    Vec2 impact;
    float shake;
    uint32_t shown_score;
} LanePresentation;

typedef struct BubblesPresentation {
    const BubblesRules *rules;
    const Fonts *fonts;
    const Translations *words;
    const SharedLooks *looks;
    uint64_t tick;
    TickInput input;
    Random random;
    Particles *behind; /* the lanes */
    Particles *above;
    Frame compact_worlds[THEME_COUNT]; /* the backdrops, cut down */
    LanePresentation lanes[LANE_LIMIT];
    uint32_t music; /* the theme whose music plays, from 1 */
} BubblesPresentation;

void bubbles_presentation_init(BubblesPresentation *presentation, const BubblesRules *rules,
                               const GameSetup *setup);
void bubbles_presentation_free(BubblesPresentation *presentation);
void bubbles_presentation_tick(BubblesPresentation *presentation, const BubblesWorld *world);

/* As GameType.particle_limit. */
uint32_t bubbles_particle_limit(const char *file_name);

Colour bubble_tint(const BubblesColours *colours, Bubble bubble);

/* The theme that a lane shows, from 0. */
uint32_t match_theme(const Match *match);
