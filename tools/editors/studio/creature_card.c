#include "tools/editors/studio/creature_card.h"

#include <stdio.h>

#include "common/ui/widgets.h"

enum { CIRCLE_SIDES = 28, FACTS_WIDTH = 196, STRIP_CELL = 44, USUAL_SPEED = 110 };

#define CIRCLE_COLOUR COLOUR(0x7CFFB0)
#define WATER_COLOUR COLOUR(0x14374A)

void creature_draw_circle(Ui *ui, Vec2 centre, float radius, Colour colour)
{
    Vec2 from = {centre.x + radius, centre.y};
    for (int side = 1; side <= CIRCLE_SIDES; side++) {
        const Vec2 to =
            pose_place((Pose){centre, 2 * PI * (float)side / CIRCLE_SIDES}, (Vec2){radius, 0});
        ui_line(ui, from, to, 1.5F, colour);
        from = to;
    }
}

static void show_body(Ui *ui, Rect area, const FishArt *art, uint32_t frame, bool with_circles)
{
    ui_fill_rounded(ui, area, UI_RADIUS, WATER_COLOUR);
    const Rect clip = ui_set_clip(ui, rect_overlap(ui->clip, area));
    const bool is_upright = art->facing == FACING_UP || art->facing == FACING_DOWN;
    const float across = is_upright ? art->swim->width : art->swim->height;
    const float zoom =
        fminf(3, fminf((area.width - 70) / art->length, (area.height - 12) / across));
    const Vec2 middle = rect_centre(area);
    draw_frame(ui->list, sprite_frame(art->swim, frame),
               fish_art_placement(art, (Pose){middle, 0}, zoom));
    for (uint32_t i = 0; with_circles && i < art->hitbox.count; i++) {
        const Circle *circle = &art->hitbox.circles[i];
        creature_draw_circle(ui, vec2_add(middle, vec2_scale(circle->at, zoom)),
                             circle->radius * zoom, CIRCLE_COLOUR);
    }
    const Rect arrow = rect_cut_right(&area, 34);
    ui_icon(ui, arrow, "1 8 14 8; 9 3 14 8 9 13", UI_TEXT_COLOUR);
    ui_tip(ui, arrow, "It swims this way. If its head is elsewhere, change its facing.");
    ui_set_clip(ui, clip);
}

static void show_frames(Ui *ui, Rect strip, const Sprite *sprite, uint32_t shown)
{
    const float cell = fminf(STRIP_CELL, strip.width / (float)sprite->frame_count);
    for (uint32_t i = 0; cell >= 6 && i < sprite->frame_count; i++) {
        const Rect rect = rect_inset(rect_cut_left(&strip, floorf(cell)), 1, 0);
        ui_fill_rounded(ui, rect, 3, i == shown % sprite->frame_count ? UI_CHOSEN : UI_DEEP);
        ui_picture(ui, rect_inset(rect, 2, 2), &sprite->frames[i]);
    }
}

static void show_facts(Ui *ui, Rect column, const Species *species)
{
    const FishArt *art = species->art.items;
    char text[200];
    snprintf(text, sizeof text, "%.0f pixels long, in %u frame%s.", art->length * species->scale,
             art->swim->frame_count, art->swim->frame_count > 1 ? "s" : "");
    ui_paragraph(ui, &column, text, UI_TEXT_COLOUR);
    snprintf(text, sizeof text, "Each hit point pays %.2f.",
             (double)species->points / species->hit_points);
    ui_paragraph(ui, &column, text, UI_TEXT_COLOUR);
    rect_cut_top(&column, UI_GAP);
    if (art->swim->frames->opaque) {
        ui_paragraph(ui, &column,
                     "Its picture has no clear ground. Save it as a PNG with transparency.",
                     UI_WARNING);
    } else if (species->scale < 0.5F || species->scale > 1.5F) {
        snprintf(text, sizeof text,
                 "It would be sharper if its pictures were %.0f pixels long, at a scale of 1.",
                 art->length * species->scale);
        ui_paragraph(ui, &column, text, UI_WARNING);
    } else if (art->hit == art->swim) {
        ui_paragraph(
            ui, &column,
            "Frames called hit and death, beside swim, would show when it is hit and caught.",
            UI_DIM);
    }
}

void creature_card_show(Ui *ui, Rect area, const Species *species, uint32_t tick, bool with_circles)
{
    const FishArt *art = species->art.items;
    const float strokes =
        (float)tick / TICKS_PER_SECOND * USUAL_SPEED * species->pace / species->stroke;
    const uint32_t frame = (uint32_t)((strokes - floorf(strokes)) * (float)art->swim->frame_count);
    area = rect_inset(area, UI_MARGIN, UI_MARGIN);
    show_frames(ui, rect_cut_bottom(&area, 32), art->swim, frame);
    rect_cut_bottom(&area, 6);
    show_facts(ui, rect_cut_right(&area, FACTS_WIDTH), species);
    rect_cut_right(&area, UI_MARGIN);
    show_body(ui, area, art, frame, with_circles);
}
