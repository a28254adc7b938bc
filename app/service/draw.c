/* The service menu's frame: its header, rows, help, prompts and hints. */

#include "app/games/shared/table.h"
#include "app/service/page.h"
#include "common/gfx/draw_list.h"

enum {
    MARGIN = 48,
    HEADER = 124,
    FOOTER = 84,
    LIST_WIDTH = 640,
    ROW = 68,
    PADDING = 36,
    HELP = 108
};

static void draw_header(const Menu *menu, const Look *look, Rect area)
{
    Rect right = rect_cut_right(&area, 520);
    rect_cut_top(&right, 22);
    look_text(look, rect_cut_top(&right, 40),
              settings_text(menu_settings(menu), SETTING_MACHINE_NAME), LOOK_TEXT, WHITE,
              ALIGN_RIGHT);
    if (menu->view->open) {
        look_text(look, rect_cut_top(&right, 36), calendar_show(&menu->view->time).text, LOOK_SMALL,
                  LOOK_DIM, ALIGN_RIGHT);
    }
    for (int i = 0; i < menu->depth; i++) {
        const Visit *visit = &menu->visits[i];
        const char *title = visit->page->title ? menu_say(menu, visit->page->title)
                                               : words_or(look->words, "", "group.%s",
                                                          SETTING_GROUP_NAMES[visit->argument]);
        const bool last = i + 1 == menu->depth;
        const float width =
            font_measure(title, &(TextStyle){look->decor->fonts->heavy, .size = 52});
        look_heavy(look, rect_cut_left(&area, fminf(width, area.width)), title, 52,
                   last ? DECOR_GOLD : LOOK_DIM, ALIGN_LEFT);
        if (!last) {
            look_arrow(look, rect_centre(rect_cut_left(&area, 64)), 0, 12, LOOK_DIM);
        }
    }
}

static void draw_row(const Look *look, Rect rect, const MenuRow *row, bool chosen, bool active)
{
    const bool lit = chosen && active;
    look_rounded(look, rect, 12, lit ? DECOR_GOLD : chosen ? LOOK_WELL : LOOK_PANEL);
    const Colour ink = lit ? DECOR_DEEP : row->alarming ? LOOK_BAD : WHITE;
    const Colour value_ink = lit ? DECOR_DEEP : row->alarming ? LOOK_BAD : LOOK_ACCENT;
    rect = rect_inset(rect, 22, 0);
    if (row->kind == ROW_LEADS_ON || row->kind == ROW_TURNS) {
        look_arrow(look, rect_centre(rect_cut_right(&rect, 14)), 0, 9, lit ? ink : LOOK_DIM);
        rect_cut_right(&rect, 14);
    }
    const float width = font_measure(row->value, &(TextStyle){look->decor->fonts->plain, LOOK_TEXT,
                                                              .max_width = rect.width * 0.55F});
    look_text(look, rect_cut_right(&rect, width), row->value, LOOK_TEXT, value_ink, ALIGN_RIGHT);
    rect_cut_right(&rect, 14);
    if (row->kind == ROW_TURNS) {
        look_arrow(look, rect_centre(rect_cut_right(&rect, 14)), PI, 9, lit ? ink : LOOK_DIM);
    }
    look_text(look, rect, row->label, LOOK_TEXT, ink, ALIGN_LEFT);
}

static void draw_rows(const Menu *menu, const Look *look, Rect area)
{
    const int fitting = (int)((area.height + 8) / (ROW + 8));
    const int chosen = menu_visit(menu)->row;
    const int hidden = menu->row_count > fitting ? menu->row_count - fitting : 0;
    const int middle = chosen - fitting / 2;
    const int first = middle < 0 ? 0 : middle > hidden ? hidden : middle;
    if (hidden > 0) {
        const float a_row = area.height / (float)menu->row_count;
        look_rounded(look,
                     (Rect){area.x - 22, area.y + a_row * (float)first, 8, a_row * (float)fitting},
                     4, LOOK_DIM);
    }
    for (int i = first; i < menu->row_count && i < first + fitting; i++) {
        draw_row(look, rect_cut_top(&area, ROW), &menu->rows[i], i == chosen,
                 menu->prompt.kind == PROMPT_NONE);
        rect_cut_top(&area, 8);
    }
}

static void draw_dial(const Dial *dial, const Look *look, Rect area)
{
    const bool worded = dial->kind == DIAL_CHOICE || dial->kind == DIAL_ZONE;
    const float count = (float)dial->wheel_count;
    const float gap = count > 10 ? 4 : dial->kind == DIAL_DATE ? 40 : 22;
    const float width = fminf(area.width, count * (gap + (worded                    ? 480
                                                          : dial->kind == DIAL_DATE ? 170
                                                                                    : 96)));
    const Rect row = rect_round(rect_centre(area), width, 132);
    for (int wheel = 0; wheel < dial->wheel_count; wheel++) {
        const Rect rect = rect_column(row, (unsigned)wheel, (unsigned)dial->wheel_count, gap);
        const bool lit = wheel == dial->wheel;
        const float size = fminf(worded ? 48 : 64, rect.width * 0.9F);
        look_rounded(look, rect, 12, lit ? DECOR_GOLD : LOOK_WELL);
        look_text(look, rect_inset(rect, rect.width / 12, 0),
                  dial_face(dial, wheel, look->words).text, size, lit ? DECOR_DEEP : WHITE,
                  ALIGN_CENTRE);
        look_text(look, (Rect){rect_right(rect), rect.y, gap, rect.height},
                  dial_divider(dial, wheel), 64, WHITE, ALIGN_CENTRE);
        for (int way = -1; lit && way <= 1; way += 2) {
            look_arrow(look, vec2_add(rect_centre(rect), (Vec2){0, 100 * (float)way}),
                       PI / 2 * (float)way, 14, DECOR_GOLD);
        }
    }
}

