#include "tools/editors/paths/picture.h"

#include <stdio.h>

#include "app/games/shared/table.h"
#include "common/base/memory.h"

enum { LINE_LIMIT = 96, KEY_STEPS = 36 };

/* The top of the scale, against the stage's mean; and how far a seat's share may be from even. */
static const float HOTTEST = 2.5F;
static const float FAIR_ENOUGH = 0.15F;

/* Lighter is hotter all the way, so it reads without colour too. */
static Colour heat_colour(float share)
{
    static const uint32_t stops[] = {0x0B0924, 0x46177A, 0xB03574, 0xF67F3C, 0xFCF2A8};
    const size_t last = COUNT_OF(stops) - 1;
    const float place = clamp(share, 0, 0.999F) * (float)last;
    const size_t below = (size_t)place;
    return colour_mix(COLOUR(stops[below]), COLOUR(stops[below + 1]), place - (float)below);
}

void heat_picture_paint(HeatPicture *picture)
{
    /* A border of cells keeps the filter from fading the stage's edges. */
    const int32_t width = HEAT_COLUMNS + 2;
    const int32_t height = HEAT_ROWS + 2;
    if (!picture->texture.pixels) {
        texture_init(&picture->texture, width + 2 * FRAME_PADDING, height + 2 * FRAME_PADDING);
    }
    picture->frame = (Frame){&picture->texture, FRAME_PADDING,
                             FRAME_PADDING,     (uint16_t)width,
                             (uint16_t)height,  .corner = {(float)-width / 2, (float)-height / 2}};
    float sum = 0;
    for (int i = 0; i < HEAT_ROWS * HEAT_COLUMNS; i++) {
        sum += picture->heat.cells[i / HEAT_COLUMNS][i % HEAT_COLUMNS];
    }
    const float top = fmaxf(HOTTEST * sum / (HEAT_ROWS * HEAT_COLUMNS), 1e-9F);
    for (int32_t y = 0; y < height; y++) {
        const float *row = picture->heat.cells[(int)clamp((float)y - 1, 0, HEAT_ROWS - 1)];
        for (int32_t x = 0; x < width; x++) {
            const Colour colour =
                heat_colour(row[(int)clamp((float)x - 1, 0, HEAT_COLUMNS - 1)] / top);
            frame_row(&picture->frame, y)[x] =
                0xFF000000 | (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
        }
    }
}

void heat_picture_free(HeatPicture *picture)
{
    texture_free(&picture->texture);
}

void picture_stage(Ui *ui, const Viewport *viewport, Preview *preview, const HeatPicture *heat)
{
    preview_view_draw_ground(preview, ui, viewport, 0.22F);
    if (heat) {
        const Rect clip = viewport_enter_stage(viewport, ui);
        draw_frame(
            ui->list, &heat->frame,
            (Placement){
                STAGE_CENTRE, 0, {HEAT_CELL, HEAT_CELL}, colour_fade(WHITE, 0.9F), BLEND_OVER});
        ui_set_clip(ui, clip);
    }
    preview_view_draw_seats(preview, ui, viewport);
}

void picture_tag(Ui *ui, Vec2 at, const char *text, UiFace face, Colour colour)
{
    const float padding = face == UI_SMALL ? 8 : 16;
    const Rect box = rect_round(at, ui_text_width(ui, face, text) + padding, 8 + padding);
    ui_fill_rounded(ui, box, UI_RADIUS, colour_fade(UI_DEEP, 0.82F));
    ui_text(ui, box, text, (UiTextStyle){face, colour, ALIGN_CENTRE});
}

static void draw_key(Ui *ui, Rect area)
{
    const Rect box = {area.x + UI_MARGIN, area.y + UI_MARGIN, KEY_STEPS * 6 + 20, 44};
    ui_card(ui, box);
    Rect inside = rect_inset(box, 10, 8);
    Rect scale = rect_cut_top(&inside, 10);
    for (int step = 0; step < KEY_STEPS; step++) {
        ui_fill(ui, rect_cut_left(&scale, 6), heat_colour(((float)step + 0.5F) / KEY_STEPS));
    }
    rect_cut_top(&inside, 4);
    ui_text(ui, inside, "no fish", (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
    ui_text(ui, inside, "2.5 × mean", (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_RIGHT});
    inside.width *= 2 / HOTTEST;
    ui_text(ui, inside, "mean", (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_CENTRE});
}

bool heat_is_fair(const HeatPicture *heat, uint8_t seat)
{
    return fabsf(heat_share(&heat->heat, seat) * heat->seat_count - 1) <= FAIR_ENOUGH;
}

void picture_shares(Ui *ui, const Viewport *viewport, const HeatPicture *heat)
{
    for (uint8_t seat = 0; seat < heat->seat_count; seat++) {
        const float share = heat_share(&heat->heat, seat);
        const bool fair = heat_is_fair(heat, seat);
        char text[32];
        snprintf(text, sizeof text, "Seat %u  %.1f%%", seat + 1U, 100 * share);
        const Vec2 at = vec2_mix(table_pose(heat->seat_count, seat).at,
                                 seat_water(heat->seat_count, seat), 0.66F);
        picture_tag(ui, viewport_to_window(viewport, at), text, UI_BOLD,
                    fair ? UI_TEXT_COLOUR : UI_WARNING);
    }
    draw_key(ui, viewport->area);
}

void picture_path(Ui *ui, const Viewport *viewport, const Path *path, float width, Colour colour)
{
    Vec2 from = viewport_to_window(viewport, path->nodes[0].at);
    for (size_t segment = 0; segment + 1 < path->node_count; segment++) {
        const PathNode *node = &path->nodes[segment];
        const float hull = vec2_length(vec2_subtract(node->out, node->at)) +
                           vec2_length(vec2_subtract(node[1].in, node->out)) +
                           vec2_length(vec2_subtract(node[1].at, node[1].in));
        /* The handles' outline is at least as long as the curve, and says how many lines it
         * needs. */
        const int lines = (int)clamp(sqrtf(hull * viewport->zoom * width), 3, LINE_LIMIT);
        for (int line = 1; line <= lines; line++) {
            const CurveSpot spot = {segment, (float)line / (float)lines};
            const Vec2 to = viewport_to_window(viewport, shape_point(path, spot));
            ui_line(ui, from, to, width, colour);
            /* A disc fills the notch between two thick lines. In a faint line it would show as a
             * bead. */
            if (colour.alpha == 0xFF && width > 1.5F) {
                ui_disc(ui, to, width / 2, colour);
            }
            from = to;
        }
    }
}

void picture_arrow(Ui *ui, const Viewport *viewport, Pose pose, float size, Colour colour)
{
    pose.at = viewport_to_window(viewport, pose.at);
    ui_line(ui, pose_place(pose, (Vec2){-size, size * 0.55F}), pose.at, size / 5, colour);
    ui_line(ui, pose_place(pose, (Vec2){-size, size * -0.55F}), pose.at, size / 5, colour);
}
