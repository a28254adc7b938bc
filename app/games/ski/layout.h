/* Where things lie in a lane: the slope's tiles, what stands on them, and the sky's stars. */
#pragma once

#include "app/games/ski/slope.h"

/* In a lane's own frame, whose origin is its middle and whose +y is towards its player. */
enum { SKIER_Y = 270, SLOPE_TOP = -440, SLOPE_BOTTOM = 440, CARD_Y = -110 };

enum { SHOWN_TILES = (SLOPE_BOTTOM - SLOPE_TOP) / TILE_UNITS + 2 };

/* Where the top of the first tile lies above the skier, and which tile that is: exactly, however
 * far the skier has come. */
typedef struct Scroll {
    uint32_t tile;
    int32_t top;
} Scroll;

Scroll ski_scroll(int64_t travelled);

/* The tiles that show, cut to the lane, with their corners from its middle. */
void ski_cut_tiles(Frame tiles[SHOWN_TILES], const Slope *slope);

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
Colour ski_star_colour(const SkiColours *colours, uint8_t kind);
