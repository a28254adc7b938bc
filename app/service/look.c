#include "app/service/look.h"

#include <inttypes.h>
#include <stdio.h>

void look_fill(const Look *look, Rect rect, Colour colour)
{
    decor_box(look->out, (Pose){rect_centre(rect), 0}, (Vec2){rect.width, rect.height}, colour);
}

void look_rounded(const Look *look, Rect rect, float radius, Colour colour)
{
    decor_rounded(look->decor, look->out, (Pose){rect_centre(rect), 0},
                  (Vec2){rect.width, rect.height},
                  fminf(radius, fminf(rect.width, rect.height) / 2), colour);
}

static void write_line(const Look *look, Rect rect, const char *text, TextStyle style)
{
    const float x = style.align == ALIGN_LEFT    ? rect.x
                    : style.align == ALIGN_RIGHT ? rect_right(rect)
                                                 : rect_centre(rect).x;
    style.max_width = fmaxf(rect.width, 1);
    draw_text(look->out, text, (Pose){{x, rect_centre(rect).y}, 0}, &style);
}

void look_text(const Look *look, Rect rect, const char *text, float size, Colour colour,
               Align align)
{
    write_line(look, rect, text,
               (TextStyle){look->decor->fonts->plain, size, colour, .align = align});
}

void look_heavy(const Look *look, Rect rect, const char *text, float size, Colour colour,
                Align align)
{
    write_line(look, rect, text,
               (TextStyle){look->decor->fonts->heavy, size, colour, .align = align});
}

void look_paragraph(const Look *look, Rect *area, const char *text, float size, Colour colour)
{
    const float pitch = roundf(size * 1.4F);
    const TextStyle style = {look->decor->fonts->plain, size, colour, .align = ALIGN_LEFT,
                             .max_width = area->width};
    const unsigned lines =
        draw_paragraph(look->out, text, (Pose){{area->x, area->y + pitch / 2}, 0}, &style, pitch,
                       (unsigned)fmaxf(area->height / pitch, 0));
    rect_cut_top(area, pitch * (float)lines);
}

void look_arrow(const Look *look, Vec2 at, float angle, float size, Colour colour)
{
    const Pose tip = {pose_place((Pose){at, angle}, (Vec2){size / 2, 0}), angle};
    for (int side = -1; side <= 1; side += 2) {
        draw_line(look->out, pose_place(tip, (Vec2){size / 8, -size / 8 * (float)side}),
                  pose_place(tip, (Vec2){-size, size * (float)side}), size / 3, colour);
    }
}

void look_tile(const Look *look, Rect rect, const char *figure, const char *caption, Colour colour)
{
    look_rounded(look, rect, 14, LOOK_WELL);
    rect = rect_inset(rect, 16, 12);
    look_text(look, rect_cut_bottom(&rect, 36), caption, LOOK_SMALL, LOOK_DIM, ALIGN_CENTRE);
    look_heavy(look, rect, figure, fminf(rect.height * 0.8F, 72), colour, ALIGN_CENTRE);
}

void look_progress(const Look *look, Rect rect, float share)
{
    look_rounded(look, rect, rect.height / 2, LOOK_WELL);
    rect.width = mix(rect.height, rect.width, clamp(share, 0, 1));
    look_rounded(look, rect, rect.height / 2, LOOK_ACCENT);
}

void look_bars(const Look *look, Rect area, const Bar *bars, size_t count)
{
    int64_t most = 1;
    for (size_t i = 0; i < count; i++) {
        most = bars[i].value > most ? bars[i].value : most;
    }
    const Rect labels = rect_cut_bottom(&area, 40);
    look_fill(look, (Rect){area.x, rect_bottom(area), area.width, 2}, LOOK_DIM);
    rect_cut_top(&area, 34);
    const float gap = count > 12 ? 6 : 18;
    const float size = count > 12 ? 20 : LOOK_SMALL;
    for (unsigned i = 0; i < count; i++) {
        Rect column = rect_column(area, i, (unsigned)count, gap);
        const float a_unit = area.height / (float)most;
        Rect bar = rect_cut_bottom(&column, roundf(a_unit * (float)bars[i].value));
        look_fill(look, bar, bars[i].value == most && bars[i].bad == 0 ? DECOR_GOLD : LOOK_ACCENT);
        look_fill(look, rect_cut_bottom(&bar, roundf(a_unit * (float)bars[i].bad)), LOOK_BAD);
        if (bars[i].value > 0) {
            look_text(look, rect_inset(rect_cut_bottom(&column, 32), 1 - gap / 2, 0),
                      look_number(bars[i].value).text, size, WHITE, ALIGN_CENTRE);
        }
        look_text(look, rect_inset(rect_column(labels, i, (unsigned)count, gap), -gap / 2, 0),
                  bars[i].label, size, LOOK_DIM, ALIGN_CENTRE);
    }
}

Phrase look_number(int64_t number)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%" PRId64, number);
    return phrase;
}
