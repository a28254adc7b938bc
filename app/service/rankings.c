#include "app/service/rankings.h"

#include <string.h>

#include "app/service/names.h"
#include "app/service/setting_row.h"

enum { CODE_SIZE = 370 };
enum { ROW_BEST, ROW_STRUCK, ROW_VENUE, ROW_PAGE, ROW_CODE, ROW_LINK };

static void draw_problem(const MenuPen *pen, Rect *area, const Error *problem)
{
    if (problem->text[0]) {
        widget_paragraph(pen, area, problem->text, MENU_TEXT, MENU_BAD);
        rect_cut_top(area, 20);
    }
}

static void draw_network_problem(const Menu *menu, const MenuPen *pen, Rect *area)
{
    const Error *problem = &menu->input.rankings->venue.problem;
    draw_problem(pen, area, problem);
    if (problem->text[0] && menu->worker_options.system_socket) {
        widget_paragraph(pen, area, menu_say(menu, "ranks.network_off"), MENU_TEXT, DECOR_GOLD);
        rect_cut_top(area, 20);
    }
}

static void found_venue(Menu *menu, int unused)
{
    (void)unused;
    menu->requests.rankings.kind = RANKINGS_FOUND;
}

static void leave_venue(Menu *menu, int unused)
{
    (void)unused;
    menu->requests.rankings.kind = RANKINGS_PAIR;
}

static void take_code(Menu *menu, int unused)
{
    (void)unused;
    RankingsRequest *request = &menu->requests.rankings;
    if (venue_code_read(dial_digits(&menu->prompt.dial).text, &request->code, NULL)) {
        request->kind = RANKINGS_PAIR;
    } else {
        menu_tell(menu, menu_say(menu, "ranks.pair.wrong"), true);
        menu->prompt.kind = PROMPT_DIAL;
    }
}

static void list_question(Menu *menu, const char *key, Answered answered)
{
    if (menu_action(menu, key, "")) {
        menu_ask(menu, menu_say(menu, key), words_or(menu->words, "", "%s.help", key), answered, 0);
    }
}

static void list_venue(Menu *menu)
{
    if (menu->input.rankings->code.digits[0]) {
        list_question(menu, "ranks.unpair", leave_venue);
        return;
    }
    list_question(menu, "ranks.found", found_venue);
    if (menu_action(menu, "ranks.pair", "")) {
        menu_dial(menu, menu_say(menu, "ranks.pair"), menu_say(menu, "ranks.pair.help"),
                  dial_of_venue_code(), take_code);
    }
}

static void draw_venue(const Menu *menu, const MenuPen *pen, Rect area)
{
    const RankingsView *view = menu->input.rankings;
    draw_problem(pen, &area, &view->problem);
    if (!view->code.digits[0]) {
        widget_paragraph(pen, &area, menu_say(menu, "ranks.alone"), MENU_TEXT, DECOR_MIST);
        return;
    }
    widget_tile(pen, rect_cut_top(&area, 180), venue_code_show(&view->code).text,
                menu_say(menu, "ranks.code"), DECOR_GOLD);
    rect_cut_top(&area, 30);
    draw_network_problem(menu, pen, &area);
    if (view->venue.peer_count == 0) {
        widget_paragraph(pen, &area, menu_say(menu, "ranks.no_peers"), MENU_TEXT, DECOR_MIST);
        return;
    }
    const float height = fminf(60, area.height / (float)view->venue.peer_count);
    for (size_t i = 0; i < view->venue.peer_count; i++) {
        const VenuePeer *peer = &view->venue.peers[i];
        Rect row = rect_cut_top(&area, height);
        const float size = fminf(MENU_TEXT, height * 0.8F);
        widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
        widget_text(pen, rect_cut_right(&row, 240),
                    menu_say(menu, peer->agrees ? "ranks.agrees" : "ranks.differs"), size,
                    peer->agrees ? MENU_GOOD : DECOR_GOLD, ALIGN_RIGHT);
        widget_text(pen, row, peer->name, size, WHITE, ALIGN_LEFT);
    }
}

static const Page VENUE_PAGE = {"ranks.venue", list_venue, .draw = draw_venue};

static void list_rankings(Menu *menu)
{
    const RankingsView *view = menu->input.rankings;
    const int64_t struck = names_count_struck(menu);
    menu_link(menu, "ranks.best", "", &BEST_SCORES_PAGE);
    menu_link(menu, "ranks.struck", struck ? widget_number(struck).text : "", &STRUCK_NAMES_PAGE);
    const Phrase heard = words_fill(menu->words, "ranks.heard", "%zu", view->venue.peer_count);
    menu_link(menu, "ranks.venue", view->code.digits[0] ? heard.text : "", &VENUE_PAGE);
    setting_row(menu, SETTING_RANKINGS_PAGE);
    setting_row(menu, SETTING_SCORE_CODE);
    setting_row(menu, SETTING_SCORE_LINK);
}

/* For the operator's phone, so that nothing need be copied by hand. */
static void draw_to_scan(const Menu *menu, const MenuPen *pen, Rect area, const char *key,
                         const char *text, const QrCode *code)
{
    if (!text[0]) {
        return;
    }
    widget_text(pen, rect_cut_top(&area, 50), menu_say(menu, key), MENU_TEXT, MENU_DIM,
                ALIGN_CENTRE);
    widget_text(pen, rect_cut_top(&area, 60), text, 44, DECOR_GOLD, ALIGN_CENTRE);
    qr_picture_draw(menu->rankings.picture, code, CODE_SIZE,
                    (Pose){rect_centre(rect_cut_top(&area, CODE_SIZE + 40)), 0}, pen->out);
}

static void draw_rankings(const Menu *menu, const MenuPen *pen, Rect area)
{
    const RankingsView *view = menu->input.rankings;
    const int row = menu_page(menu)->row;
    if (row == ROW_VENUE) {
        draw_venue(menu, pen, area);
        return;
    }
    draw_problem(pen, &area, &view->problem);
    if (row < ROW_VENUE) {
        names_draw_best(menu, pen, area);
        return;
    }
    static const Setting settings[] = {[ROW_PAGE] = SETTING_RANKINGS_PAGE,
                                       [ROW_CODE] = SETTING_SCORE_CODE,
                                       [ROW_LINK] = SETTING_SCORE_LINK};
    widget_paragraph(pen, &area, setting_help(menu, settings[row]), MENU_TEXT, DECOR_MIST);
    rect_cut_top(&area, 30);
    if (row == ROW_PAGE) {
        draw_network_problem(menu, pen, &area);
        draw_to_scan(menu, pen, area, "ranks.page_at", view->venue.page_address, &view->page_code);
    } else if (row == ROW_LINK) {
        draw_to_scan(menu, pen, area, "ranks.key", view->key.hex, &view->key_code);
    }
}

const Page RANKINGS_PAGE = {"home.rankings", list_rankings, .draw = draw_rankings};
