#include "app/games/ski/layout.h"

enum { FADE_UNITS = 50 };

const SlopeForm FULL_FORM = {
    .width = SLOPE_WIDTH,
    .top = SLOPE_TOP,
    .bottom = SLOPE_BOTTOM,
    .skier_y = SKIER_Y,
    .depth_percent = 100,
    .item_scale = 1,
    .frame_scale = 1,
    .header_y = -420,
    .card_y = CARD_Y,
};

const SlopeForm COMPACT_FORM = {
    .is_compact = true,
    .width = COMPACT_WIDTH - 26,
    .top = -240,
    .bottom = 280,
    .skier_y = 180,
    .depth_percent = 62,
    .item_scale = 0.84F,
    .frame_scale = 0.864F,
    .header_y = -247,
    .card_y = 0,
};

Scroll ski_scroll(const SlopeForm *form, int64_t travelled)
{
    const int64_t ahead = ski_depth(form, travelled) + form->skier_y - form->top;
    /* The slope's pictures run from its top down, against the way of travel. */
    return (Scroll){SLOPE_TILES - 1 - (uint32_t)(ahead / TILE_UNITS % SLOPE_TILES),
                    (int32_t)(form->top - TILE_UNITS + ahead % TILE_UNITS)};
}

void ski_cut_tiles(Frame tiles[SHOWN_TILES], const SlopeForm *form, const Slope *slope)
{
    const Scroll scroll = ski_scroll(form, slope->descent.travelled);
    const Sprite *scenery = ski_level_scenery(slope->rules, slope->descent.level);
    const int32_t margin = (SLOPE_WIDTH - form->width) / 2;
    for (uint32_t i = 0; i < SHOWN_TILES; i++) {
        const int32_t top = scroll.top + (int32_t)i * TILE_UNITS;
        const int32_t from = top > form->top ? top : form->top;
        const int32_t to = top + TILE_UNITS < form->bottom ? top + TILE_UNITS : form->bottom;
        Frame *tile = &tiles[i];
        *tile = scenery->frames[(scroll.tile + i) % SLOPE_TILES];
        tile->x = (uint16_t)(tile->x + margin);
        tile->y = (uint16_t)(tile->y + from - top);
        tile->width = (uint16_t)form->width;
        tile->height = (uint16_t)(to > from ? to - from : 0);
        tile->corner = (Vec2){tile->corner.x + (float)margin, (float)from};
    }
}

Transform ski_at_height(const SlopeForm *form, const Transform *lane, float y)
{
    /* A compact lane has no footer to hide things, and less room to fade them in. */
    const float inside = fminf(y - (float)form->top - (form->is_compact ? 0 : 20),
                               (float)form->bottom - (form->is_compact ? 20 : 10) - y);
    return transform_within(lane, (Vec2){0, y}, 1,
                            ease_share(inside, 0, FADE_UNITS * (float)form->depth_percent / 100));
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
