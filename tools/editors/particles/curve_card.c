/* A curve over a particle's life, with keys to drag; and what the colour card shares with it. */
#include "common/base/number.h"
#include "particles/lib/write.h"
#include "tools/editors/particles/curve_keys.h"
#include "tools/editors/particles/view.h"

typedef struct CurveInfo {
    const char *key;
    const char *variation;
    const char *title;
    float top_step; /* the plot's top is a multiple of this */
    float steps;    /* that a drag can tell apart, to a unit */
    const char *unit;
    const char *tip;
} CurveInfo;

static const CurveInfo CURVES[CARD_COLOUR] = {
    {"growth", "growth_variation", "Growth", 1, 100, "×",
     "Multiplies the size, from birth to death"},
    {"alpha", "alpha_variation", "Alpha", 1, 100, NULL,
     "How solid a particle is, from birth to death"},
    {"twist", "twist_variation", "Twist", 360, 1, "°/s", "Adds to the spin, from birth to death"},
};

typedef struct CurvePlot {
    Rect rect;
    const EmitterKey *key;
    float bottom; /* in the file's units */
    float top;
} CurvePlot;

/* A share from 0 to 1, shown in percent. */
static bool show_percent(Ui *ui, Rect rect, const char *name, const char *unit, float *share)
{
    float percent = roundf(*share * 1000) / 10;
    const bool changed = ui_number(ui, rect, name, &percent, (UiRange){0, 100, 1, unit, true});
    if (changed) {
        *share = (float)(round(percent * 10.0) / 1000);
    }
    return changed;
}

