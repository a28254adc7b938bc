#include "app/service/switch_grid.h"

enum { ROOM_BELOW = 150, TALLEST_ROW = 76 };

static void draw_cell(const MenuPen *pen, Rect rect, const char *text, SwitchState state)
{
    const Colour grounds[] = {[SWITCH_UNSEEN] = MENU_WELL,
                              [SWITCH_SEEN] = COLOUR(0x1C7850),
                              [SWITCH_HELD] = DECOR_GOLD,
                              [SWITCH_STUCK] = DECOR_ALARM};
    const Colour inks[] = {[SWITCH_UNSEEN] = MENU_DIM,
                           [SWITCH_SEEN] = WHITE,
                           [SWITCH_HELD] = DECOR_DEEP,
                           [SWITCH_STUCK] = WHITE};
    widget_rounded(pen, rect, 10, grounds[state]);
    widget_text(pen, rect_inset(rect, 8, 0), text, 26, inks[state], ALIGN_CENTRE);
}

void switch_grid_draw(const SwitchWatch *watch, uint16_t seats, const uint32_t *coins,
                      const MenuPen *pen, Rect *area)
{
    const unsigned columns = BUTTON_COUNT + (coins != NULL);
    const float rows = (float)(__builtin_popcount(seats) + 1);
    const float height = fminf(floorf((area->height - ROOM_BELOW) / rows), TALLEST_ROW);
    for (size_t group = 0; group < IO_GROUP_COUNT; group++) {
        const bool is_seat = group != IO_SWITCH_GROUP;
        if (!group_is_fitted(seats, group)) {
            continue;
        }
        Rect row = rect_inset(rect_cut_top(area, height), 0, 4);
        widget_text(pen, rect_cut_left(&row, 170),
                    is_seat ? words_fill(pen->words, "menu.seat", "%zu", group + 1).text
                            : words_say(pen->words, "tests.cabinet"),
                    28, WHITE, ALIGN_LEFT);
        for (unsigned index = 0; index < switch_count(group); index++) {
            draw_cell(pen, rect_column(row, index, columns, 10),
                      words_or(pen->words, "", "switch.%s", switch_name(group, index)),
                      switch_watch_state(watch, group, index));
        }
        /* A coin's pulse is too short to see, so coins are counted. */
        if (coins && is_seat) {
            draw_cell(pen, rect_column(row, BUTTON_COUNT, columns, 10),
                      words_fill(pen->words, "devices.coins", "%u", coins[group]).text,
                      coins[group] > 0 ? SWITCH_SEEN : SWITCH_UNSEEN);
        }
    }
}
