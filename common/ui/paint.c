#include "common/ui/paint.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

enum { LINE_HEIGHT = 18 };

static const char ELLIPSIS[] = "...";

void ui_make_shapes(Ui *ui)
{
    /* A disc of each diameter, eight to a row, so that a small one is sharp and never scaled
     * far. */
    const int32_t cell = UI_DISC_LIMIT + FRAME_PADDING;
    const int32_t across = 8;
    texture_init(&ui->shapes, across * cell + FRAME_PADDING, across * cell + FRAME_PADDING);
    for (int32_t size = 1; size <= UI_DISC_LIMIT; size++) {
        const float radius = (float)size / 2;
        Frame *disc = &ui->discs[size];
        *disc = (Frame){.texture = &ui->shapes,
                        .x = (uint16_t)((size - 1) % across * cell + FRAME_PADDING),
                        .y = (uint16_t)((size - 1) / across * cell + FRAME_PADDING),
                        .width = (uint16_t)size,
                        .height = (uint16_t)size,
                        .corner = {-radius, -radius}};
        for (int32_t i = 0; i < size * size; i++) {
            const div_t at = div(i, size);
            /* The edge fades over one pixel. All four channels are alike: premultiplied white. */
            const float out = hypotf((float)at.rem + 0.5F - radius, (float)at.quot + 0.5F - radius);
            frame_row(disc, at.quot)[at.rem] =
                (uint32_t)(0xFF * clamp(radius + 0.5F - out, 0, 1)) * 0x01010101U;
        }
    }
}

static Area pixels_of(const Ui *ui, Rect rect)
{
    return (Area){(int32_t)lroundf(rect.x * ui->scale), (int32_t)lroundf(rect.y * ui->scale),
                  (int32_t)lroundf(rect_right(rect) * ui->scale),
                  (int32_t)lroundf(rect_bottom(rect) * ui->scale)};
}

Rect ui_set_clip(Ui *ui, Rect clip)
{
    const Rect before = ui->clip;
    ui->clip = rect_overlap(clip, ui->window);
    draw_list_set_view(ui->list, (DrawView){.clip = pixels_of(ui, ui->clip), .scale = ui->scale});
    return before;
}

Rect ui_begin_overlay(Ui *ui)
{
    ui->list = ui->overlay;
    return ui_set_clip(ui, ui->window);
}

void ui_end_overlay(Ui *ui, Rect clip)
{
    ui->list = ui->base;
    ui_set_clip(ui, clip);
}

/* One texel to a pixel. */
static Placement sharp_at(const Ui *ui, Vec2 at, Colour colour)
{
    return (Placement){.at = at, .scale = {1 / ui->scale, 1 / ui->scale}, .tint = colour};
}

void ui_fill(Ui *ui, Rect rect, Colour colour)
{
    if (rect.width > 0 && rect.height > 0) {
        draw_box(ui->list, (Vec2){rect.width, rect.height},
                 (Placement){.at = rect_centre(rect), .scale = {1, 1}, .tint = colour});
    }
}

void ui_fill_rounded(Ui *ui, Rect rect, float radius, Colour colour)
{
    radius = floorf(clamp(fminf(rect.width, rect.height) / 2, 0, radius));
    ui_fill(ui, rect_inset(rect, radius, 0), colour);
    const Rect sides = rect_inset(rect, 0, radius);
    ui_fill(ui, (Rect){sides.x, sides.y, radius, sides.height}, colour);
    ui_fill(ui, (Rect){rect_right(sides) - radius, sides.y, radius, sides.height}, colour);

    const Rect clip = ui->clip;
    /* Each corner is a whole disc, clipped to its quarter, so that nothing is painted twice. */
    const Rect centres = rect_inset(rect, radius, radius);
    for (unsigned corner = 0; corner < 4; corner++) {
        const Vec2 centre = {corner & 1 ? rect_right(centres) : centres.x,
                             corner & 2 ? rect_bottom(centres) : centres.y};
        const Vec2 tip = {corner & 1 ? rect_right(rect) : rect.x,
                          corner & 2 ? rect_bottom(rect) : rect.y};
        ui_set_clip(ui, rect_overlap(clip, rect_between(centre, tip)));
        ui_disc(ui, centre, radius, colour);
    }
    ui_set_clip(ui, clip);
}

void ui_outline(Ui *ui, Rect rect, Colour colour)
{
    ui_fill(ui, rect_cut_top(&rect, 1), colour);
    ui_fill(ui, rect_cut_bottom(&rect, 1), colour);
    ui_fill(ui, rect_cut_left(&rect, 1), colour);
    ui_fill(ui, rect_cut_right(&rect, 1), colour);
}

Rect ui_panel(Ui *ui, Rect rect, Rect (*cut)(Rect *, float))
{
    ui_fill(ui, rect, UI_PANEL);
    ui_fill(ui, cut(&rect, 1), UI_EDGE);
    return rect;
}

void ui_card(Ui *ui, Rect rect)
{
    for (int spread = 2; spread <= 6; spread += 2) {
        Rect shadow = rect_inset(rect, (float)-spread, (float)-spread);
        shadow.y += 2;
        ui_fill_rounded(ui, shadow, (float)(UI_RADIUS + spread), (Colour){0, 0, 0, 0x24});
    }
    ui_fill_rounded(ui, rect, UI_RADIUS + 1, UI_HOVER);
    ui_fill_rounded(ui, rect_inset(rect, 1, 1), UI_RADIUS, UI_PANEL);
}

