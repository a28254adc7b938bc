#include "tools/editors/studio/page_ship_charts.h"

#include <stdio.h>

#include "common/base/memory.h"
#include "common/ui/paint.h"
#include "tools/editors/studio/ship/verdict.h"

enum { TEXT_HEIGHT = 16, WIDEST_BAR = 30 };

#define PROJECT_BAR UI_ACCENT
#define BASE_BAR UI_FAINT
#define LUCK_BAND COLOUR(0x1C2A2B)

/* Where values from `low` to `high` lie. */
typedef struct BarScale {
    Rect plot;
    double low;
    double high;
    bool is_percent;
} BarScale;

static void show_key(Ui *ui, Rect *row, const char *name, Colour colour)
{
    ui_text(ui, rect_cut_right(row, ceilf(ui_text_width(ui, UI_SMALL, name)) + 1), name,
            (UiTextStyle){UI_SMALL, UI_DIM, ALIGN_LEFT});
    ui_fill_rounded(ui, rect_round(rect_centre(rect_cut_right(row, 18)), 10, 10), 2, colour);
    rect_cut_right(row, UI_MARGIN);
}

/* Returns the room for the bars and their names. */
static Rect show_frame(Ui *ui, Rect area, const char *title, bool has_base, bool has_band)
{
    ui_fill_rounded(ui, area, UI_RADIUS, UI_DEEP);
    area = rect_inset(area, 12, 6);
    Rect row = rect_cut_top(&area, UI_ROW);
    if (has_band) {
        show_key(ui, &row, "Within luck", LUCK_BAND);
    }
    if (has_base) {
        show_key(ui, &row, "The base", BASE_BAR);
    }
    show_key(ui, &row, "This project", PROJECT_BAR);
    ui_text(ui, row, title, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    return area;
}

static float height_of(const BarScale *scale, double value)
{
    const double share = (value - scale->low) / (scale->high - scale->low);
    return roundf(rect_bottom(scale->plot) - (float)share * scale->plot.height);
}

static void show_caption(Ui *ui, Rect rect, const char *text, Colour colour)
{
    ui_text(ui, rect, text, (UiTextStyle){UI_SMALL, colour, ALIGN_CENTRE});
}

/* Its figure stands at its far end from zero. */
static void show_bar(Ui *ui, const BarScale *scale, Rect place, double value, bool is_base)
{
    const float zero = height_of(scale, 0);
    const float end = height_of(scale, value);
    ui_fill(ui, (Rect){place.x, fminf(zero, end), place.width, fmaxf(fabsf(zero - end), 1)},
            is_base ? BASE_BAR : PROJECT_BAR);
    char figure[32] = "0";
    if (!scale->is_percent) {
        snprintf(figure, sizeof figure, "%.*f", value < 100 ? 1 : 0, value);
    } else if (lround(value) != 0) {
        snprintf(figure, sizeof figure, "%+ld", lround(value));
    }
    const float top = value < 0 ? end : end - TEXT_HEIGHT;
    show_caption(ui, (Rect){place.x - UI_MARGIN, top, place.width + 2 * UI_MARGIN, TEXT_HEIGHT},
                 figure, is_base ? UI_DIM : UI_TEXT_COLOUR);
}

static void show_pair(Ui *ui, const BarScale *scale, Rect slot, double own, const double *base)
{
    const float width = fminf(floorf(slot.width * 0.4F), WIDEST_BAR);
    const Rect pair = rect_round(rect_centre(slot), base ? 2 * width + 2 : width, 1);
    show_bar(ui, scale, (Rect){pair.x, .width = width}, own, false);
    if (base) {
        show_bar(ui, scale, (Rect){pair.x + width + 2, .width = width}, *base, true);
    }
}

static double most_tickets(const Balance *balance)
{
    double most = 1;
    for (size_t crowd = 0; balance && crowd < CROWD_COUNT; crowd++) {
        for (size_t skill = 0; skill < SKILL_COUNT; skill++) {
            most = fmax(most, balance->tickets[crowd][skill]);
        }
    }
    return most;
}

void ship_chart_payout(Ui *ui, Rect area, const Balance *project, const Balance *base)
{
    static const struct {
        Skill skill;
        const char *name;
    } PLAYERS[] = {{SKILL_NO_AIM, "No aim"},
                   {SKILL_NOVICE, "Novice"},
                   {SKILL_WEAK, "Weak"},
                   {SKILL_STRONG, "Strong"}};
    static const char *const CROWDS[CROWD_COUNT] = {"Playing alone", "At a full table"};
    area = show_frame(ui, area, "Tickets for a coin", base != NULL, false);
    rect_cut_top(&area, TEXT_HEIGHT);
    /* A table of one seat is full with one player. */
    const unsigned crowd_count = project->order.seat_count > 1 ? CROWD_COUNT : 1;
    for (unsigned crowd = 0; crowd < crowd_count; crowd++) {
        Rect plot = rect_column(area, crowd, crowd_count, 24);
        show_caption(ui, rect_cut_bottom(&plot, TEXT_HEIGHT), CROWDS[crowd], UI_TEXT_COLOUR);
        const Rect names = rect_cut_bottom(&plot, TEXT_HEIGHT + 2);
        const BarScale scale = {plot, .high = fmax(most_tickets(project), most_tickets(base))};
        ui_fill(ui, (Rect){plot.x, rect_bottom(plot), plot.width, 1}, UI_EDGE);
        for (unsigned i = 0; i < COUNT_OF(PLAYERS); i++) {
            const Skill skill = PLAYERS[i].skill;
            const Rect slot = rect_column(names, i, COUNT_OF(PLAYERS), 0);
            show_caption(ui, slot, PLAYERS[i].name, UI_DIM);
            show_pair(ui, &scale, slot, project->tickets[crowd][skill],
                      base ? &base->tickets[crowd][skill] : NULL);
        }
    }
}

static double percent_from_mean(const Balance *balance, unsigned seat)
{
    return balance ? 100 * (balance->seats[seat] - 1) : 0;
}

void ship_chart_seats(Ui *ui, Rect area, const Balance *project, const Balance *base)
{
    const unsigned count = project->order.seat_count;
    const double luck = 100 * verdict_seat_tolerance(project->order.minutes);
    double reach = luck;
    for (unsigned seat = 0; seat < count; seat++) {
        reach = fmax(reach, fmax(fabs(percent_from_mean(project, seat)),
                                 fabs(percent_from_mean(base, seat))));
    }
    area = show_frame(ui, area, "Winnings, in % from the table's mean", base != NULL, true);
    const Rect names = rect_cut_bottom(&area, TEXT_HEIGHT);
    const BarScale scale = {rect_inset(area, 0, TEXT_HEIGHT), -reach, reach, true};
    const float band_top = height_of(&scale, luck);
    ui_fill(ui, (Rect){area.x, band_top, area.width, height_of(&scale, -luck) - band_top},
            LUCK_BAND);
    ui_fill(ui, (Rect){area.x, height_of(&scale, 0), area.width, 1}, UI_HOVER);
    for (unsigned seat = 0; seat < count; seat++) {
        char name[16];
        snprintf(name, sizeof name, "Seat %u", seat + 1);
        const Rect slot = rect_column(names, seat, count, 0);
        const double in_base = percent_from_mean(base, seat);
        show_caption(ui, slot, name, UI_DIM);
        show_pair(ui, &scale, slot, percent_from_mean(project, seat), base ? &in_base : NULL);
    }
}
