#include "app/service/draw.h"

#include "app/games/shared/table.h"
#include "common/gfx/draw_list.h"

enum {
    MARGIN = 48,
    HEADER = 124,
    FOOTER = 84,
    LIST_WIDTH = 640,
    ROW = 68,
    PADDING = 36,
    HELP = 108,
    TITLE_SIZE = 52,
    TITLE_GAP = 64
};

static const char *title_of(const Menu *menu, const MenuPen *pen, int depth)
{
    const OpenPage *open = &menu->pages[depth];
    return open->page->title
               ? menu_say(menu, open->page->title)
               : words_or(pen->words, "", "group.%s", SETTING_GROUP_NAMES[open->argument]);
}

static float title_width(const Menu *menu, const MenuPen *pen, int depth)
{
    return font_measure(title_of(menu, pen, depth),
                        &(TextStyle){pen->decor->fonts->heavy, .size = TITLE_SIZE});
}

static void draw_header(const Menu *menu, const MenuPen *pen, Rect area)
{
    Rect right = rect_cut_right(&area, 520);
    rect_cut_top(&right, 22);
    widget_text(pen, rect_cut_top(&right, 40),
                settings_text(menu_settings(menu), SETTING_MACHINE_NAME), MENU_TEXT, WHITE,
                ALIGN_RIGHT);
    if (menu->input.books->open) {
        widget_text(pen, rect_cut_top(&right, 36), calendar_show(&menu->input.books->time).text,
                    MENU_SMALL, MENU_DIM, ALIGN_RIGHT);
    }
    /* The way here loses its start, if it is too long. */
    int first = menu->depth - 1;
    float room = area.width - title_width(menu, pen, first);
    while (first > 0 && room >= title_width(menu, pen, first - 1) + TITLE_GAP) {
        room -= title_width(menu, pen, --first) + TITLE_GAP;
    }
    for (int i = first; i < menu->depth; i++) {
        const bool last = i + 1 == menu->depth;
        widget_heavy(pen, rect_cut_left(&area, fminf(title_width(menu, pen, i), area.width)),
                     title_of(menu, pen, i), TITLE_SIZE, last ? DECOR_GOLD : MENU_DIM, ALIGN_LEFT);
        if (!last) {
            widget_arrow(pen, rect_centre(rect_cut_left(&area, TITLE_GAP)), 0, 12, MENU_DIM);
        }
    }
}

static void draw_row(const MenuPen *pen, Rect rect, const MenuRow *row, bool chosen, bool active)
{
    const bool lit = chosen && active;
    Colour ground = chosen ? MENU_WELL : MENU_PANEL;
    Colour ink = WHITE;
    Colour value_ink = MENU_ACCENT;
    if (lit) {
        ground = DECOR_GOLD;
        ink = value_ink = DECOR_DEEP;
    } else if (row->alarming) {
        ink = value_ink = MENU_BAD;
    }
    widget_rounded(pen, rect, 12, ground);
    rect = rect_inset(rect, 22, 0);
    if (row->kind == ROW_LEADS_ON || row->kind == ROW_TURNS) {
        widget_arrow(pen, rect_centre(rect_cut_right(&rect, 14)), 0, 9, lit ? ink : MENU_DIM);
        rect_cut_right(&rect, 14);
    }
    const float width = font_measure(row->value, &(TextStyle){pen->decor->fonts->plain, MENU_TEXT,
                                                              .max_width = rect.width * 0.55F});
    widget_text(pen, rect_cut_right(&rect, width), row->value, MENU_TEXT, value_ink, ALIGN_RIGHT);
    rect_cut_right(&rect, 14);
    if (row->kind == ROW_TURNS) {
        widget_arrow(pen, rect_centre(rect_cut_right(&rect, 14)), PI, 9, lit ? ink : MENU_DIM);
    }
    widget_text(pen, rect, row->label, MENU_TEXT, ink, ALIGN_LEFT);
}

