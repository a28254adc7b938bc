/* The look that the cabinet's own screens share: colours, cards and water. None of it needs the
 * pack, which may be just what is missing. */
#pragma once

#include "app/games/shared/looks.h"
#include "common/gfx/font.h"
#include "common/i18n/words.h"

/* For the service menu and whatever else is no player's, and so keeps its looks under any pack. */
#define DECOR_DEEP (BUILT_IN_LOOKS.card)
#define DECOR_GOLD (BUILT_IN_LOOKS.heading)
#define DECOR_BRONZE (BUILT_IN_LOOKS.card_edge)
#define DECOR_MIST (BUILT_IN_LOOKS.caption)
#define DECOR_ALARM (BUILT_IN_LOOKS.alarm)

#define DECOR_CENTRE ((Pose){{STAGE_WIDTH / 2.0F, STAGE_HEIGHT / 2.0F}, 0})

typedef struct Decor {
    const Fonts *fonts;
    const Translations *words; /* the owner sets it */
    const SharedLooks *looks;  /* the built-in ones at first */
    Texture texture;
    Frame glow;
    Frame bubble;
    Frame disc;
    uint32_t frames_drawn; /* the owner counts them; what moves goes by this */
} Decor;

/* The frames point into `decor`, so it must stay where it is. */
void decor_init(Decor *decor, const Fonts *fonts);
void decor_free(Decor *decor);

/* `pose`, moved in its own frame. */
static inline Pose decor_shift(Pose pose, float right, float down)
{
    return (Pose){pose_place(pose, (Vec2){right, down}), pose.angle};
}

/* Rises and falls between 0 and 1, about once a second. */
float decor_throb(const Decor *decor);

/* Each is centred on `pose`. A rounded box is made of parts that overlap, so it must be opaque. */
void decor_box(DrawList *out, Pose pose, Vec2 size, Colour colour);
void decor_rounded(const Decor *decor, DrawList *out, Pose pose, Vec2 size, float radius,
                   Colour colour);
void decor_glow(const Decor *decor, DrawList *out, Pose pose, Vec2 size, Colour colour);

/* The pack's card, or else a dark one of `size` within a rim, like the seats' panels. */
void decor_card(const Decor *decor, DrawList *out, Pose pose, Vec2 size, float radius);

/* Fills the stage with the pack's backdrop, or else with sunlit water and rising bubbles. */
void decor_water(const Decor *decor, DrawList *out);
