/* The layers of a lane's picture, from the bottom up. Drawing changes nothing. */
#pragma once

#include "app/games/bubbles/pageant.h"
#include "app/games/shared/placards.h"

/* One lane, with all that is needed to draw it. */
typedef struct View {
    const Festival *festival;
    const Pageant *pageant;
    const Art *art;
    const Lane *lane;
    const Match *match;
    const Round *round;
    const LaneLooks *own;
    Easel easel; /* from the lane's middle */
    Easel board; /* in board units */
} View;

/* The world, the bubbles and the guide. */
void draw_board(const View *view);

/* The launcher, the rabbit, and every bubble on the move. */
void draw_launcher(const View *view);

/* The roof with its figures, and the lanterns that count down to a new row. */
void draw_roof(const View *view);

/* Points, news and menus. */
void draw_messages(const View *view);

/* The title and the cards of a free lane; and those beside the lanes, where a table has room. */
void draw_vacancy(const View *view);
void draw_margins(const Easel *stage, const Festival *festival);

/* The cells and the whole flight, for the debug overlay. */
void draw_workings(const View *view);

static inline void draw_bubble(const Easel *easel, const Art *art, Bubble bubble, Vec2 at,
                               float scale)
{
    if (bubble != BUBBLE_NONE) {
        easel_sprite(easel, art->bubbles, bubble - 1U, at, scale);
    }
}

static inline void draw_tinted(const Easel *easel, const Sprite *sprite, Vec2 at, float scale,
                               Colour tint, Blend blend)
{
    easel_frame(easel, sprite->frames, (Placement){at, 0, {scale, scale}, tint, blend});
}

/* From 0 to 1, over the `ticks` after the last such moment. */
static inline float view_since(const View *view, MomentKind kind, float ticks)
{
    return ease_share((float)view->own->since[kind], 0, ticks);
}

static inline const char *view_say(const View *view, const char *key)
{
    return words_say(view->easel.words, key);
}

/* The level's title, or the name of the mode. */
const char *view_title(const View *view);