static void draw_rows(const Menu *menu, const MenuPen *pen, Rect area)
{
    const int fitting = (int)((area.height + 8) / (ROW + 8));
    const int chosen = menu_page(menu)->row;
    const int hidden = menu->row_count > fitting ? menu->row_count - fitting : 0;
    /* The chosen row stays in the middle, as far as the list reaches. */
    const int middle = chosen - fitting / 2;
    const int first = (int)clamp((float)middle, 0, (float)hidden);
    if (hidden > 0) {
        const float a_row = area.height / (float)menu->row_count;
        widget_rounded(
            pen, (Rect){area.x - 22, area.y + a_row * (float)first, 8, a_row * (float)fitting}, 4,
            MENU_DIM);
    }
    for (int i = first; i < menu->row_count && i < first + fitting; i++) {
        draw_row(pen, rect_cut_top(&area, ROW), &menu->rows[i], i == chosen,
                 menu->prompt.kind == PROMPT_NONE);
        rect_cut_top(&area, 8);
    }
}

/* A long dial is broken into lines, and a venue's code into its groups. */
static Rect wheel_place(const Dial *dial, unsigned wheel, Rect area, float *gap)
{
    enum { LONGEST_LINE = 24, LINE_PITCH = 230 };
    const unsigned wheels = (unsigned)dial->wheel_count;
    const unsigned lines = (wheels + LONGEST_LINE - 1) / LONGEST_LINE;
    const unsigned count = (wheels + lines - 1) / lines;
    float wheel_width = dial->kind == DIAL_CHOICE || dial->kind == DIAL_ZONE ? 480 : 96;
    *gap = count > 10 ? 4 : 22;
    if (dial->kind == DIAL_DATE) {
        *gap = 40;
        wheel_width = 170;
    }
    const unsigned line = wheel / count;
    const Vec2 middle = {rect_centre(area).x,
                         rect_centre(area).y + ((float)line - (float)(lines - 1) / 2) * LINE_PITCH};
    const Rect row =
        rect_round(middle, fminf(area.width, (float)count * (*gap + wheel_width)), 132);
    if (dial->kind == DIAL_VENUE_CODE) {
        const Rect group = rect_column(row, wheel / VENUE_CODE_GROUP, count / VENUE_CODE_GROUP, 30);
        return rect_column(group, wheel % VENUE_CODE_GROUP, VENUE_CODE_GROUP, *gap);
    }
    return rect_column(row, wheel % count, count, *gap);
}

static void draw_dial(const Dial *dial, const MenuPen *pen, Rect area)
{
    const bool worded = dial->kind == DIAL_CHOICE || dial->kind == DIAL_ZONE;
    for (int wheel = 0; wheel < dial->wheel_count; wheel++) {
        float gap = 0;
        const Rect rect = wheel_place(dial, (unsigned)wheel, area, &gap);
        const bool lit = wheel == dial->wheel;
        const float size = fminf(worded ? 48 : 64, rect.width * 0.9F);
        widget_rounded(pen, rect, 12, lit ? DECOR_GOLD : MENU_WELL);
        widget_text(pen, rect_inset(rect, rect.width / 12, 0),
                    dial_face(dial, wheel, pen->words).text, size, lit ? DECOR_DEEP : WHITE,
                    ALIGN_CENTRE);
        widget_text(pen, (Rect){rect_right(rect), rect.y, gap, rect.height},
                    dial_divider(dial, wheel), 64, WHITE, ALIGN_CENTRE);
        for (int way = -1; lit && way <= 1; way += 2) {
            widget_arrow(pen, vec2_add(rect_centre(rect), (Vec2){0, 100 * (float)way}),
                         PI / 2 * (float)way, 14, DECOR_GOLD);
        }
    }
}

static void draw_prompt(const Prompt *prompt, const MenuPen *pen, Rect area)
{
    widget_heavy(pen, rect_cut_top(&area, 70), prompt->title.text, 46, WHITE, ALIGN_LEFT);
    Rect words = rect_cut_top(&area, 180);
    widget_paragraph(pen, &words, prompt->words.text, MENU_TEXT, DECOR_MIST);
    rect_cut_bottom(&area, 120);
    if (prompt->kind == PROMPT_DIAL) {
        draw_dial(&prompt->dial, pen, area);
        return;
    }
    const Rect row = rect_round(rect_centre(area), 640, 110);
    for (unsigned yes = 0; yes < 2; yes++) {
        const Rect rect = rect_column(row, yes, 2, 40);
        widget_rounded(pen, rect, 14, prompt->yes == yes ? DECOR_GOLD : MENU_WELL);
        widget_text(pen, rect, words_say(pen->words, yes ? "value.yes" : "value.no"), 48,
                    prompt->yes == yes ? DECOR_DEEP : WHITE, ALIGN_CENTRE);
    }
}

