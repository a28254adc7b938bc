#include "app/service/names.h"

#include <string.h>

enum { FIRST_PLACE_ROW = 2 };

static const Strikes *strikes_of(const Menu *menu)
{
    return &menu->input.rankings->table.strikes;
}

int64_t names_count_struck(const Menu *menu)
{
    int64_t count = 0;
    for (size_t i = 0; i < strikes_of(menu)->count; i++) {
        count += strike_stands(&strikes_of(menu)->items[i]);
    }
    return count;
}

static void set_struck(Menu *menu, int is_struck)
{
    const char *initials = menu->rankings.asked;
    Strikes tried = *strikes_of(menu);
    if (!strikes_set(&tried, initials, is_struck)) {
        menu_tell(menu, words_fill(menu->words, "ranks.strike.full", "%d", STRIKE_LIMIT).text,
                  true);
        return;
    }
    RankingsRequest *request = &menu->requests.rankings;
    request->kind = is_struck ? RANKINGS_STRIKE : RANKINGS_ALLOW;
    memcpy(request->score.initials, initials, INITIAL_COUNT);
    const char *key = is_struck ? "ranks.strike.done" : "ranks.allow.done";
    menu_tell(menu, words_fill(menu->words, key, "%s", initials).text, false);
}

static void ask_about(Menu *menu, const char *initials)
{
    const bool is_struck = strikes_hold(strikes_of(menu), initials);
    memcpy(menu->rankings.asked, initials, INITIAL_COUNT);
    menu_ask(menu, initials,
             menu_say(menu, is_struck ? "ranks.allow.question" : "ranks.strike.help"), set_struck,
             !is_struck);
}

static const char *game_label(const Menu *menu)
{
    const char *name = games_at((size_t)menu->rankings.game)->name;
    return words_or(menu->words, name, "value.%s", name);
}

static const char *span_label(const Menu *menu)
{
    return words_or(menu->words, "", "ranks.span.%s", RANK_SPAN_NAMES[menu->rankings.span]);
}

static BestScores best_of(const Menu *menu)
{
    const RankingsView *view = menu->input.rankings;
    return scores_best(&view->table, games_at((size_t)menu->rankings.game)->name,
                       (RankSpan)menu->rankings.span, view->today);
}

static void list_best(Menu *menu)
{
    RankingsPage *page = &menu->rankings;
    menu_turn(menu, "ranks.game", game_label(menu), &page->game, (int)games_count());
    menu_turn(menu, "ranks.span", span_label(menu), &page->span, RANK_SPAN_COUNT);
    const BestScores best = best_of(menu);
    for (size_t i = 0; i < RANKING_SIZE && best.places[i]; i++) {
        const Score *score = best.places[i];
        const bool is_struck = strikes_hold(strikes_of(menu), score->initials);
        const bool is_signed = strcmp(score->initials, NO_INITIALS) != 0;
        const MenuRow row = {.help = is_signed ? menu_say(menu, "ranks.place.help") : "",
                             .kind = is_signed ? ROW_ACTS : ROW_ONLY_SHOWS,
                             .alarming = is_struck};
        const Phrase label =
            words_fill(menu->words, is_struck ? "ranks.place.struck" : "ranks.place", "%zu\t%s",
                       i + 1, score->initials);
        if (menu_row(menu, row, label.text, widget_number(score->points).text).choose &&
            is_signed) {
            ask_about(menu, score->initials);
        }
    }
}

static void draw_score(const Score *score, const MenuPen *pen, Rect row, Colour colour)
{
    widget_heavy(pen, rect_cut_left(&row, 130), score->initials, 36, colour, ALIGN_LEFT);
    widget_heavy(pen, rect_cut_right(&row, 190), widget_number(score->points).text, 36, WHITE,
                 ALIGN_RIGHT);
    if (score->day != NO_DAY) {
        const LocalTime time =
            calendar_with_offset((int64_t)score->day * DAY_SECONDS + score->second, 0);
        widget_text(pen, rect_cut_right(&row, 250), calendar_show(&time).text, 26, MENU_DIM,
                    ALIGN_RIGHT);
    }
    widget_text(pen, rect_inset(row, 10, 0), score->cabinet, 28, DECOR_MIST, ALIGN_LEFT);
}

void names_draw_best(const Menu *menu, const MenuPen *pen, Rect area)
{
    const Rect head = rect_cut_top(&area, 80);
    widget_heavy(pen, head, game_label(menu), 40, WHITE, ALIGN_LEFT);
    widget_heavy(pen, head, span_label(menu), 40, DECOR_GOLD, ALIGN_RIGHT);
    const BestScores best = best_of(menu);
    if (!best.places[0]) {
        widget_paragraph(pen, &area, menu_say(menu, "ranks.no_scores"), MENU_TEXT, MENU_DIM);
    }
    const bool is_open = menu_page(menu)->page == &BEST_SCORES_PAGE;
    for (int i = 0; i < RANKING_SIZE && best.places[i]; i++) {
        const Rect row = rect_cut_top(&area, 72);
        if (is_open && menu_page(menu)->row == FIRST_PLACE_ROW + i) {
            widget_rounded(pen, row, 12, MENU_WELL);
        }
        const bool is_struck = strikes_hold(strikes_of(menu), best.places[i]->initials);
        draw_score(best.places[i], pen, rect_inset(row, 20, 0), is_struck ? MENU_BAD : WHITE);
    }
}

const Page BEST_SCORES_PAGE = {"ranks.best", list_best, .draw = names_draw_best};

static void take_dial(Menu *menu, int unused)
{
    (void)unused;
    memcpy(menu->rankings.asked, dial_digits(&menu->prompt.dial).text, INITIAL_COUNT);
    set_struck(menu, true);
}

static void list_struck(Menu *menu)
{
    if (menu_action(menu, "ranks.strike", "")) {
        menu_dial(menu, menu_say(menu, "ranks.strike"), menu_say(menu, "ranks.strike.help"),
                  dial_of_initials(), take_dial);
    }
    const MenuRow row = {.help = menu_say(menu, "ranks.allow.help"), .kind = ROW_ACTS};
    for (size_t i = 0; i < strikes_of(menu)->count; i++) {
        const Strike *strike = &strikes_of(menu)->items[i];
        if (strike_stands(strike) && menu_row(menu, row, strike->initials, "").choose) {
            ask_about(menu, strike->initials);
        }
    }
}

static void draw_struck(const Menu *menu, const MenuPen *pen, Rect area)
{
    widget_tile(pen, rect_cut_top(&area, 180), widget_number(names_count_struck(menu)).text,
                menu_say(menu, "ranks.struck"), WHITE);
    rect_cut_top(&area, 30);
    widget_paragraph(pen, &area, menu_say(menu, "ranks.struck.help"), MENU_TEXT, DECOR_MIST);
}

const Page STRUCK_NAMES_PAGE = {"ranks.struck", list_struck, .draw = draw_struck};
