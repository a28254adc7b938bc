/* The layers of a lane's picture, from the bottom up. Drawing changes nothing. */
#pragma once

#include "app/games/bubbles/presentation.h"
#include "app/games/shared/lane_ui.h"

/* One lane, with all that is needed to draw it. */
typedef struct LaneView {
    const BubblesWorld *world;
    const BubblesPresentation *presentation;
    const BubblesArt *art;
    const BubblesColours *colours;
    const SharedLooks *looks;
    const Lane *lane;
    const Match *match;
    const Round *round;
    const LanePresentation *own;
    Transform transform; /* from the whole lane's middle */
    Transform board;     /* in board units */
} LaneView;

/* The backdrop, the bubbles and the guide. */
void draw_board(const LaneView *view);

/* The launcher, the rabbit, and every bubble on the move. */
void draw_launcher(const LaneView *view);

/* The roof with its figures, and the lanterns that count down to a new row. */
void draw_hud(const LaneView *view);

/* Points, notices and menus. */
void draw_messages(const LaneView *view);

/* The choice of a mode, on a card. */
void draw_menu(const LaneView *view, const Transform *card);

/* The rivals on either side, and their bubbles that are on the way. */
void draw_rivals(const LaneView *view);

/* The title and the cards of a free lane; and those beside the lanes, where a table has room. */
void draw_free_lane(const LaneView *view);
void draw_margins(const Transform *stage, const BubblesWorld *world);

/* The cells and the whole flight, for the debug overlay. */
void draw_debug_lane(const LaneView *view);

static inline void draw_bubble(const Transform *transform, const BubblesArt *art, Bubble bubble,
                               Vec2 at, float scale)
{
    if (bubble != BUBBLE_NONE) {
        transform_sprite(transform, art->bubbles, bubble - 1U, at, scale);
    }
}

static inline void draw_tinted(const Transform *transform, const Sprite *sprite, Vec2 at,
                               float scale, Colour tint, Blend blend)
{
    transform_frame(transform, sprite->frames, (Placement){at, 0, {scale, scale}, tint, blend});
}

/* From 0 to 1, over the `ticks` after the last such event. */
static inline float view_since(const LaneView *view, BubblesEventKind kind, float ticks)
{
    return ease_share((float)view->own->since[kind], 0, ticks);
}

static inline bool view_is_compact(const LaneView *view)
{
    return view->lane->rest.is_compact;
}

/* A compact lane is drawn small, so its cards fill its whole width. */
static inline float view_card_scale(const LaneView *view)
{
    return view_is_compact(view) ? 1.1F : 1;
}

/* A seat's number on a tag of its colour. */
void draw_seat_tag(const Transform *transform, uint8_t seat, Vec2 at);

static inline const char *view_say(const LaneView *view, const char *key)
{
    return words_say(view->transform.words, key);
}

/* The level's title, or the name of the mode. */
const char *view_title(const LaneView *view);
