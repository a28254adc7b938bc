#include "tools/editors/studio/page_ship_balance.h"

#include "app/games/games.h"
#include "app/preview/preview_view.h"
#include "tools/editors/studio/page_ship_charts.h"
#include "tools/editors/studio/ship/verdict.h"

enum { GAME_CHOICE_LIMIT = 32, BANNER_ROOM = 78, TALLEST_CHART = 340 };

static void choose_game(Ui *ui, Rect rect, BalanceOrder *order)
{
    UiMenuItem items[GAME_CHOICE_LIMIT];
    size_t count = 0;
    for (; count < games_count() && count < GAME_CHOICE_LIMIT; count++) {
        items[count] = (UiMenuItem){.label = games_at(count)->name};
    }
    size_t chosen = games_index(order->type);
    ui_dropdown(ui, rect, "Game", items, count, &chosen);
    order->type = games_at(chosen);
}

static void choose_length(Ui *ui, Rect rect, BalanceOrder *order)
{
    static const uint32_t MINUTES[] = {10, 30, 120};
    static const UiMenuItem ITEMS[] = {
        {.label = "10 minutes"}, {.label = "30 minutes"}, {.label = "2 hours"}};
    size_t chosen = 0;
    while (chosen + 1 < COUNT_OF(MINUTES) && MINUTES[chosen] != order->minutes) {
        chosen++;
    }
    ui_dropdown(ui, rect, "Length", ITEMS, COUNT_OF(ITEMS), &chosen);
    order->minutes = MINUTES[chosen];
}

static void show_controls(Studio *studio, ShipPage *page, Rect row)
{
    Ui *ui = studio->ui;
    choose_game(ui, rect_cut_left(&row, 92), &page->balance);
    rect_cut_left(&row, UI_GAP);
    preview_view_choose_seats(ui, rect_cut_left(&row, 92), &page->balance.seat_count);
    rect_cut_left(&row, UI_GAP);
    const Rect length = rect_cut_left(&row, 112);
    studio_hint(studio, length,
                "The game's own time for each kind of player. Longer play leaves less to luck.");
    choose_length(ui, length, &page->balance);
    rect_cut_left(&row, UI_MARGIN);
    ship_page_show_task(studio, page, row, SHIP_MEASURE, "Let bots play", true);
}

static void show_verdict(Ui *ui, Rect *column, BalanceVerdict verdict)
{
    ship_page_banner(ui, column, verdict.is_good ? SHIP_GOOD : SHIP_DOUBTFUL, verdict.headline,
                     verdict.advice);
}

static void show_figures(Studio *studio, const ShipResults *results, Rect column)
{
    Ui *ui = studio->ui;
    const Balance *project = &results->project;
    const Balance *base = results->base_pack.text[0] ? &results->base : NULL;
    Rect half = rect_cut_top(
        &column, fminf(roundf(column.height / 2) + UI_GAP, TALLEST_CHART + BANNER_ROOM));
    show_verdict(ui, &half, verdict_on_payout(project, base));
    rect_cut_bottom(&half, UI_MARGIN);
    studio_hint(
        studio, half,
        "At factory settings. A weak player is a little late, a novice more so, and one with "
        "no aim only hammers on fire.");
    ship_chart_payout(ui, half, project, base);
    if (project->order.seat_count > 1) {
        show_verdict(ui, &column, verdict_on_seats(project, base));
        column.height = fminf(column.height, TALLEST_CHART);
        studio_hint(studio, column,
                    "Equal bots play every seat. Seat 1 is at the bottom left, and the rest follow "
                    "anticlockwise.");
        ship_chart_seats(ui, column, project, base);
    }
}

void ship_page_show_balance(Studio *studio, ShipPage *page, Rect column)
{
    Ui *ui = studio->ui;
    Rect title = column;
    ship_page_title(ui, &column, "2", "Payout and fairness");
    show_controls(studio, page, rect_cut_top(&column, SHIP_BUTTON_HEIGHT));
    rect_cut_top(&column, UI_MARGIN);
    const ShipResults *results = &page->tasks.results;
    const ShipOutcome *outcome = &results->outcomes[SHIP_MEASURE];
    if (outcome->end == SHIP_FAILED) {
        ship_page_show_failure(studio, page, &column, SHIP_MEASURE, "The bots could not play");
    } else if (outcome->end == SHIP_DONE &&
               balance_orders_are_equal(results->project.order, page->balance)) {
        if (outcome->order.rules_digest != ship_page_rules_digest(studio)) {
            ui_text(ui, rect_cut_top(&title, UI_ROW), "The project has changed since these figures",
                    (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_RIGHT});
        }
        show_figures(studio, results, column);
        return;
    }
    ui_paragraph(
        ui, &column,
        "Bots of four skills play your game for coins, and then the base's. You see whether "
        "yours pays out more or fewer tickets, which is what an operator will ask, and "
        "whether any seat is better than another.\n\nThirty minutes of fishing take them "
        "about a minute. You can work on other pages meanwhile.",
        UI_DIM);
}
