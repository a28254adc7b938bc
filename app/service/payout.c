#include "app/service/payout.h"

#include <stdio.h>

#include "app/service/change.h"
#include "app/service/setting_row.h"
#include "common/base/memory.h"

enum { USUAL_PERCENT = 25, MOST_PERCENT = 100 };

static const Skill SHOWN_SKILLS[FORECAST_SKILLS] = {SKILL_NOVICE, SKILL_WEAK, SKILL_STRONG};

static uint32_t wanted_percent(const PayoutPage *page)
{
    return (uint32_t)page->percent_index + 1;
}

static RateForecast forecast_of(const Pricing *pricing, const Survey *survey)
{
    RateForecast forecast = {settings_points_per_ticket(&pricing->settings, pricing->type->name),
                             pricing_tickets_per_coin(pricing, survey->samples, survey->count),
                             .percent = pricing_percent(pricing, survey->samples, survey->count)};
    for (size_t i = 0; i < FORECAST_SKILLS; i++) {
        Sample own[SURVEY_SAMPLE_LIMIT];
        size_t count = 0;
        for (size_t sample = 0; sample < survey->count; sample++) {
            if (survey->samples[sample].skill == SHOWN_SKILLS[i]) {
                own[count++] = survey->samples[sample];
            }
        }
        forecast.skill_percents[i] = pricing_percent(pricing, own, count);
    }
    return forecast;
}

static void follow_survey(Menu *menu, const GameType *type)
{
    PayoutPage *page = &menu->payout;
    page->is_ready = false;
    if (!page->is_started) {
        return;
    }
    const SurveyOrder order = {game_plan_for(type, 0, menu_settings(menu)), SURVEY_AVERAGE};
    const Forecast forecast = forecaster_ask(menu->forecaster, order);
    page->progress = forecast.progress;
    if (forecast.problem) {
        menu_tell(menu, forecast.problem->text, true);
        page->is_started = false;
    } else if (forecast.survey) {
        const Survey *survey = forecast.survey;
        Pricing pricing = pricing_new(menu_settings(menu), type);
        page->present = forecast_of(&pricing, survey);
        page->result =
            pricing_find_rate(&pricing, survey->samples, survey->count, wanted_percent(page));
        page->proposed = forecast_of(&pricing, survey);
        page->is_ready = true;
    }
}

static void store_rate(Menu *menu, int rate)
{
    Settings settings = *menu_settings(menu);
    settings.values[setting_of_rate(games_at((size_t)menu->payout.game))] = (uint32_t)rate;
    change_settings(menu, &settings);
}

static void list_payout(Menu *menu)
{
    PayoutPage *page = &menu->payout;
    const Translations *words = menu->words;
    const char *name = games_at((size_t)page->game)->name;
    const char *game = words_or(words, name, "value.%s", name);
    if (menu_turn(menu, "payout.game", game, &page->game, (int)games_count())) {
        page->is_started = false;
    }
    setting_row(menu, SETTING_TICKET_VALUE);
    menu_turn(menu, "payout.wanted", widget_percent(wanted_percent(page), 0).text,
              &page->percent_index, MOST_PERCENT);
    page->is_started |= menu_action(menu, "payout.play", "");
    follow_survey(menu, games_at((size_t)page->game));

    const bool found = page->is_ready && page->result == RATE_FOUND;
    const uint32_t rate = page->proposed.rate;
    if (!menu_action(menu, "payout.store", found ? widget_number(rate).text : "")) {
        return;
    }
    if (found) {
        menu_ask(menu, menu_say(menu, "payout.store"),
                 words_fill(words, "payout.question", "%s\t%u", game, rate).text, store_rate,
                 (int)rate);
    } else {
        menu_tell(menu, menu_say(menu, "payout.no_rate"), true);
    }
}

static void draw_row(const MenuPen *pen, Rect row, const char *label, const Phrase cells[2],
                     Colour colour)
{
    widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
    widget_text(pen, rect_cut_left(&row, row.width * 0.45F), label, MENU_TEXT, colour, ALIGN_LEFT);
    for (unsigned i = 0; i < 2; i++) {
        widget_text(pen, rect_column(row, i, 2, 20), cells[i].text, MENU_TEXT, colour, ALIGN_RIGHT);
    }
}