static void draw_panel(const Menu *menu, const MenuPen *pen, Rect area)
{
    const OpenPage *open = menu_page(menu);
    const char *help = open->row < menu->row_count ? menu->rows[open->row].help : NULL;
    widget_rounded(pen, area, 18, MENU_PANEL);
    area = rect_inset(area, PADDING, PADDING - 8);
    if (menu->prompt.kind != PROMPT_NONE) {
        draw_prompt(&menu->prompt, pen, area);
        return;
    }
    if (help && *help) {
        Rect foot = rect_cut_bottom(&area, HELP - 20);
        widget_fill(pen, rect_inset(rect_cut_bottom(&area, 26), 0, 12), MENU_WELL);
        widget_paragraph(pen, &foot, help, 28, DECOR_MIST);
    }
    if (open->page->draw) {
        open->page->draw(menu, pen, area);
    }
}

static void draw_hint(const MenuPen *pen, Rect *area, const char *button, const char *meaning)
{
    const Font *font = pen->decor->fonts->plain;
    button = words_say(pen->words, button);
    meaning = words_say(pen->words, meaning);
    const Rect key = rect_inset(
        rect_cut_left(area, font_measure(button, &(TextStyle){font, .size = MENU_SMALL}) + 32), 0,
        20);
    widget_rounded(pen, key, 10, MENU_WELL);
    widget_text(pen, key, button, MENU_SMALL, WHITE, ALIGN_CENTRE);
    rect_cut_left(area, 14);
    widget_text(
        pen,
        rect_cut_left(area, font_measure(meaning, &(TextStyle){font, .size = MENU_SMALL}) + 44),
        meaning, MENU_SMALL, MENU_DIM, ALIGN_LEFT);
}

static void draw_footer(const Menu *menu, const MenuPen *pen, Rect area)
{
    const bool prompting = menu->prompt.kind != PROMPT_NONE;
    if (menu->message_ticks > 0) {
        widget_text(pen, area, menu->message.text, MENU_TEXT,
                    menu->message_is_bad ? MENU_BAD : MENU_GOOD, ALIGN_LEFT);
    } else if (menu_page(menu)->page->own_input) {
        draw_hint(pen, &area, "hint.power", "hint.hold");
    } else {
        draw_hint(pen, &area, "hint.stick", prompting ? "hint.change" : "hint.move");
        draw_hint(pen, &area, "hint.fire", prompting ? "hint.confirm" : "hint.choose");
        draw_hint(pen, &area, "hint.power", prompting ? "hint.cancel" : "hint.back");
        if (!menu->needs_setup) {
            draw_hint(pen, &area, "hint.test", "hint.leave");
        }
    }
}

/* It turns to whoever works it from the far side. */
static bool faces_far_side(const Menu *menu)
{
    const uint8_t count = menu->input.seat_count;
    return menu->facing_seat < count && table_pose(count, menu->facing_seat).at.y == 0;
}

void menu_draw(const Menu *menu, const Decor *decor, DrawList *out)
{
    const MenuPen pen = {decor, menu->words, out};
    const Page *page = menu_page(menu)->page;
    const DrawView upright = draw_list_view(out);
    if (faces_far_side(menu) && !page->whole_stage) {
        draw_list_set_view(
            out, (DrawView){upright.clip,
                            vec2_add(upright.origin, vec2_scale(STAGE_CENTRE, 2 * upright.scale)),
                            -upright.scale});
    }
    Rect area = {0, 0, STAGE_WIDTH, STAGE_HEIGHT};
    widget_fill(&pen, area, MENU_GROUND);
    if (page->whole_stage) {
        page->draw(menu, &pen, area);
        return;
    }
    area = rect_inset(area, MARGIN, 0);
    draw_header(menu, &pen, rect_cut_top(&area, HEADER));
    draw_footer(menu, &pen, rect_cut_bottom(&area, FOOTER));
    if (menu->row_count > 0) {
        draw_rows(menu, &pen, rect_cut_left(&area, LIST_WIDTH));
        rect_cut_left(&area, 28);
    }
    draw_panel(menu, &pen, area);
    draw_list_set_view(out, upright);
}
