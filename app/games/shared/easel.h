/* Drawing in a frame of one's own, such as a lane's or a seat's, which may be turned, scaled and
 * faded as a whole. */
#pragma once

#include "app/games/shared/ease.h"

typedef struct Easel {
    DrawList *out;
    const Fonts *fonts;
    const Translations *words;
    uint64_t tick;
    Pose pose; /* of its origin, on the stage */
    float scale;
    float opacity;
} Easel;

#define EASEL_INK COLOUR(0x1A0C38)
#define EASEL_GOLD COLOUR(0xFFDC48)
#define EASEL_MIST COLOUR(0xC4D4FF)
#define EASEL_GREEN COLOUR(0x6CFF9C)
#define EASEL_RED COLOUR(0xFF6868)

/* A frame within this one, with its origin at `at`. */
Easel easel_within(const Easel *easel, Vec2 at, float scale, float opacity);

/* Where a point of the easel is on the stage. */
Vec2 easel_place(const Easel *easel, Vec2 at);

void easel_frame(const Easel *easel, const Frame *frame, Placement placement);

/* One of a sprite's frames, upright and untinted. */
void easel_sprite(const Easel *easel, const Sprite *sprite, uint32_t frame, Vec2 at, float scale);

void easel_box(const Easel *easel, Vec2 middle, Vec2 size, Colour colour);
void easel_line(const Easel *easel, Vec2 from, Vec2 to, float width, Colour colour);
void easel_text(const Easel *easel, const char *text, Vec2 at, TextStyle style);

/* Centred and outlined, and shrunk to `width` if need be: in the heavy font, and in the label's. */
void easel_heading(const Easel *easel, const char *text, Vec2 at, float size, Colour colour,
                   float width);
void easel_label(const Easel *easel, const char *text, Vec2 at, float size, Colour colour,
                 float width);
void easel_number(const Easel *easel, uint32_t number, Vec2 at, float size, Colour colour,
                  float width);
