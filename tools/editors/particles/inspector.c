/* The right of the window: the form of the chosen emitter. */
#include <stdio.h>

#include "particles/lib/write.h"
#include "tools/editors/particles/dial.h"
#include "tools/editors/particles/view.h"

enum { DIAL_SIZE = 84 };

typedef struct EmitterForm {
    Ui *ui;
    Rect column;
    Emitter *emitter;
} EmitterForm;

typedef struct FormField {
    const char *key;
    const char *label;
    float step;
    const char *unit;
    const char *tip;
} FormField;

static bool show_number(Ui *ui, Rect rect, const char *name, FormField field, float *value)
{
    const EmitterKey *key = key_named(field.key, NULL);
    float shown = view_shown_number(key, *value);
    const bool changed = ui_number(ui, rect, name, &shown,
                                   (UiRange){key->low, key->high, field.step, .unit = field.unit});
    /* Only after a change, since going to degrees and back may not give the same radians. */
    if (changed) {
        *value = key->degrees ? RADIANS(shown) : shown;
    }
    return changed;
}

/* Each pushes the other along, so that the least stays first. */
static void show_range(Ui *ui, Rect row, FormField field, float *low, float *high)
{
    char name[64];
    snprintf(name, sizeof name, "%s, least", field.label);
    if (show_number(ui, rect_column(row, 0, 2, UI_GAP), name, field, low)) {
        *high = fmaxf(*low, *high);
    }
    snprintf(name, sizeof name, "%s, greatest", field.label);
    if (show_number(ui, rect_column(row, 1, 2, UI_GAP), name, field, high)) {
        *low = fminf(*low, *high);
    }
}

static void show_value(EmitterForm *form, Rect rect, FormField field)
{
    const EmitterKey *key = key_named(field.key, NULL);
    void *value = key_field(key, form->emitter);
    ui_tip(form->ui, rect, field.tip);
    if (key->kind == VALUE_RANGE) {
        show_range(form->ui, rect, field, &((Range *)value)->low, &((Range *)value)->high);
    } else if (key->kind == VALUE_SWITCH) {
        ui_tick_box(form->ui, rect, field.label, value);
    } else if (key->kind == VALUE_COUNT || key->kind == VALUE_FRAME) {
        /* The widget edits only floats. */
        float count = (float)*(uint32_t *)value;
        show_number(form->ui, rect, field.label, field, &count);
        *(uint32_t *)value = (uint32_t)roundf(count);
    } else {
        show_number(form->ui, rect, field.label, field, value);
    }
}

static void show_row(EmitterForm *form, FormField field)
{
    show_value(form, ui_form_row(form->ui, &form->column, field.label, field.tip), field);
}

static void show_pair(EmitterForm *form, const char *label, FormField first, FormField second)
{
    const Rect row = ui_form_row(form->ui, &form->column, label, NULL);
    show_value(form, rect_column(row, 0, 2, UI_GAP), first);
    show_value(form, rect_column(row, 1, 2, UI_GAP), second);
}

static void show_sprite(EffectView *view, EmitterForm *form)
{
    Ui *ui = form->ui;
    const Emitter *emitter = form->emitter;
    const Sprite *sprite = view_sprite(view, view->model.current, emitter->sprite_name);
    Rect row = ui_form_row(ui, &form->column, "Sprite", NULL);
    view->picking_sprite = ui_button(
        ui, row,
        (UiButtonStyle){"", .tip = "The picture of each particle. Click to choose another."});
    ui_icon(ui, rect_cut_right(&row, 22), ICON_RIGHT, UI_DIM);
    const Rect picture = rect_inset(rect_cut_left(&row, 32), 4, 2);
    ui_label(ui, row, emitter->sprite_name);
    if (sprite) {
        ui_picture(ui, picture, sprite_resolver_thumbnail(sprite, emitter->frame));
    } else {
        ui_icon(ui, picture, ICON_WARNING, UI_WARNING);
        ui_paragraph(ui, &form->column,
                     "The pack has no such sprite, so the game will refuse this effect.",
                     UI_WARNING);
    }
    if (!sprite || sprite->frame_count == 1) {
        return;
    }
    row = ui_form_row(ui, &form->column, "Frames", "Play the sprite's frames, or hold one of them");
    bool playing = emitter->frame == ALL_FRAMES;
    if (ui_tick_box(ui, rect_column(row, 0, 2, UI_GAP), "Play", &playing)) {
        form->emitter->frame = playing ? ALL_FRAMES : 0;
    }
    show_value(
        form, rect_column(row, 1, 2, UI_GAP),
        playing ? (FormField){"frame_rate", "Frame rate", 1, "a second",
                              "Loops from a random frame. 0 plays the frames once over the life."}
                : (FormField){"frame", "Frame", 1, "frame", "The frame that is held, from 0"});
}

