#include "tools/editors/studio/wave_timeline.h"

#include <stdio.h>

#include "tools/editors/studio/form_names.h"
#include "tools/editors/studio/item_list.h"

enum {
    NAMES_WIDTH = 176,
    RULER_HEIGHT = 36,
    ROW_HEIGHT = 28,
    LEAST_LABEL_GAP = 54,
    ZOOM_LIMIT = 6
};

#define BOSS_COLOUR COLOUR(0xFF6A55)
#define PLAYHEAD_COLOUR COLOUR(0xFFE15A)

static const uint32_t BAR_COLOURS[] = {0x35C8E8, 0x7CDB7C, 0xF2A65A, 0xC792EA, 0xF27D9B, 0xE6D96B};

/* Where the seconds lie in the window. */
typedef struct Scale {
    Rect track;
    float first;
    float a_second; /* in points */
    float length;   /* of the scene */
} Scale;

static float x_of(const Scale *scale, float seconds)
{
    return roundf(scale->track.x + (seconds - scale->first) * scale->a_second);
}

static float seconds_at(const Scale *scale, float x)
{
    return scale->first + (x - scale->track.x) / scale->a_second;
}

static Rect span_in(const Scale *scale, Rect row, float from, float to)
{
    const float left = x_of(scale, from);
    return rect_overlap(
        (Rect){left, row.y, fmaxf(x_of(scale, fminf(to, scale->length)) - left, 4), row.height},
        (Rect){scale->track.x, row.y, scale->track.width + 4, row.height});
}

static Scale scale_of(WaveView *view, Rect track, float length)
{
    const float shown = length / exp2f(view->zoom);
    view->first_second = clamp(view->first_second, 0, length - shown);
    return (Scale){track, view->first_second, fmaxf(track.width, 1) / shown, length};
}