void card_show_title(Ui *ui, Rect *area, const char *title, const char *tip, float *variation)
{
    Rect row = ui_wide_row(area);
    const Rect field = rect_cut_right(&row, fminf(104, row.width - 56));
    ui_tip(ui, field, "Each particle gets a random head start along the curve, of up to this much");
    show_percent(ui, field, "Variation", "% varied", variation);
    ui_tip(ui, row, tip);
    ui_text(ui, row, title, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
}

bool card_touch_keys(EffectView *view, CardCurves keys, Rect plot, uint32_t pointed)
{
    Ui *ui = view->editor->ui;
    uint32_t *chosen = &view->keys[keys.card];
    const bool on_key = pointed < keys.curves->count;
    const float time = (ui->pointer.x - plot.x) / plot.width;
    const Rect reach = rect_inset(plot, -GRAB_POINTS, -GRAB_POINTS / 2.0F);
    if (on_key && ui_touch_with(ui, ui_id(ui, "remove"), reach, UI_RIGHT).pressed) {
        curve_keys_remove(keys.curves, keys.count, pointed);
    }
    const UiTouch touch = ui_touch(ui, ui_id(ui, "keys"), reach);
    bool added = false;
    if (touch.pressed) {
        if (on_key) {
            *chosen = pointed;
        }
        added = !on_key && curve_keys_insert(keys.curves, keys.count, time, chosen);
        view->dragging_key = on_key || added;
        if (!view->dragging_key && keys.curves->count == CURVE_KEY_LIMIT) {
            ui_warn(ui, "A curve has %d keys at most. Right-click one to remove it.",
                    CURVE_KEY_LIMIT);
        }
    }
    if (touch.hovered) {
        ui->cursor = on_key ? UI_MOVE : UI_CROSS;
        view->editor->hint =
            on_key ? "Drag the key, or right-click to remove it"
                   : "Click to add a key. Birth is at the left, and death at the right.";
    }
    /* The chosen key may have been removed, or be of another emitter's curve. */
    if (*chosen >= keys.curves->count) {
        *chosen = keys.curves->count - 1;
    }
    const bool dragged = touch.held && view->dragging_key && vec2_length(touch.moved) > 0;
    if (dragged) {
        curve_keys_move(keys.curves, keys.count, *chosen, time);
    }
    return dragged || added;
}

void card_show_time(EffectView *view, CardCurves keys, Rect *row)
{
    Ui *ui = view->editor->ui;
    const uint32_t chosen = view->keys[keys.card];
    const Rect field = rect_cut_left(row, roundf(row->width / 2) - 2);
    rect_cut_left(row, UI_GAP);
    ui_tip(ui, field, "When in a particle's life the chosen key comes");
    float time = keys.curves->times[chosen];
    if (show_percent(ui, field, "Time", "% of life", &time)) {
        curve_keys_move(keys.curves, keys.count, chosen, time);
    }
}

static Vec2 place_on(const CurvePlot *plot, float time, float value)
{
    const float share = (key_number(plot->key, value) - plot->bottom) / (plot->top - plot->bottom);
    return (Vec2){plot->rect.x + plot->rect.width * time,
                  rect_bottom(plot->rect) - plot->rect.height * clamp(share, 0, 1)};
}

static CurvePlot make_plot(EffectView *view, Rect rect, Card card, const EmitterKey *key,
                           const Curve *curve)
{
    float *top = &view->tops[card];
    /* The scale holds still during a drag, or the key would run away from the pointer. */
    if (view->editor->ui->held != ui_id(view->editor->ui, "keys") || *top == 0) {
        float greatest = 0;
        for (uint32_t i = 0; i < curve->count; i++) {
            greatest = fmaxf(greatest, fabsf(key_number(key, curve->values[i])));
        }
        /* Always above the greatest key, so that it can be dragged higher. */
        *top = fminf((floorf(greatest / CURVES[card].top_step) + 1) * CURVES[card].top_step,
                     key->high);
    }
    return (CurvePlot){rect, key, key->low < 0 ? -*top : 0, *top};
}

static void draw_curve(Ui *ui, const CurvePlot *plot, const Curve *curve, float variation)
{
    const Rect rect = plot->rect;
    for (int i = 0; i <= 4; i++) {
        const Colour colour = colour_fade(UI_EDGE, i % 2 ? 0.4F : 0.9F);
        ui_fill(ui, (Rect){rect.x, roundf(rect.y + rect.height * (float)i / 4), rect.width, 1},
                colour);
        ui_fill(ui, (Rect){roundf(rect.x + rect.width * (float)i / 4), rect.y, 1, rect.height},
                colour);
    }
    const float ground = place_on(plot, 0, 0).y;
    for (int x = 0; x < (int)rect.width; x++) {
        const float time = ((float)x + 0.5F) / rect.width;
        const float y = place_on(plot, time, curve_at(curve, time)).y;
        /* The darker band reaches to the value of a particle with the greatest head start. */
        const float led = place_on(plot, time, curve_at(curve, mix(variation, 1, time))).y;
        ui_fill(ui, (Rect){rect.x + (float)x, fminf(y, ground), 1, fabsf(y - ground)},
                colour_fade(UI_ACCENT, 0.12F));
        ui_fill(ui, (Rect){rect.x + (float)x, fminf(y, led), 1, fabsf(y - led)},
                colour_fade(UI_ACCENT, 0.3F));
    }
    Vec2 from = place_on(plot, 0, curve->values[0]);
    for (uint32_t i = 0; i <= curve->count; i++) {
        const float time = i < curve->count ? curve->times[i] : 1;
        const Vec2 to = place_on(plot, time, curve_at(curve, time));
        ui_line(ui, from, to, 2, UI_ACCENT);
        from = to;
    }
    ui_text(ui, (Rect){rect.x, rect.y, rect.width - 4, 16}, number_text(plot->top).text,
            (UiTextStyle){UI_SMALL, UI_FAINT, ALIGN_RIGHT});
}

static uint32_t key_under(const Ui *ui, const CurvePlot *plot, const Curve *curve)
{
    uint32_t nearest = CURVE_KEY_LIMIT;
    float least = GRAB_POINTS + 2;
    for (uint32_t i = 0; i < curve->count; i++) {
        const float distance = vec2_length(
            vec2_subtract(ui->pointer, place_on(plot, curve->times[i], curve->values[i])));
        if (distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void curve_card_show(EffectView *view, Rect area, Card card)
{
    Ui *ui = view->editor->ui;
    const CurveInfo *info = &CURVES[card];
    const EmitterKey *key = key_named(info->key, NULL);
    Curve *curve = key_field(key, &view->draft);
    float *variation = key_field(key_named(info->variation, NULL), &view->draft);
    const CardCurves keys = {card, curve, 1};
    ui->scope = ui_id(ui, info->key);
    card_show_title(ui, &area, info->title, info->tip, variation);
    Rect row = rect_cut_bottom(&area, UI_ROW);
    rect_cut_bottom(&area, UI_GAP);

    const CurvePlot plot =
        make_plot(view, rect_inset(area, GRAB_POINTS, GRAB_POINTS), card, key, curve);
    bool changed = card_touch_keys(view, keys, plot.rect, key_under(ui, &plot, curve));
    float *field = &curve->values[view->keys[card]];
    float value = view_shown_number(key, *field);
    if (changed) {
        const float share = clamp((ui->pointer.y - plot.rect.y) / plot.rect.height, 0, 1);
        value = roundf(mix(plot.top, plot.bottom, share) * info->steps) / info->steps;
    }
    card_show_time(view, keys, &row);
    ui_tip(ui, row, "The chosen key's value");
    changed |= ui_number(ui, row, info->title, &value,
                         (UiRange){key->low, key->high, 1 / info->steps, .unit = info->unit});
    if (changed) {
        *field = key->degrees ? RADIANS(value) : value;
    }

    ui_fill_rounded(ui, area, UI_RADIUS, UI_DEEP);
    draw_curve(ui, &plot, curve, *variation);
    for (uint32_t i = 0; i < curve->count; i++) {
        const Vec2 at = place_on(&plot, curve->times[i], curve->values[i]);
        ui_disc(ui, at, 6, UI_DEEP);
        ui_disc(ui, at, 4.5F, i == view->keys[card] ? GUIDE_COLOUR : UI_TEXT_COLOUR);
    }
    ui->scope = 0;
}
