#include "app/games/shared/easel.h"

#include <stdio.h>

Easel easel_within(const Easel *easel, Vec2 at, float scale, float opacity)
{
    Easel inner = *easel;
    inner.pose.at = easel_place(easel, at);
    inner.scale *= scale;
    inner.opacity *= opacity;
    return inner;
}

Vec2 easel_place(const Easel *easel, Vec2 at)
{
    return pose_place(easel->pose, vec2_scale(at, easel->scale));
}

static Placement on_stage(const Easel *easel, Placement placement)
{
    placement.at = easel_place(easel, placement.at);
    placement.angle += easel->pose.angle;
    placement.scale = vec2_scale(placement.scale, easel->scale);
    placement.tint = colour_fade(placement.tint, easel->opacity);
    return placement;
}

void easel_frame(const Easel *easel, const Frame *frame, Placement placement)
{
    draw_frame(easel->out, frame, on_stage(easel, placement));
}

void easel_sprite(const Easel *easel, const Sprite *sprite, uint32_t frame, Vec2 at, float scale)
{
    easel_frame(easel, sprite_frame(sprite, frame),
                (Placement){.at = at, .scale = {scale, scale}, .tint = WHITE});
}

void easel_box(const Easel *easel, Vec2 middle, Vec2 size, Colour colour)
{
    draw_box(easel->out, size,
             on_stage(easel, (Placement){.at = middle, .scale = {1, 1}, .tint = colour}));
}

void easel_line(const Easel *easel, Vec2 from, Vec2 to, float width, Colour colour)
{
    draw_line(easel->out, easel_place(easel, from), easel_place(easel, to), width * easel->scale,
              colour_fade(colour, easel->opacity));
}

void easel_text(const Easel *easel, const char *text, Vec2 at, TextStyle style)
{
    style.size *= easel->scale;
    style.max_width *= easel->scale;
    style.colour = colour_fade(style.colour, easel->opacity);
    style.outline = colour_fade(style.outline, easel->opacity * easel->opacity);
    if (style.size >= 1 && style.colour.alpha > 0) {
        draw_text(easel->out, text, (Pose){easel_place(easel, at), easel->pose.angle}, &style);
    }
}

void easel_heading(const Easel *easel, const char *text, Vec2 at, float size, Colour colour,
                   float width)
{
    easel_text(easel, text, at,
               (TextStyle){easel->fonts->heavy, size, colour, EASEL_INK, ALIGN_CENTRE, width});
}

void easel_label(const Easel *easel, const char *text, Vec2 at, float size, Colour colour,
                 float width)
{
    easel_text(easel, text, at,
               (TextStyle){easel->fonts->label, size, colour, EASEL_INK, ALIGN_CENTRE, width});
}

void easel_number(const Easel *easel, uint32_t number, Vec2 at, float size, Colour colour,
                  float width)
{
    char text[16];
    snprintf(text, sizeof text, "%u", number);
    easel_heading(easel, text, at, size, colour, width);
}
