/* What is seen and heard but decides nothing. It reads the world, and never changes it. */
#pragma once

#include "app/games/ski/hud.h"
#include "app/games/ski/layout.h"
#include "app/games/ski/world.h"
#include "particles/lib/system.h"

enum {
    TRACK_TICKS = 48,

    CALLOUT_TICKS = 70,
    POINTS_TICKS = 45,
    PRIZE_TICKS = 56,
    PRIZE_FLYING_TICKS = 20, /* the last of those */
    PRIZE_FLIGHTS = 4,
};

/* In place of the initials of a star whose player has not yet given them. */
#define UNSIGNED_STAR "*"

typedef struct TrackPoint {
    float x;
    int64_t travelled;
    bool is_flying;
} TrackPoint;

/* A prize on its way from its box to the HUD. */
typedef struct PrizeFlight {
    Prize prize;
    float x;
    uint32_t timer;
} PrizeFlight;

typedef struct SlopePresentation {
    const SlopeForm *form;
    SkiHud hud;
    Frame tiles[SHOWN_TILES];
    TrackPoint track[TRACK_TICKS];
    uint32_t track_count;
    PrizeFlight flights[PRIZE_FLIGHTS];
    uint32_t flight_count;
    const char *callout; /* the key of a word that is shown over the slope */
    uint32_t callout_timer;
    const char *advice; /* likewise, in smaller letters under it; or NULL */
    uint32_t points;    /* lately won, which rise from the skier */
    uint32_t points_timer;
    uint32_t smoke_age;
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
    const SharedLooks *looks;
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

/* As GameType.particle_limit. */
uint32_t ski_particle_limit(const char *file_name);