static void draw_ruler(Ui *ui, const Scale *scale, const FishingRules *rules,
                       const FishingScene *scene)
{
    static const uint32_t STEPS[] = {1, 2, 5, 10, 30, 60, 120, 300, 600};
    size_t step = 0;
    while (step + 1 < COUNT_OF(STEPS) && (float)STEPS[step] * scale->a_second < LEAST_LABEL_GAP) {
        step++;
    }
    Rect marks = scale->track;
    const Rect numbers = rect_cut_top(&marks, 20);
    for (uint32_t second = 0; (float)second <= scale->length; second += STEPS[step]) {
        const float x = x_of(scale, (float)second);
        char text[16];
        snprintf(text, sizeof text, "%u s", second);
        if (x >= numbers.x && x + 34 < rect_right(numbers)) {
            ui_fill(ui, (Rect){x, numbers.y + 4, 1, 14}, UI_FAINT);
            ui_text(ui, (Rect){x + 4, numbers.y, 50, numbers.height}, text,
                    (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
        }
    }
    marks = rect_inset(marks, 0, 1);
    if (scene->formations.count > 0) {
        const Rect span =
            span_in(scale, marks, 0,
                    (float)rules->formations[scene->formations.items[0]].time / TICKS_PER_SECOND);
        ui_fill_rounded(ui, span, 2, UI_RAISED);
        ui_text(ui, rect_inset(span, 6, 0), "formation",
                (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
    }
    const float x = x_of(scale, (float)scene->boss_time / TICKS_PER_SECOND);
    if (scene->boss.count > 0 && x >= marks.x && x < rect_right(marks)) {
        ui_fill(ui, (Rect){x, marks.y, 2, marks.height}, BOSS_COLOUR);
        ui_text(
            ui, rect_overlap((Rect){x + 6, marks.y, 240, marks.height}, marks),
            file_path("%s fights, and the clock waits", rules->species[scene->boss.items[0]].name)
                .text,
            (UiTextStyle){UI_SMALL, BOSS_COLOUR, ALIGN_LEFT});
    }
}

static void touch_ruler(WaveView *view, Studio *studio, const Scale *scale)
{
    Ui *ui = studio->ui;
    ui_read_out(ui, scale->track, "Ruler");
    studio_hint(studio, scale->track,
                "Drag to scrub forwards and back. The wheel zooms, and Left and Right step.");
    const float pointed = seconds_at(scale, ui->pointer.x);
    if (ui_touch(ui, ui_id(ui, "ruler"), scale->track).held) {
        view->tick = (uint32_t)(clamp(pointed, 0, scale->length) * TICKS_PER_SECOND);
        view->is_paused = true;
        ui->animating = true;
    }
    if (ui->event.kind == UI_WHEEL && ui_hovers(ui, scale->track)) {
        /* The moment under the pointer stays there. */
        const float zoom = clamp(view->zoom + ui->event.wheel.y / 2, 0, ZOOM_LIMIT);
        view->first_second = pointed - (pointed - scale->first) * exp2f(view->zoom - zoom);
        view->zoom = zoom;
        ui_take_event(ui);
    }
}

/* The first bar carries the whole wave, and a later one sets the time between them. */
static void drag_bar(WaveView *view, Studio *studio, const Scale *scale, const Item *wave,
                     unsigned repeat, Rect bar)
{
    Ui *ui = studio->ui;
    const char *key = repeat == 0 ? "at" : "every";
    const UiTouch touch = ui_touch(ui, ui_id(ui, file_path("%s %u", wave->name, repeat).text),
                                   rect_inset(bar, -2, -2));
    studio_hint(studio, bar,
                repeat == 0 ? "Drag it to when the wave comes."
                            : "Drag it to set the time between the repeats.");
    if (touch.hovered || touch.held) {
        ui->cursor = UI_SIDEWAYS;
    }
    if (touch.pressed) {
        view->chosen = *wave;
        ui->held_value = item_number(&studio->data, wave, key);
        ui->held_far = false;
    }
    ui->held_far |= touch.held && fabsf(touch.moved.x) >= 3;
    if (touch.held && ui->held_far) {
        const float moved = touch.moved.x / scale->a_second / (float)(repeat > 0 ? repeat : 1);
        const float seconds =
            clamp(ui->held_value + moved, repeat == 0 ? 0 : 0.5F, scale->length - 0.1F);
        studio_set_number(studio, wave, key, roundf(seconds * 10) / 10);
    }
}

static void show_bars(WaveView *view, Studio *studio, const Scale *scale, const Item *wave,
                      const FishWave *taken, Rect row, Colour colour)
{
    Ui *ui = studio->ui;
    DataFiles *data = &studio->data;
    const float at = item_number(data, wave, "at");
    const float gap = item_number(data, wave, "gap");
    const float every = item_number(data, wave, "every");
    const unsigned count = (unsigned)clamp(item_number(data, wave, "count"), 1, 100);
    const unsigned times = (unsigned)clamp(item_number(data, wave, "times"), 1, 100);
    const float crossing = taken ? (float)taken->crossing / TICKS_PER_SECOND : 0;
    for (unsigned repeat = 0; repeat < times && at + (float)repeat * every < scale->length;
         repeat++) {
        const float start = at + (float)repeat * every;
        const float last = start + (float)(count - 1) * gap;
        /* Bright while its fish set out, and faint until the last has gone. */
        const Rect whole = span_in(scale, rect_inset(row, 0, 5), start, last + crossing);
        const Rect head = span_in(scale, rect_inset(row, 0, 5), start, last + gap);
        ui_fill_rounded(ui, whole, 3, colour_fade(colour, 0.24F));
        ui_fill_rounded(ui, head, 3, colour_fade(colour, repeat == 0 ? 1 : 0.7F));
        for (unsigned rank = 1; gap * scale->a_second >= 4 && rank < count; rank++) {
            ui_fill(
                ui,
                rect_overlap((Rect){x_of(scale, start + (float)rank * gap), head.y, 1, head.height},
                             head),
                colour_fade(UI_DEEP, 0.6F));
        }
        ui_read_out(ui, head, file_path("%s, bar %u", wave->name, repeat + 1).text);
        drag_bar(view, studio, scale, wave, repeat,
                 head.width >= 24 ? head
                                  : (Rect){head.x, head.y, fminf(whole.width, 24), head.height});
    }
}

static void show_row(WaveView *view, Studio *studio, const Scale *scale, const FishingRules *rules,
                     const Item *wave, Rect row, size_t index)
{
    Ui *ui = studio->ui;
    const bool is_chosen = item_is(wave, &view->chosen);
    if (is_chosen && !item_is(wave, &view->revealed)) {
        view->revealed = *wave;
        ui_reveal(ui, &view->rows, row);
    }
    if (rect_overlap(row, ui->clip).height == 0) {
        return;
    }
    ui_fill(ui, rect_inset(row, 0, 1),
            is_chosen ? colour_fade(UI_CHOSEN, 0.45F) : colour_fade(UI_DEEP, 0.5F));
    show_bars(view, studio, scale, wave, wave_as_taken(rules, wave), row,
              COLOUR(BAR_COLOURS[index % COUNT_OF(BAR_COLOURS)]));
    if (ui_touch(ui, ui_id(ui, wave->name), row).pressed) {
        view->chosen = *wave;
    }
    Rect name = rect_cut_left(&row, NAMES_WIDTH);
    const Frame *picture = species_picture(studio, item_value(&studio->data, wave, "species"));
    const Rect place = rect_inset(rect_cut_left(&name, 48), 5, 3);
    if (picture) {
        ui_picture(ui, place, picture);
    }
    ui_text(ui, name, wave->name,
            (UiTextStyle){is_chosen ? UI_BOLD : UI_PLAIN, UI_TEXT_COLOUR, ALIGN_LEFT});
}

static void show_transport(WaveView *view, Ui *ui, Rect area)
{
    area = rect_inset(area, 6, 5);
    if (ui_button(
            ui, rect_cut_left(&area, 30),
            (UiButtonStyle){.icon = ICON_RESTART, .tip = "To the start  (Home)", .flat = true}) ||
        ui_take_key(ui, "Home")) {
        view->tick = 0;
    }
    view->is_paused ^= ui_button(ui, rect_cut_left(&area, 30),
                                 (UiButtonStyle){.icon = view->is_paused ? ICON_PLAY : ICON_PAUSE,
                                                 .tip = "Play or pause  (Space)",
                                                 .flat = true}) ||
                       ui_take_key(ui, "Space");
    const uint32_t step = TICKS_PER_SECOND / 4;
    if (ui_take_key(ui, "Left")) {
        view->tick -= view->tick < step ? view->tick : step;
        view->is_paused = true;
    } else if (ui_take_key(ui, "Right")) {
        view->tick = view->tick + step < view->reel.length ? view->tick + step : view->reel.length;
        view->is_paused = true;
    }
    char text[32];
    snprintf(text, sizeof text, "%.1f s", (double)view->tick / TICKS_PER_SECOND);
    ui_text(ui, rect_inset(area, 10, 0), text,
            (UiTextStyle){UI_BOLD, PLAYHEAD_COLOUR, ALIGN_RIGHT});
}

void wave_timeline_show(WaveView *view, Studio *studio, const Preview *preview, Rect area)
{
    Ui *ui = studio->ui;
    const FishingRules *rules = preview_rules(preview);
    const FishingScene *scene = &rules->scenes[preview_scene(preview)];
    area = ui_panel(ui, area, rect_cut_top);
    const Rect whole = area;
    Rect ruler = rect_cut_top(&area, RULER_HEIGHT);
    show_transport(view, ui, rect_cut_left(&ruler, NAMES_WIDTH));
    rect_cut_right(&ruler, 16);
    const Scale scale = scale_of(view, ruler, (float)scene->time / TICKS_PER_SECOND);
    touch_ruler(view, studio, &scale);
    draw_ruler(ui, &scale, rules, scene);

    Rect column = ui_begin_scroll(ui, &view->rows, area);
    Item wave;
    size_t count = 0;
    for (; wave_of_scene(studio, scene->name, count, &wave); count++) {
        show_row(view, studio, &scale, rules, &wave, rect_cut_top(&column, ROW_HEIGHT), count);
    }
    ui_end_scroll(ui, &view->rows, column);
    if (count == 0) {
        ui_text(ui, area, "This scene has no waves yet. Drag across the stage to draw one.",
                (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    }
    const float x = x_of(&scale, (float)view->tick / TICKS_PER_SECOND);
    if (x >= ruler.x && x <= rect_right(ruler)) {
        ui_fill(ui, (Rect){x, whole.y, 1, whole.height}, PLAYHEAD_COLOUR);
        ui_disc(ui, (Vec2){x + 0.5F, whole.y + 5}, 5, PLAYHEAD_COLOUR);
    }
}