static void draw_prompt(const Prompt *prompt, const Look *look, Rect area)
{
    look_heavy(look, rect_cut_top(&area, 70), prompt->title.text, 46, WHITE, ALIGN_LEFT);
    Rect words = rect_cut_top(&area, 180);
    look_paragraph(look, &words, prompt->words.text, LOOK_TEXT, DECOR_MIST);
    rect_cut_bottom(&area, 120);
    if (prompt->kind == PROMPT_DIAL) {
        draw_dial(&prompt->dial, look, area);
        return;
    }
    const Rect row = rect_round(rect_centre(area), 640, 110);
    for (unsigned yes = 0; yes < 2; yes++) {
        const Rect rect = rect_column(row, yes, 2, 40);
        look_rounded(look, rect, 14, prompt->yes == yes ? DECOR_GOLD : LOOK_WELL);
        look_text(look, rect, words_say(look->words, yes ? "value.yes" : "value.no"), 48,
                  prompt->yes == yes ? DECOR_DEEP : WHITE, ALIGN_CENTRE);
    }
}

static void draw_panel(const Menu *menu, const Look *look, Rect area)
{
    const Visit *visit = menu_visit(menu);
    const char *help = visit->row < menu->row_count ? menu->rows[visit->row].help : NULL;
    look_rounded(look, area, 18, LOOK_PANEL);
    area = rect_inset(area, PADDING, PADDING - 8);
    if (menu->prompt.kind != PROMPT_NONE) {
        draw_prompt(&menu->prompt, look, area);
        return;
    }
    if (help && *help) {
        Rect foot = rect_cut_bottom(&area, HELP - 20);
        look_fill(look, rect_inset(rect_cut_bottom(&area, 26), 0, 12), LOOK_WELL);
        look_paragraph(look, &foot, help, 28, DECOR_MIST);
    }
    if (visit->page->draw) {
        visit->page->draw(menu, look, area);
    }
}

static void draw_hint(const Look *look, Rect *area, const char *button, const char *meaning)
{
    const Font *font = look->decor->fonts->plain;
    button = words_say(look->words, button);
    meaning = words_say(look->words, meaning);
    const Rect key = rect_inset(
        rect_cut_left(area, font_measure(button, &(TextStyle){font, .size = LOOK_SMALL}) + 32), 0,
        20);
    look_rounded(look, key, 10, LOOK_WELL);
    look_text(look, key, button, LOOK_SMALL, WHITE, ALIGN_CENTRE);
    rect_cut_left(area, 14);
    look_text(
        look,
        rect_cut_left(area, font_measure(meaning, &(TextStyle){font, .size = LOOK_SMALL}) + 44),
        meaning, LOOK_SMALL, LOOK_DIM, ALIGN_LEFT);
}

static void draw_footer(const Menu *menu, const Look *look, Rect area)
{
    const bool prompting = menu->prompt.kind != PROMPT_NONE;
    if (menu->message_ticks > 0) {
        look_text(look, area, menu->message.text, LOOK_TEXT,
                  menu->message_is_bad ? LOOK_BAD : LOOK_GOOD, ALIGN_LEFT);
    } else if (menu_visit(menu)->page->own_input) {
        draw_hint(look, &area, "hint.power", "hint.hold");
    } else {
        draw_hint(look, &area, "hint.stick", prompting ? "hint.change" : "hint.move");
        draw_hint(look, &area, "hint.fire", prompting ? "hint.confirm" : "hint.choose");
        draw_hint(look, &area, "hint.power", prompting ? "hint.cancel" : "hint.back");
        draw_hint(look, &area, "hint.test", "hint.leave");
    }
}

/* It turns to whoever works it from the far side. */
static bool faces_far_side(const Menu *menu)
{
    const uint8_t count = menu->parts.till->choice.seat_count;
    return menu->stick.seat < count && table_pose(count, menu->stick.seat).at.y == 0 &&
           !menu_visit(menu)->page->own_input;
}

void menu_draw(const Menu *menu, const Decor *decor, DrawList *out)
{
    const Look look = {decor, menu->parts.words, out};
    const Page *page = menu_visit(menu)->page;
    const DrawView upright = draw_list_view(out);
    if (faces_far_side(menu) && !page->whole_stage) {
        draw_list_set_view(
            out, (DrawView){upright.clip,
                            vec2_add(upright.origin, vec2_scale(STAGE_CENTRE, 2 * upright.scale)),
                            -upright.scale});
    }
    Rect area = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    look_fill(&look, area, LOOK_GROUND);
    if (page->whole_stage) {
        page->draw(menu, &look, area);
        return;
    }
    area = rect_inset(area, MARGIN, 0);
    draw_header(menu, &look, rect_cut_top(&area, HEADER));
    draw_footer(menu, &look, rect_cut_bottom(&area, FOOTER));
    if (menu->row_count > 0) {
        draw_rows(menu, &look, rect_cut_left(&area, LIST_WIDTH));
        rect_cut_left(&area, 28);
    }
    draw_panel(menu, &look, area);
    draw_list_set_view(out, upright);
}
