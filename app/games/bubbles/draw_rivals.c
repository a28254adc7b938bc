#include "app/games/bubbles/draw.h"

enum { TAG_WIDTH = 64, THREAT_Y = 512, THREAT_PITCH = 28, SLIDE_TICKS = 24 };

void draw_seat_tag(const Transform *transform, uint8_t seat, Vec2 at)
{
    transform_box(transform, at, (Vec2){TAG_WIDTH, 38}, transform->looks->text);
    transform_box(transform, at, (Vec2){TAG_WIDTH - 4, 34}, transform->looks->seats[seat]);
    transform_heading(transform, words_fill(transform->words, "bubbles.seat", "%u", seat + 1).text,
                      at, 29, transform->looks->text, TAG_WIDTH - 8);
}

/* They slide in from their sender's side, and shake once the next shot is the last to stop them. */
static void draw_threat(const LaneView *view)
{
    const Round *round = view->round;
    const Match *left = view->match->neighbours[0];
    const float side = left && left->seat + 1U == view->match->attacker ? -1 : 1;
    const float away = 1 - ease_smooth(view_since(view, BUBBLES_EVENT_THREAT, SLIDE_TICKS));
    const float shake = round->grace <= 1 ? 3 * ease_wave(view->transform.tick, 8) : 0;
    const Transform row = transform_within(
        &view->board, (Vec2){BOARD_WIDTH / 2.0F + side * away * 140, THREAT_Y}, 1, 1 - away);
    const float width = (float)round->incoming * THREAT_PITCH;
    transform_box(&row, (Vec2){0}, (Vec2){width + 22, 48}, view->colours->danger);
    transform_box(&row, (Vec2){0}, (Vec2){width + 16, 42}, view->looks->outline);
    for (uint32_t i = 0; i < round->incoming; i++) {
        const Vec2 at = {((float)i + 0.5F) * THREAT_PITCH - width / 2, i % 2 ? shake : -shake};
        draw_bubble(&row, view->art, (Bubble)(1 + i % 4), at, 0.62F);
    }
}

void draw_rivals(const LaneView *view)
{
    const Match *match = view->match;
    for (int side = 0; side < 2 && match->neighbours[side]; side++) {
        const float x = (side == 0 ? -1.0F : 1.0F) * (LANE_WIDTH - TAG_WIDTH - 8) / 2;
        draw_seat_tag(&view->transform, match->neighbours[side]->seat,
                      (Vec2){x, view_is_compact(view) ? -366 : -444});
    }
    if (!match->rival && view->round->incoming > 0) {
        /* Where the pile has come that low, the warning lets it show through. */
        LaneView faint = *view;
        faint.board.opacity *= board_depth(&view->round->board) >= BOARD_ROWS - 1 ? 0.55F : 1;
        draw_threat(&faint);
    }
}
