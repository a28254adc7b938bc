#include "app/service/widgets.h"

#include <inttypes.h>
#include <stdio.h>

void widget_fill(const MenuPen *pen, Rect rect, Colour colour)
{
    decor_box(pen->out, (Pose){rect_centre(rect), 0}, (Vec2){rect.width, rect.height}, colour);
}

void widget_rounded(const MenuPen *pen, Rect rect, float radius, Colour colour)
{
    decor_rounded(pen->decor, pen->out, (Pose){rect_centre(rect), 0},
                  (Vec2){rect.width, rect.height},
                  fminf(radius, fminf(rect.width, rect.height) / 2), colour);
}

static void write_line(const MenuPen *pen, Rect rect, const char *text, TextStyle style)
{
    float x = rect_centre(rect).x;
    if (style.align == ALIGN_LEFT) {
        x = rect.x;
    } else if (style.align == ALIGN_RIGHT) {
        x = rect_right(rect);
    }
    style.max_width = fmaxf(rect.width, 1);
    draw_text(pen->out, text, (Pose){{x, rect_centre(rect).y}, 0}, &style);
}

void widget_text(const MenuPen *pen, Rect rect, const char *text, float size, Colour colour,
                 Align align)
{
    write_line(pen, rect, text,
               (TextStyle){pen->decor->fonts->plain, size, colour, .align = align});
}

void widget_heavy(const MenuPen *pen, Rect rect, const char *text, float size, Colour colour,
                  Align align)
{
    write_line(pen, rect, text,
               (TextStyle){pen->decor->fonts->heavy, size, colour, .align = align});
}

void widget_paragraph(const MenuPen *pen, Rect *area, const char *text, float size, Colour colour)
{
    const float pitch = roundf(size * 1.4F);
    const TextStyle style = {pen->decor->fonts->plain, size, colour, .align = ALIGN_LEFT,
                             .max_width = area->width};
    const unsigned lines = draw_paragraph(pen->out, text, (Pose){{area->x, area->y + pitch / 2}, 0},
                                          &style, pitch, (unsigned)fmaxf(area->height / pitch, 0));
    rect_cut_top(area, pitch * (float)lines);
}

void widget_arrow(const MenuPen *pen, Vec2 at, float angle, float size, Colour colour)
{
    const Pose tip = {pose_place((Pose){at, angle}, (Vec2){size / 2, 0}), angle};
    for (int side = -1; side <= 1; side += 2) {
        draw_line(pen->out, pose_place(tip, (Vec2){size / 8, -size / 8 * (float)side}),
                  pose_place(tip, (Vec2){-size, size * (float)side}), size / 3, colour);
    }
}

void widget_tile(const MenuPen *pen, Rect rect, const char *figure, const char *caption,
                 Colour colour)
{
    widget_rounded(pen, rect, 14, MENU_WELL);
    rect = rect_inset(rect, 16, 12);
    widget_text(pen, rect_cut_bottom(&rect, 36), caption, MENU_SMALL, MENU_DIM, ALIGN_CENTRE);
    widget_heavy(pen, rect, figure, fminf(rect.height * 0.8F, 72), colour, ALIGN_CENTRE);
}

void widget_progress(const MenuPen *pen, Rect rect, float share)
{
    widget_rounded(pen, rect, rect.height / 2, MENU_WELL);
    rect.width = mix(rect.height, rect.width, clamp(share, 0, 1));
    widget_rounded(pen, rect, rect.height / 2, MENU_ACCENT);
}

void widget_bars(const MenuPen *pen, Rect area, const ChartBar *bars, size_t count)
{
    int64_t most = 1;
    for (size_t i = 0; i < count; i++) {
        most = bars[i].value > most ? bars[i].value : most;
    }
    const Rect labels = rect_cut_bottom(&area, 40);
    widget_fill(pen, (Rect){area.x, rect_bottom(area), area.width, 2}, MENU_DIM);
    rect_cut_top(&area, 34);
    const float gap = count > 12 ? 6 : 18;
    const float size = count > 12 ? 20 : MENU_SMALL;
    for (unsigned i = 0; i < count; i++) {
        Rect column = rect_column(area, i, (unsigned)count, gap);
        const float a_unit = area.height / (float)most;
        Rect bar = rect_cut_bottom(&column, roundf(a_unit * (float)bars[i].value));
        widget_fill(pen, bar, bars[i].value == most && bars[i].bad == 0 ? DECOR_GOLD : MENU_ACCENT);
        widget_fill(pen, rect_cut_bottom(&bar, roundf(a_unit * (float)bars[i].bad)), MENU_BAD);
        if (bars[i].value > 0) {
            widget_text(pen, rect_inset(rect_cut_bottom(&column, 32), 1 - gap / 2, 0),
                        widget_number(bars[i].value).text, size, WHITE, ALIGN_CENTRE);
        }
        widget_text(pen, rect_inset(rect_column(labels, i, (unsigned)count, gap), -gap / 2, 0),
                    bars[i].label, size, MENU_DIM, ALIGN_CENTRE);
    }
}

Phrase widget_number(int64_t number)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%" PRId64, number);
    return phrase;
}

Phrase widget_percent(double percent, int decimals)
{
    Phrase phrase = {"-"};
    if (percent >= 0) {
        snprintf(phrase.text, sizeof phrase.text, "%.*f%%", decimals, percent);
    }
    return phrase;
}
