/* What is seen and heard but decides nothing. It reads the race, and never changes it. */
#pragma once

#include "app/games/ski/display.h"
#include "app/games/ski/race.h"
#include "particles/lib/system.h"

/* In a lane's own frame, whose origin is its middle and whose +y is towards its player. */
enum { SKIER_Y = 270, SLOPE_TOP = -440, SLOPE_BOTTOM = 440, CARD_Y = -110 };

enum {
    TRACK_TICKS = 48,
    SHOWN_TILES = (SLOPE_BOTTOM - SLOPE_TOP) / TILE_UNITS + 2,
    CALL_TICKS = 70,
    PRIZE_TICKS = 56,
    PRIZE_FLYING_TICKS = 20, /* the last of those */
    PRIZE_FLIGHTS = 4,
};

typedef struct TrackPoint {
    float x;
    int64_t travelled;
} TrackPoint;

/* A prize on its way from its box to the display. */
typedef struct Flight {
    Prize prize;
    float x;
    uint32_t timer;
} Flight;

typedef struct SlopeLooks {
    SkiDisplay display;
    Frame tiles[SHOWN_TILES]; /* cut to the lane, with their corners from its middle */
    TrackPoint track[TRACK_TICKS];
    uint32_t track_count;
    Flight flights[PRIZE_FLIGHTS];
    uint32_t flight_count;
    const char *call; /* the key of a word that is shouted over the slope */
    uint32_t call_timer;
    uint32_t shake;
    float shade; /* from 0 to 1: a demo steps back while people play */
    EffectHandle spray;
    EffectHandle flame;
    Sky sky;           /* with the fireworks of this game, which have no initials yet */
    uint8_t own_stars; /* the newest of the sky, which go up one by one */
} SlopeLooks;

typedef struct SkiLooks {
    const Fonts *fonts;
    const Translations *words;
    bool burning; /* for --load: nothing covers the slopes */
    uint64_t tick;
    TickInput input;
    Particles *particles;
    Particles *fireworks; /* over the cards */
    SlopeLooks slopes[LANE_LIMIT];
} SkiLooks;

void ski_looks_init(SkiLooks *looks, const Race *race, const GameSetup *setup);
void ski_looks_free(SkiLooks *looks);

/* Follows race_tick(), and adds the tick's sounds to `events`. */
void ski_looks_tick(SkiLooks *looks, const Race *race, const TickInput *input, GameEvents *events);

/* Where the top of the first tile lies above the skier, and which tile that is: exactly, however
 * far the skier has come. */
typedef struct Scroll {
    uint32_t tile;
    int32_t top;
} Scroll;

Scroll ski_scroll(int64_t travelled);
void ski_cut_tiles(SlopeLooks *looks, const Slope *slope);

/* The y of something that is `steps` from the course's start. */
static inline float ski_y(int64_t steps, int64_t travelled)
{
    const int64_t whole_units = travelled / UNIT_STEPS - steps / UNIT_STEPS;
    return (float)(SKIER_Y + whole_units);
}

static inline float ski_x(float from_left)
{
    return from_left - SLOPE_WIDTH / 2.0F;
}

/* Of a star within the sky's card, and the tick of a phase at which a new one bursts. */
Vec2 ski_star_place(uint32_t index);
uint32_t ski_star_tick(uint32_t rank, uint32_t count);
Colour ski_star_colour(uint8_t kind);

/* The layers, from the bottom up; the effects lie between the second and the third. */
void ski_draw_slope(const Race *race, const SkiLooks *looks, uint8_t lane, const Easel *easel);
void ski_draw_skier(const Slope *slope, const SlopeLooks *looks, const Easel *easel);
void ski_draw_overlay(const Race *race, const SkiLooks *looks, uint8_t lane, const Easel *easel);

/* What a lane shows between runs, and while it is free. */
void ski_draw_cards(const Race *race, const SkiLooks *looks, uint8_t lane, const Easel *easel);

/* A table of one seat has room for the sky and the records beside its lane. */
void ski_draw_wings(const Race *race, const Easel *stage);
