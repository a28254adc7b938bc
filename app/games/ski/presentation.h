/* What is seen and heard but decides nothing. It reads the race, and never changes it. */
#pragma once

#include "app/games/ski/hud.h"
#include "app/games/ski/world.h"
#include "particles/lib/system.h"

/* In a lane's own frame, whose origin is its middle and whose +y is towards its player. */
enum { SKIER_Y = 270, SLOPE_TOP = -440, SLOPE_BOTTOM = 440, CARD_Y = -110 };

enum {
    TRACK_TICKS = 48,
    SHOWN_TILES = (SLOPE_BOTTOM - SLOPE_TOP) / TILE_UNITS + 2,
    CALLOUT_TICKS = 70,
    PRIZE_TICKS = 56,
    PRIZE_FLYING_TICKS = 20, /* the last of those */
    PRIZE_FLIGHTS = 4,
};

typedef struct TrackPoint {
    float x;
    int64_t travelled;
} TrackPoint;

/* A prize on its way from its box to the display. */
typedef struct PrizeFlight {
    Prize prize;
    float x;
    uint32_t timer;
} PrizeFlight;

typedef struct SlopePresentation {
    SkiHud hud;
    Frame tiles[SHOWN_TILES]; /* cut to the lane, with their corners from its middle */
    TrackPoint track[TRACK_TICKS];
    uint32_t track_count;
    PrizeFlight flights[PRIZE_FLIGHTS];
    uint32_t flight_count;
    const char *callout; /* the key of a word that is shouted over the slope */
    uint32_t callout_timer;
    uint32_t shake;
    float shade; /* from 0 to 1: a demo steps back while people play */
    EffectHandle spray;
    EffectHandle flame;
    Sky sky;           /* with the fireworks of this game, which have no initials yet */
    uint8_t own_stars; /* the newest of the sky, which go up one by one */
} SlopePresentation;

typedef struct SkiPresentation {
    const Fonts *fonts;
    const Translations *words;
    bool burn_in; /* for --load: nothing covers the slopes */
    uint64_t tick;
    TickInput input;
    Particles *particles;
    Particles *fireworks; /* over the cards */
    SlopePresentation slopes[LANE_LIMIT];
} SkiPresentation;

void ski_presentation_init(SkiPresentation *presentation, const SkiWorld *world,
                           const GameSetup *setup);
void ski_presentation_free(SkiPresentation *presentation);

/* Follows ski_world_tick(), and adds the tick's sounds to `to_cabinet`. */
void ski_presentation_tick(SkiPresentation *presentation, const SkiWorld *world,
                           const TickInput *input, GameEvents *to_cabinet);

/* Where the top of the first tile lies above the skier, and which tile that is: exactly, however
 * far the skier has come. */
typedef struct Scroll {
    uint32_t tile;
    int32_t top;
} Scroll;

Scroll ski_scroll(int64_t travelled);
void ski_cut_tiles(SlopePresentation *presentation, const Slope *slope);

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
void ski_draw_slope(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *transform);
void ski_draw_skier(const Slope *slope, const SlopePresentation *presentation,
                    const Transform *transform);
void ski_draw_overlay(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                      const Transform *transform);

/* What a lane shows between runs, and while it is free. */
void ski_draw_cards(const SkiWorld *world, const SkiPresentation *presentation, uint8_t lane,
                    const Transform *transform);

/* A table of one seat has room for the sky and the records beside its lane. */
void ski_draw_margins(const SkiWorld *world, const Transform *stage);
