#include "app/games/fishing/draw.h"

#include <stdio.h>

void draw_between(const Sprite *sprite, uint32_t frame, Vec2 from, Vec2 to, float width,
                  Colour tint, DrawList *out)
{
    const Vec2 along = vec2_subtract(to, from);
    const Pose middle = {vec2_mix(from, to, 0.5F), vec2_angle(along)};
    const Vec2 size = {vec2_length(along), width};
    if (!sprite) {
        draw_bar(middle, size, tint, out);
        return;
    }
    draw_frame(out, sprite_frame(sprite, frame),
               (Placement){middle.at,
                           middle.angle,
                           {size.x / sprite->width, size.y / sprite->height},
                           tint,
                           BLEND_ADD});
}

void draw_plaque(const FishingArt *art, Pose pose, Vec2 size, float opacity, DrawList *out)
{
    Placement placement = placed_on(pose, 1);
    placement.scale = (Vec2){size.x / art->plaque->width, size.y / art->plaque->height};
    placement.tint = colour_fade(WHITE, opacity);
    draw_frame(out, art->plaque->frames, placement);
}

uint32_t long_sides(const FishingWorld *world, Pose sides[2])
{
    sides[0] = (Pose){{STAGE_CENTRE.x, STAGE_HEIGHT}, 0};
    sides[1] = (Pose){{STAGE_CENTRE.x, 0}, PI};
    /* Seats fill the bottom first, so the last one is turned only if the top has some. */
    return world->players[world->seat_count - 1].turret.place.angle != 0 ? 2 : 1;
}

Phrase species_caption(const Translations *words, const Species *species)
{
    char english[DATA_NAME_SIZE];
    snprintf(english, sizeof english, "%s", species->name);
    for (char *at = english; *at; at++) {
        if (*at == '-') {
            *at = ' ';
        } else if (*at >= 'a' && *at <= 'z') {
            *at = (char)(*at - 'a' + 'A');
        }
    }
    Phrase caption;
    snprintf(caption.text, sizeof caption.text, "%s",
             words_or(words, english, "fishing.species.%s", species->name));
    return caption;
}
