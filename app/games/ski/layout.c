#include "app/games/ski/layout.h"

Scroll ski_scroll(int64_t travelled)
{
    const int64_t ahead = travelled / UNIT_STEPS + SKIER_Y - SLOPE_TOP;
    /* The slope's pictures run from its top down, against the way of travel. */
    return (Scroll){SLOPE_TILES - 1 - (uint32_t)(ahead / TILE_UNITS % SLOPE_TILES),
                    (int32_t)(SLOPE_TOP - TILE_UNITS + ahead % TILE_UNITS)};
}

void ski_cut_tiles(Frame tiles[SHOWN_TILES], const Slope *slope)
{
    const Scroll scroll = ski_scroll(slope->descent.travelled);
    for (uint32_t i = 0; i < SHOWN_TILES; i++) {
        const int32_t top = scroll.top + (int32_t)i * TILE_UNITS;
        const int32_t from = top > SLOPE_TOP ? top : SLOPE_TOP;
        const int32_t to = top + TILE_UNITS < SLOPE_BOTTOM ? top + TILE_UNITS : SLOPE_BOTTOM;
        Frame *tile = &tiles[i];
        *tile = slope->rules->art.slope->frames[(scroll.tile + i) % SLOPE_TILES];
        tile->y = (uint16_t)(tile->y + from - top);
        tile->height = (uint16_t)(to > from ? to - from : 0);
        tile->corner.y = (float)from;
    }
}

Vec2 ski_star_place(uint32_t index)
{
    /* Stars that follow each other lie far apart, on a grid that is shaken a little. */
    const uint32_t cell = index * 7 % SKY_STARS;
    const uint32_t row = cell / 4;
    return (Vec2){-138 + 92 * (float)(cell % 4) + (float)(index * 13 % 29) - 14,
                  -148 + 62 * (float)row + (float)(index * 11 % 17) - 8};
}

uint32_t ski_star_tick(uint32_t rank, uint32_t count)
{
    /* Many stars go up closer together, so that all are up before the card goes. */
    return 70 + rank * (count > 6 ? 150 / count : 25);
}

Colour ski_star_colour(const SkiColours *colours, uint8_t kind)
{
    const Colour stars[FIREWORK_KINDS] = {colours->star_1, colours->star_2, colours->star_3,
                                          colours->star_4};
    return stars[kind];
}
