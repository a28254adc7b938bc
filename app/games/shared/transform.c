#include "app/games/shared/transform.h"

#include <stdio.h>

Transform transform_stage(DrawList *out, const Fonts *fonts, const Translations *words,
                          const SharedLooks *looks, uint64_t tick)
{
    return (Transform){out, fonts, words, looks, tick, .scale = 1, .opacity = 1};
}

Transform transform_popup(const Transform *transform, Vec2 at, float age, PopupTiming timing)
{
    return transform_within(transform, at, ease_spring(ease_share(age, 0, timing.growing)),
                            1 - ease_share(age, timing.ticks - timing.fading, timing.ticks));
}

Transform transform_within(const Transform *transform, Vec2 at, float scale, float opacity)
{
    Transform inner = *transform;
    inner.pose.at = transform_place(transform, at);
    inner.scale *= scale;
    inner.opacity *= opacity;
    return inner;
}

Vec2 transform_place(const Transform *transform, Vec2 at)
{
    return pose_place(transform->pose, vec2_scale(at, transform->scale));
}

static Placement on_stage(const Transform *transform, Placement placement)
{
    placement.at = transform_place(transform, placement.at);
    placement.angle += transform->pose.angle;
    placement.scale = vec2_scale(placement.scale, transform->scale);
    placement.tint = colour_fade(placement.tint, transform->opacity);
    return placement;
}

void transform_frame(const Transform *transform, const Frame *frame, Placement placement)
{
    draw_frame(transform->out, frame, on_stage(transform, placement));
}

void transform_sprite(const Transform *transform, const Sprite *sprite, uint32_t frame, Vec2 at,
                      float scale)
{
    transform_frame(transform, sprite_frame(sprite, frame),
                    (Placement){.at = at, .scale = {scale, scale}, .tint = WHITE});
}

void transform_box(const Transform *transform, Vec2 middle, Vec2 size, Colour colour)
{
    draw_box(transform->out, size,
             on_stage(transform, (Placement){.at = middle, .scale = {1, 1}, .tint = colour}));
}

void transform_line(const Transform *transform, Vec2 from, Vec2 to, float width, Colour colour)
{
    draw_line(transform->out, transform_place(transform, from), transform_place(transform, to),
              width * transform->scale, colour_fade(colour, transform->opacity));
}

void transform_text(const Transform *transform, const char *text, Vec2 at, TextStyle style)
{
    style.size *= transform->scale;
    style.max_width *= transform->scale;
    style.colour = colour_fade(style.colour, transform->opacity);
    /* The outline fades faster, or it would show through the fading letters and darken them. */
    style.outline = colour_fade(style.outline, transform->opacity * transform->opacity);
    /* Text that has shrunk or faded to nothing is not worth laying out. */
    if (style.size >= 1 && style.colour.alpha > 0) {
        draw_text(transform->out, text,
                  (Pose){transform_place(transform, at), transform->pose.angle}, &style);
    }
}

void transform_heading(const Transform *transform, const char *text, Vec2 at, float size,
                       Colour colour, float width)
{
    transform_text(transform, text, at,
                   (TextStyle){transform->fonts->heavy, size, colour, transform->looks->outline,
                               ALIGN_CENTRE, width});
}

void transform_label(const Transform *transform, const char *text, Vec2 at, float size,
                     Colour colour, float width)
{
    transform_text(transform, text, at,
                   (TextStyle){transform->fonts->label, size, colour, transform->looks->outline,
                               ALIGN_CENTRE, width});
}

void transform_number(const Transform *transform, uint32_t number, Vec2 at, float size,
                      Colour colour, float width)
{
    char text[16];
    snprintf(text, sizeof text, "%u", number);
    transform_heading(transform, text, at, size, colour, width);
}