static void show_appearance(EffectView *view, EmitterForm *form)
{
    static const char *const blends[BLEND_COUNT] = {"Over", "Add", "Light"};
    Ui *ui = form->ui;
    Emitter *emitter = form->emitter;
    ui_field(ui,
             ui_form_row(ui, &form->column, "Name", "The emitter's name, which is only for you"),
             "Name", emitter->name, sizeof emitter->name);
    show_sprite(view, form);
    unsigned blend = emitter->blend;
    ui_segments(ui,
                ui_form_row(ui, &form->column, "Blend",
                            "Over covers, Add glows, and Light brightens what is below"),
                blends, BLEND_COUNT, &blend);
    emitter->blend = (Blend)blend;
    show_row(form,
             (FormField){"size", "Size", 0.01F, "×",
                         "Each particle takes a size between the two. 1 is the sprite's own."});
    show_row(form, (FormField){"angle", "Angle", 1, "°",
                               "How far the sprite is turned at birth, least and greatest"});
    show_row(form, (FormField){"spin", "Spin", 2, "°/s",
                               "How fast it turns, least and greatest. Above 0 is clockwise."});
    show_value(form, ui_form_row(ui, &form->column, "", NULL),
               (FormField){"align", "Face the way it moves",
                           .tip = "For streaks: the sprite's right side leads"});
}

static void show_duration(EmitterForm *form)
{
    const FormField field = {"duration", "Duration", 0.01F, "s", "How long the flow lasts"};
    const Rect row = ui_form_row(form->ui, &form->column, field.label, field.tip);
    if (form->emitter->rate == 0) {
        ui_text(form->ui, row, "Only a flow has one",
                (UiTextStyle){UI_PLAIN, UI_FAINT, ALIGN_LEFT});
        return;
    }
    bool endless = isinf(form->emitter->duration);
    if (ui_tick_box(form->ui, rect_column(row, 0, 2, UI_GAP), "Endless", &endless)) {
        form->emitter->duration = endless ? INFINITY : 1;
    }
    if (!endless) {
        show_value(form, rect_column(row, 1, 2, UI_GAP), field);
    }
}

static void show_shape(EmitterForm *form)
{
    static const char *const labels[SHAPE_COUNT] = {"Point", "Line", "Ring", "Box"};
    static const Vec2 usual[SHAPE_COUNT] = {{0, 0}, {240, 0}, {80, 120}, {240, 160}};
    Ui *ui = form->ui;
    Emitter *emitter = form->emitter;
    unsigned shape = emitter->shape;
    if (ui_segments(ui, ui_form_row(ui, &form->column, "Shape", "Where the particles are born"),
                    labels, SHAPE_COUNT, &shape)) {
        emitter->shape = (Shape)shape;
        /* The two numbers mean something else in each shape, so the old ones are not kept. */
        emitter->extent = usual[shape];
    }
    if (shape == SHAPE_RING) {
        const FormField field = {"shape", "Radius", 1, "px", "The ring's inner and outer radius"};
        show_range(ui, ui_form_row(ui, &form->column, field.label, field.tip), field,
                   &emitter->extent.x, &emitter->extent.y);
    } else if (shape != SHAPE_POINT) {
        const FormField field = {"shape", "Extent", 1, "px",
                                 "A line's length, or a box's width and height"};
        const Rect row = ui_form_row(ui, &form->column, field.label, field.tip);
        show_number(ui, rect_column(row, 0, 2, UI_GAP), "Width", field, &emitter->extent.x);
        if (shape == SHAPE_BOX) {
            show_number(ui, rect_column(row, 1, 2, UI_GAP), "Height", field, &emitter->extent.y);
        }
    }
}

