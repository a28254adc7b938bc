/* Where things lie in a lane: the slope's tiles, what stands on them, and the sky's stars. */
#pragma once

#include "app/games/shared/transform.h"
#include "app/games/ski/slope.h"

/* In a lane's own frame, whose origin is its middle and whose +y is towards its player. */
enum { SKIER_Y = 270, SLOPE_TOP = -440, SLOPE_BOTTOM = 440, CARD_Y = -110 };

enum { COMPACT_WIDTH = 380, COMPACT_HEIGHT = 580 };

/* A way of drawing a lane. The compact one is foreshortened, so it shows just as far ahead. */
typedef struct SlopeForm {
    bool is_compact;
    int32_t width; /* of the snow */
    int32_t top;
    int32_t bottom;
    int32_t skier_y;
    int32_t depth_percent; /* of lengths along the slope */
    float item_scale;
    float frame_scale; /* of the header and the cards */
    float header_y;
    float card_y;
} SlopeForm;

extern const SlopeForm FULL_FORM;
extern const SlopeForm COMPACT_FORM;

enum { SHOWN_TILES = (SLOPE_BOTTOM - SLOPE_TOP) / TILE_UNITS + 2 };

/* Where the top of the first tile lies above the skier, and which tile that is: exactly, however
 * far the skier has come. */
typedef struct Scroll {
    uint32_t tile;
    int32_t top;
} Scroll;

Scroll ski_scroll(const SlopeForm *form, int64_t travelled);

/* The tiles that show, cut to the lane, with their corners from its middle. */
void ski_cut_tiles(Frame tiles[SHOWN_TILES], const SlopeForm *form, const Slope *slope);

/* So many steps along the slope, as whole units of the lane. */
static inline int64_t ski_depth(const SlopeForm *form, int64_t steps)
{
    return steps * form->depth_percent / (100 * UNIT_STEPS);
}

/* The y of something that is `steps` from the course's start. */
static inline float ski_y(const SlopeForm *form, int64_t steps, int64_t travelled)
{
    return (float)(form->skier_y + ski_depth(form, travelled) - ski_depth(form, steps));
}

/* A frame at that y of the lane. It fades where the lane's ends would not hide all of it. */
Transform ski_at_height(const SlopeForm *form, const Transform *lane, float y);

static inline float ski_x(float from_left)
{
    return from_left - SLOPE_WIDTH / 2.0F;
}

/* Of a star within the sky's card, and the tick of a phase at which a new one bursts. */
Vec2 ski_star_place(uint32_t index);
uint32_t ski_star_tick(uint32_t rank, uint32_t count);
Colour ski_star_colour(const SkiColours *colours, uint8_t kind);
