/* Drawing in a local frame, such as a lane's or a seat's, which may be turned, scaled and faded as
 * a whole. A transform carries along what all such drawing needs: the list, fonts, words,
 * colours and tick. */
#pragma once

#include "app/games/shared/ease.h"
#include "app/games/shared/looks.h"

typedef struct Transform {
    DrawList *out;
    const Fonts *fonts;
    const Translations *words;
    const SharedLooks *looks;
    uint64_t tick;
    Pose pose; /* of its origin, on the stage */
    float scale;
    float opacity;
} Transform;

/* The whole stage, with its origin at the top left. */
Transform transform_stage(DrawList *out, const Fonts *fonts, const Translations *words,
                          const SharedLooks *looks, uint64_t tick);

/* The life of something that pops up, such as a score: it springs open over its first `growing`
 * ticks, and fades over its last `fading`. */
typedef struct PopupTiming {
    float ticks;
    float growing;
    float fading;
} PopupTiming;

/* A frame within this one, for a pop-up at `at` that is `age` ticks old. */
Transform transform_popup(const Transform *transform, Vec2 at, float age, PopupTiming timing);

/* A frame within this one, with its origin at `at`. */
Transform transform_within(const Transform *transform, Vec2 at, float scale, float opacity);

/* Where a point of the frame is on the stage. */
Vec2 transform_place(const Transform *transform, Vec2 at);

void transform_frame(const Transform *transform, const Frame *frame, Placement placement);

/* One of a sprite's frames, upright and untinted. */
void transform_sprite(const Transform *transform, const Sprite *sprite, uint32_t frame, Vec2 at,
                      float scale);

void transform_box(const Transform *transform, Vec2 middle, Vec2 size, Colour colour);
void transform_line(const Transform *transform, Vec2 from, Vec2 to, float width, Colour colour);
void transform_text(const Transform *transform, const char *text, Vec2 at, TextStyle style);

/* Centred and outlined, and shrunk to `width` if need be: in the heavy font, and in the label's. */
void transform_heading(const Transform *transform, const char *text, Vec2 at, float size,
                       Colour colour, float width);
void transform_label(const Transform *transform, const char *text, Vec2 at, float size,
                     Colour colour, float width);
void transform_number(const Transform *transform, uint32_t number, Vec2 at, float size,
                      Colour colour, float width);