static void show_birth(EmitterForm *form)
{
    ui_heading(form->ui, &form->column, "Birth");
    show_row(form, (FormField){"delay", "Delay", 0.01F, "s",
                               "The wait between the firing and this emitter's start"});
    show_row(form,
             (FormField){"burst", "Burst", 1, "at once", "Particles born together at the start"});
    show_row(form, (FormField){"rate", "Flow", 1, "a second",
                               "Particles born steadily from the start on"});
    show_duration(form);
    show_row(form, (FormField){"limit", "Limit", 1, form->emitter->limit > 0 ? "alive" : "no limit",
                               "No more are born while this many are alive. 0 is no limit."});
    show_row(form, (FormField){"life", "Life", 0.01F, "s",
                               "How long a particle lives, least and greatest"});
    show_shape(form);
}

static void show_heading(EmitterForm *form)
{
    EmitterForm beside = {form->ui, rect_cut_top(&form->column, DIAL_SIZE), form->emitter};
    const Rect dial = rect_cut_right(&beside.column, DIAL_SIZE + UI_MARGIN);
    rect_cut_top(&beside.column, 14);
    show_row(&beside, (FormField){"direction", "Direction", 1, "°",
                                  "The heading at birth: 0 is to the right, and 90 is down"});
    show_row(&beside, (FormField){"spread", "Spread", 1, "°",
                                  "The whole width of the fan round that heading"});
    dial_show(
        form->ui,
        (DirectionDial){"form", vec2_add(rect_centre(dial), (Vec2){3, -2}), 34, GUIDE_COLOUR, true},
        &form->emitter->direction, &form->emitter->spread);
    show_pair(form, "Aim",
              (FormField){"outward", "Outward",
                          .tip = "Direction 0 leads away from the middle of the shape"},
              (FormField){"relative", "Relative",
                          .tip = "Direction 0 leads back along a moving emitter's track"});
}

static void show_motion(EmitterForm *form)
{
    ui_heading(form->ui, &form->column, "Motion");
    show_heading(form);
    show_row(form,
             (FormField){"speed", "Speed", 2, "px/s", "The speed at birth, least and greatest"});
    show_row(form, (FormField){"drag", "Drag", 0.02F, "a second",
                               "The water's brake: a particle coasts speed ÷ drag pixels in all"});
    show_row(form, (FormField){"gravity", "Gravity", 2, "px/s²",
                               "The pull downwards, least and greatest. Below 0 it lifts."});
    show_row(form, (FormField){
                       "radial", "Radial", 2, "px/s²",
                       "The push away from the emitter, least and greatest. Below 0 it draws in."});
    show_row(form, (FormField){"tangential", "Tangential", 2, "px/s²",
                               "The push clockwise round the emitter, least and greatest"});
    show_value(
        form, ui_form_row(form->ui, &form->column, "", NULL),
        (FormField){"tethered", "Tethered to the emitter",
                    .tip = "Those two pushes follow a moving emitter, and not the birthplace"});
}

void effect_inspector_show(EffectView *view, Rect area)
{
    Ui *ui = view->editor->ui;
    rect_cut_left(&area, UI_MARGIN);
    EmitterForm form = {ui, ui_begin_scroll(ui, &view->inspector, area), &view->draft};
    rect_cut_top(&form.column, UI_MARGIN);
    show_appearance(view, &form);
    show_birth(&form);
    show_motion(&form);
    ui_end_scroll(ui, &view->inspector, form.column);
}
