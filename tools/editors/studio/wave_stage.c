#include "tools/editors/studio/wave_stage.h"

#include "app/games/fishing/waves.h"
#include "app/preview/preview_view.h"
#include "tools/editors/paths/picture.h"
#include "tools/editors/studio/stage.h"

enum { PATH_PIECES = 72, ARROW_PIECES = 12, PICK_DISTANCE = 90 };

#define STROKE_COLOUR COLOUR(0xFFE15A)

void wave_stage_follow(WaveView *view, Ui *ui, const Preview *preview)
{
    const ReelSetup *open = &view->reel.setup;
    const ReelSetup wanted = {preview_scene(preview), preview_seats(preview), .seed = 1,
                              .only_waves = !view->with_cast};
    if (view->reel_revision != preview_revision(preview) || open->scene != wanted.scene ||
        open->seat_count != wanted.seat_count || open->only_waves != wanted.only_waves) {
        view->reel_revision = preview_revision(preview);
        scene_reel_open(&view->reel, preview_rules(preview), wanted);
    }
    const uint32_t ticks = stage_ticks_since(ui, &view->ticked_at);
    /* It waits while a wave is being drawn, which then starts at this moment. */
    if (!view->is_paused && !ui->blocked && view->stroke.count == 0) {
        view->tick = view->tick + ticks > view->reel.length ? 0 : view->tick + ticks;
        ui->animating = true;
    }
    view->tick = view->tick < view->reel.length ? view->tick : view->reel.length;
}

static void draw_ways(Ui *ui, const Viewport *viewport, const FishingRules *rules,
                      const FishWave *wave)
{
    for (uint8_t flips = 0; flips < FLIP_COUNT; flips++) {
        Course course = wave_course(rules, wave, 0, flips);
        course.aside = 0;
        const float end = wave->start + (float)wave->crossing * course.step;
        const Colour colour =
            colour_fade(flips == 0 ? STROKE_COLOUR : WHITE, flips == 0 ? 0.9F : 0.55F);
        Pose from = course_pose(rules, &course);
        for (int piece = 1; wave_has_image(wave, flips) && piece <= PATH_PIECES; piece++) {
            course.progress = mix(wave->start, end, (float)piece / PATH_PIECES);
            const Pose to = course_pose(rules, &course);
            ui_line(ui, viewport_to_window(viewport, from.at), viewport_to_window(viewport, to.at),
                    2, colour);
            if (piece % ARROW_PIECES == 0) {
                picture_arrow(ui, viewport, to, 10, colour);
            }
            from = to;
        }
    }
}

static void pick_wave(WaveView *view, Vec2 at)
{
    const FishList *list = &view->reel.world.sea.fish;
    float least = PICK_DISTANCE;
    for (const Fish *fish = list->items; fish < list->items + list->count; fish++) {
        const float distance = vec2_length(vec2_subtract(fish->pose.at, at));
        if (fish->wave && distance < least) {
            least = distance;
            view->chosen = item_named(&WAVE_ITEM, fish->wave->name);
        }
    }
}

static void touch_stage(WaveView *view, Studio *studio, const Preview *preview,
                        const Viewport *viewport)
{
    Ui *ui = studio->ui;
    Stroke *stroke = &view->stroke;
    const UiTouch touch = ui_touch(ui, ui_id(ui, "stage"), viewport->area);
    const Vec2 pointed = viewport_to_stage(viewport, ui->pointer);
    ui_read_out(ui, viewport_rect(viewport, STAGE_RECT), "Stage");
    studio_hint(
        studio, viewport->area,
        "Drag to draw a new wave, which comes at this moment. Click a fish to choose its wave.");
    if (touch.hovered) {
        ui->cursor = UI_CROSS;
    }
    if (touch.held) {
        stroke_add(stroke, pointed);
        ui->animating = true;
    }
    Error error;
    if (touch.released && stroke->length < LEAST_STROKE) {
        pick_wave(view, pointed);
    } else if (touch.released &&
               studio_report(studio,
                             wave_add(studio, preview, view->tick, stroke, &view->chosen, &error),
                             &error)) {
        view->is_paused = false;
    }
    if (!touch.held || touch.released) {
        stroke->count = 0;
        stroke->length = 0;
    }
}

void wave_stage_show(WaveView *view, Studio *studio, Preview *preview, Rect area)
{
    Ui *ui = studio->ui;
    const Viewport viewport = stage_in(area);
    const FishingRules *rules = preview_rules(preview);
    scene_reel_seek(&view->reel, view->tick);
    touch_stage(view, studio, preview, &viewport);
    const Rect outer = ui_set_clip(ui, area);
    preview_view_draw_ground(preview, ui, &viewport, 0.15F);
    const FishWave *chosen = wave_as_taken(rules, &view->chosen);
    ui_set_clip(ui, viewport_rect(&viewport, STAGE_RECT));
    if (chosen) {
        draw_ways(ui, &viewport, rules, chosen);
    }
    viewport_enter(&viewport, ui);
    preview_draw_world(preview, &view->reel.world, ui->list);
    ui_set_clip(ui, area);
    preview_view_draw_seats(preview, ui, &viewport);
    for (size_t i = 1; i < view->stroke.count; i++) {
        ui_line(ui, viewport_to_window(&viewport, view->stroke.points[i - 1]),
                viewport_to_window(&viewport, view->stroke.points[i]), 3, STROKE_COLOUR);
    }
    ui_set_clip(ui, outer);
    stage_aim_trial(studio, preview);
}
