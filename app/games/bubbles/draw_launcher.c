#include "app/games/bubbles/draw.h"

/* The frames of the rabbit. */
typedef enum RabbitFrame {
    RABBIT_CALM,
    RABBIT_BLINK,
    RABBIT_THROW,
    RABBIT_CHEER,
    RABBIT_WORRY,
    RABBIT_SAD
} RabbitFrame;

enum { TRAIL_LENGTH = 5, CHEER_TICKS = 50, TOSS_TICKS = 8 };

static const float NEXT_SCALE = 0.8F;

/* Where the rabbit sits, and holds the next bubble. */
typedef struct RabbitPlace {
    Vec2 at;
    Vec2 paw;
    float scale;
} RabbitPlace;

static RabbitPlace rabbit_place(const LaneView *view)
{
    static const RabbitPlace WHOLE = {{62, BOARD_FLOOR + 82}, {126, BOARD_FLOOR + 100}, 0.62F};
    static const RabbitPlace COMPACT = {{376, BOARD_FLOOR - 50}, {318, BOARD_FLOOR - 42}, 0.3F};
    return view_is_compact(view) ? COMPACT : WHOLE;
}

/* The first that holds wins. */
static RabbitFrame rabbit_frame(const LaneView *view)
{
    const uint32_t *since = view->own->since;
    const Match *match = view->match;
    if (view->round->result == RESULT_WON || match_is_saved(match) ||
        match->phase == PHASE_INITIALS || since[BUBBLES_EVENT_DROP] < CHEER_TICKS ||
        since[BUBBLES_EVENT_COMBO] < CHEER_TICKS) {
        return RABBIT_CHEER;
    }
    if (view->round->result != RESULT_NONE ||
        (match->phase >= PHASE_OFFER && match->phase <= PHASE_OVER)) {
        return RABBIT_SAD;
    }
    if (since[BUBBLES_EVENT_SHOT] < 16 || since[BUBBLES_EVENT_SWAP] < 12) {
        return RABBIT_THROW;
    }
    if (board_depth(&view->round->board) >= BOARD_ROWS - 1 ||
        since[BUBBLES_EVENT_HURRY] < TICKS_PER_SECOND || view->round->incoming > 0) {
        return RABBIT_WORRY;
    }
    /* Each lane's rabbit blinks at a time of its own. */
    return (view->transform.tick + view->lane->slot * 47U) % 190 < 8 ? RABBIT_BLINK : RABBIT_CALM;
}

static void draw_rabbit(const LaneView *view)
{
    const RabbitFrame frame = rabbit_frame(view);
    const RabbitPlace place = rabbit_place(view);
    const float facing = place.paw.x > place.at.x ? 1 : -1;
    const float hop = frame == RABBIT_CHEER ? 16 * fabsf(ease_wave(view->transform.tick, 44)) : 0;
    const float breath = 0.02F * ease_wave(view->transform.tick, frame == RABBIT_WORRY ? 14 : 90);
    transform_frame(&view->board, sprite_frame(view->art->rabbit, frame),
                    (Placement){{place.at.x, place.at.y - hop - 60 * breath},
                                0,
                                {facing * place.scale * (1 - breath), place.scale * (1 + breath)},
                                WHITE,
                                BLEND_OVER});
}

/* From the rabbit's paw to the launcher, in an arc. */
static void draw_tossed(const LaneView *view, Bubble bubble, float share, float arc)
{
    Vec2 at = vec2_mix(rabbit_place(view).paw, LAUNCHER, share);
    at.x -= arc * sinf(PI * share);
    if (bubble > COLOUR_COUNT) {
        draw_tinted(&view->board, view->art->glow, at,
                    2 + 0.3F * ease_wave(view->transform.tick, 24),
                    bubble_tint(view->colours, bubble), BLEND_ADD);
    }
    draw_bubble(&view->board, view->art, bubble, at, mix(NEXT_SCALE, 1, share));
}