void ui_line(Ui *ui, Vec2 from, Vec2 to, float width, Colour colour)
{
    draw_line(ui->list, from, to, width, colour);
}

void ui_disc(Ui *ui, Vec2 centre, float radius, Colour colour)
{
    const float pixels = 2 * radius * ui->scale;
    /* The disc of the nearest size is scaled the last little way. */
    const float nearest = clamp(roundf(pixels), 1, UI_DISC_LIMIT);
    Placement placement = sharp_at(ui, centre, colour);
    placement.scale = vec2_scale(placement.scale, pixels / nearest);
    draw_frame(ui->list, &ui->discs[(int)nearest], placement);
}

void ui_picture(Ui *ui, Rect rect, const Frame *frame)
{
    if (frame->width == 0) {
        return;
    }
    const Vec2 size = {frame->width, frame->height};
    const float scale = fminf(1, fminf(rect.width / size.x, rect.height / size.y));
    /* What is visible goes in the middle, wherever the frame's pivot is. */
    const Vec2 middle = vec2_add(frame->corner, vec2_scale(size, 0.5F));
    Placement placement = placed_at(vec2_subtract(rect_centre(rect), vec2_scale(middle, scale)));
    placement.scale = (Vec2){scale, scale};
    draw_frame(ui->list, frame, placement);
}

float ui_text_width(Ui *ui, UiFace face, const char *text)
{
    float width = 0;
    while (*text) {
        width += typeface_glyph(ui->faces[face], text_next_code_point(&text))->advance;
    }
    return width / ui->scale;
}

size_t ui_text_fit(Ui *ui, UiFace face, const char *text, float width)
{
    const char *fitted = text;
    for (const char *next = text; *next; fitted = next) {
        width -= typeface_glyph(ui->faces[face], text_next_code_point(&next))->advance / ui->scale;
        if (width < 0) {
            break;
        }
    }
    return (size_t)(fitted - text);
}

/* Returns where the pen ends. */
static Vec2 write_run(Ui *ui, Vec2 pen, const char *text, size_t size, UiTextStyle style)
{
    for (const char *end = text + size; text < end;) {
        const TypefaceGlyph *letter =
            typeface_glyph(ui->faces[style.face], text_next_code_point(&text));
        draw_frame(ui->list, &letter->frame, sharp_at(ui, pen, style.colour));
        pen.x += letter->advance / ui->scale;
    }
    return pen;
}

void ui_text(Ui *ui, Rect rect, const char *text, UiTextStyle style)
{
    static const float share_before[] = {
        [ALIGN_CENTRE] = 0.5F, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    ui_read_out(ui, rect, text);
    const float spare = rect.width - ui_text_width(ui, style.face, text);
    /* The line is centred by the height of a capital, whatever letters it has. */
    const float capitals = typeface_glyph(ui->faces[style.face], 'H')->frame.height / ui->scale;
    Vec2 pen = {roundf(rect.x + fmaxf(spare, 0) * share_before[style.align]),
                floorf(rect_centre(rect).y + capitals / 2)};
    if (spare >= 0) {
        write_run(ui, pen, text, strlen(text), style);
        return;
    }
    const float room = rect.width - ui_text_width(ui, style.face, ELLIPSIS);
    pen = write_run(ui, pen, text, ui_text_fit(ui, style.face, text, room), style);
    write_run(ui, pen, ELLIPSIS, strlen(ELLIPSIS), style);
}

void ui_label(Ui *ui, Rect rect, const char *text)
{
    ui_text(ui, rect, text, (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_LEFT});
}

void ui_note(Ui *ui, Rect rect, const char *text)
{
    ui_text(ui, rect, text, (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_LEFT});
}

/* The size of the first line: up to a space if there is one, and never less than a character. */
static size_t line_size(Ui *ui, const char *text, float width)
{
    const char *second = text;
    text_next_code_point(&second);
    const size_t fitted = ui_text_fit(ui, UI_PLAIN, text, width);
    const size_t whole = strcspn(text, "\n");
    if (fitted >= whole) {
        return whole;
    }
    /* A space just beyond what fits is a good place to break too. */
    const char *space = memrchr(text, ' ', fitted + 1);
    if (space) {
        return (size_t)(space - text);
    }
    return fitted > 0 ? fitted : (size_t)(second - text);
}

void ui_paragraph(Ui *ui, Rect *column, const char *text, Colour colour)
{
    while (*text) {
        char line[UI_TEXT_SIZE];
        const size_t size = line_size(ui, text, column->width);
        snprintf(line, sizeof line, "%.*s", (int)size, text);
        ui_text(ui, rect_cut_top(column, LINE_HEIGHT), line,
                (UiTextStyle){UI_PLAIN, colour, ALIGN_LEFT});
        text += size + (text[size] == ' ' || text[size] == '\n');
    }
}

float ui_paragraph_height(Ui *ui, float width, const char *text)
{
    /* Drawn in no colour, only to see how far down it reaches. */
    Rect column = {.width = width};
    ui_paragraph(ui, &column, text, (Colour){0});
    return column.y;
}