enum { LINE_RATE, LINE_TICKETS, LINE_AVERAGE, LINE_OF_SKILLS };

static Phrase cell_of(const RateForecast *forecast, unsigned line)
{
    Phrase cell = {"-"};
    if (line == LINE_RATE) {
        cell = widget_number(forecast->rate);
    } else if (line == LINE_TICKETS && forecast->tickets_per_coin >= 0) {
        snprintf(cell.text, sizeof cell.text, "%.1f", forecast->tickets_per_coin);
    } else if (line == LINE_AVERAGE) {
        cell = widget_percent(forecast->percent, 1);
    } else if (line >= LINE_OF_SKILLS) {
        cell = widget_percent(forecast->skill_percents[line - LINE_OF_SKILLS], 1);
    }
    return cell;
}

static void draw_forecasts(const Menu *menu, const MenuPen *pen, Rect *area)
{
    static const char *const labels[LINE_OF_SKILLS + FORECAST_SKILLS] = {
        "setting.points_per_ticket",
        "figure.tickets_a_coin",
        "payout.average",
        "payout.novice",
        "payout.weak",
        "payout.strong"};
    const PayoutPage *page = &menu->payout;
    const Phrase headings[] = {words_fill(pen->words, "payout.now", "%s", ""),
                               words_fill(pen->words, "payout.for", "%u", wanted_percent(page))};
    draw_row(pen, rect_cut_top(area, 60), "", headings, MENU_DIM);
    for (unsigned line = 0; line < COUNT_OF(labels); line++) {
        const Phrase cells[] = {cell_of(&page->present, line), page->result == RATE_FOUND
                                                                   ? cell_of(&page->proposed, line)
                                                                   : (Phrase){"-"}};
        draw_row(pen, rect_cut_top(area, 64), menu_say(menu, labels[line]), cells,
                 line == LINE_RATE || line == LINE_AVERAGE ? DECOR_GOLD : WHITE);
    }
}

static void draw_payout(const Menu *menu, const MenuPen *pen, Rect area)
{
    static const char *const obstacles[] = {[RATE_NO_VALUE] = "payout.no_value",
                                            [RATE_NO_PAYOUT] = "payout.no_tickets",
                                            [RATE_MERCY_ABOVE] = "payout.mercy_above",
                                            [RATE_CAPPED] = "payout.capped"};
    const PayoutPage *page = &menu->payout;
    const char *name = games_at((size_t)page->game)->name;
    widget_heavy(pen, rect_cut_top(&area, 70), words_or(pen->words, name, "value.%s", name), 46,
                 WHITE, ALIGN_LEFT);
    if (page->is_ready) {
        draw_forecasts(menu, pen, &area);
    } else if (page->is_started) {
        widget_paragraph(pen, &area, menu_say(menu, "payout.playing"), MENU_TEXT, DECOR_MIST);
        rect_cut_top(&area, 20);
        widget_progress(pen, rect_cut_top(&area, 24), page->progress);
    } else {
        widget_paragraph(pen, &area, menu_say(menu, "payout.about"), MENU_TEXT, DECOR_MIST);
    }
    rect_cut_top(&area, 30);
    const RateResult result =
        page->is_ready ? page->result : pricing_can_find_rate(menu_settings(menu));
    if (result != RATE_FOUND) {
        const Phrase obstacle =
            words_fill(pen->words, obstacles[result], "%.1f", page->proposed.percent);
        widget_paragraph(pen, &area, obstacle.text, MENU_TEXT, DECOR_GOLD);
    } else if (page->is_ready) {
        widget_paragraph(pen, &area, menu_say(menu, "payout.caveat"), MENU_SMALL, MENU_DIM);
    }
}

static const Page PAYOUT_PAGE = {"settings.payout", list_payout, .draw = draw_payout};

void payout_enter(Menu *menu)
{
    const GameType *running = games_find(menu->input.books->ledger.game, NULL);
    menu->payout = (PayoutPage){.game = running ? (int)games_index(running) : 0,
                                .percent_index = USUAL_PERCENT - 1};
    menu_enter(menu, &PAYOUT_PAGE, 0);
}