static void draw_ammunition(const LaneView *view)
{
    const Round *round = view->round;
    if (round->turn == TURN_AIMING) {
        /* In a swap the two pass each other, on opposite arcs. */
        const float swapped = view_since(view, BUBBLES_EVENT_SWAP, TOSS_TICKS);
        draw_tossed(view, round->next, 1 - swapped, -30);
        draw_tossed(view, round->loaded, swapped, 30);
    } else if (round->turn == TURN_SPAWNING) {
        const float share = ease_share((float)round->ticks, 0, TOSS_TICKS);
        draw_bubble(&view->board, view->art, round->next, rabbit_place(view).paw,
                    NEXT_SCALE * share);
        draw_tossed(view, round->loaded, share, 30);
    } else {
        draw_tossed(view, round->next, 0, 0);
    }
}

static void draw_trail(const LaneView *view, Bubble bubble, Vec2 at, int step)
{
    const float rest = 1 - (float)step / (TRAIL_LENGTH + 1);
    if (!view->presentation->input.low_quality) {
        draw_tinted(&view->board, view->art->glow, at, 0.5F + rest,
                    colour_fade(bubble_tint(view->colours, bubble), 0.8F * rest), BLEND_ADD);
    }
}

static void draw_shot(const LaneView *view)
{
    const Round *round = view->round;
    for (int step = TRAIL_LENGTH; step > 0; step--) {
        const float behind = fmaxf(round_flown(round) - 20 * (float)step, 0);
        draw_trail(view, round->loaded, trajectory_place(&round->trajectory, behind, NULL), step);
    }
    draw_bubble(&view->board, view->art, round->loaded,
                trajectory_place(&round->trajectory, round_flown(round), NULL), 1);
}

static void draw_loose_bubble(const LaneView *view, const LooseBubble *loose)
{
    const BubblesArt *art = view->art;
    const float age = (float)loose->age;
    /* A popped bubble swells and fades within a spreading ring. One that falls leaves a trail. */
    if (loose->bursts) {
        const float share = age / BURST_TICKS;
        const Transform skin =
            transform_within(&view->board, loose->at, 1 + age * 0.07F, 1 - age / 6);
        draw_bubble(&skin, art, loose->bubble, (Vec2){0}, 1);
        draw_tinted(&view->board, art->ring, loose->at, 0.8F + sqrtf(share),
                    colour_fade(bubble_tint(view->colours, loose->bubble), 1 - share), BLEND_ADD);
        return;
    }
    for (int step = TRAIL_LENGTH - 1; step > 0 && loose->velocity.y > 2; step--) {
        draw_trail(view, loose->bubble,
                   vec2_subtract(loose->at, vec2_scale(loose->velocity, 1.3F * (float)step)), step);
    }
    transform_frame(
        &view->board, sprite_frame(art->bubbles, loose->bubble - 1U),
        (Placement){loose->at, loose->velocity.x * age * 0.04F, {1, 1}, WHITE, BLEND_OVER});
}

void draw_launcher(const LaneView *view)
{
    const Round *round = view->round;
    /* A shot pushes the launcher back and squashes it. */
    const float kick = 1 - view_since(view, BUBBLES_EVENT_SHOT, 12);
    if (!view_is_compact(view)) {
        transform_sprite(&view->board, view->art->stand, 0, LAUNCHER, 1);
    }
    transform_frame(
        &view->board, view->art->launcher->frames,
        (Placement){vec2_subtract(LAUNCHER, vec2_scale(aim_heading(round->aim), 12 * kick * kick)),
                    RADIANS((float)(AIM_UP - round->aim) / 2),
                    {1 + 0.12F * kick, 1 - 0.12F * kick},
                    WHITE,
                    BLEND_OVER});
    draw_rabbit(view);
    draw_ammunition(view);
    if (round->turn == TURN_FLYING) {
        draw_shot(view);
    }
    for (const LooseBubble *loose = view->own->loose_bubbles;
         loose < view->own->loose_bubbles + LOOSE_BUBBLE_LIMIT; loose++) {
        if (loose->bubble != BUBBLE_NONE) {
            draw_loose_bubble(view, loose);
        }
    }
}
