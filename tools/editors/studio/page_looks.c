/* Words and looks: a table of words, or the title and fonts, or a form; and the game beside it. */
#include "common/base/text.h"
#include "tools/editors/studio/page_looks_keys.h"
#include "tools/editors/studio/page_looks_signs.h"
#include "tools/editors/studio/page_looks_words.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

enum { PANEL_WIDTH = 700, LEAST_STAGE_WIDTH = 510, SEARCH_SIZE = 100 };

typedef enum LooksTab { TAB_WORDS, TAB_TITLE, TAB_COLOURS, TAB_ASSETS, TAB_COUNT } LooksTab;

static const struct {
    const char *label;
    const char *search; /* what its field says while it is empty; NULL if it has none */
    const char *advice;
} TABS[TAB_COUNT] = {
    {"Words", "Find a word", NULL},
    {"Title and fonts", NULL,
     "Click a picture or a font, and drop a file of your own on this window. The fonts serve all "
     "the games. A character that yours lacks comes from the built-in one."},
    {"Colours", "Find a colour",
     "Click a colour to pick another, or type it as #rrggbb. A seat's panel and cannon are "
     "pictures, so paint those to match its colour."},
    {"Pictures and sounds", "Find a picture or a sound",
     "These are the game's own pictures, effects and sounds, and the cabinet's. Each list starts "
     "with \"From a file\". Those of creatures and scenes are on their own pages."},
};

typedef struct LooksPage {
    LooksTab tab;
    char searches[TAB_COUNT][SEARCH_SIZE];
    UiScroll scrolls[TAB_COUNT];
    LooksStage stage;
    LooksFonts fonts;
    LooksSigns signs;
    LooksWords words;
} LooksPage;

static void follow_pack(Studio *studio, LooksPage *page)
{
    if (!page->signs.stage) {
        looks_stage_init(&page->stage, studio);
        looks_words_init(&page->words, &page->stage, &page->fonts);
        page->signs.stage = &page->stage;
    }
    looks_fonts_follow(&page->fonts, studio);
}

static void close_page(void *state)
{
    LooksPage *page = state;
    looks_words_free(&page->words);
    looks_fonts_free(&page->fonts);
    looks_stage_free(&page->stage);
}

static bool take_files(Studio *studio, void *state, const FileList *files, Error *error)
{
    LooksPage *page = state;
    follow_pack(studio, page);
    const char *path = files->paths[0];
    if (files->count > 1 || !(looks_is_font(path) || art_is_picture(path))) {
        return error_set(error,
                         "This page takes one picture or one font at a time: PNG, JPEG or GIF, or "
                         "TTF or OTF. Drop a creature on the page Creatures.");
    }
    page->tab = TAB_TITLE;
    if (looks_is_font(path)) {
        looks_fonts_take(studio, &page->fonts, path);
    } else {
        looks_signs_take(studio, &page->signs, path);
    }
    return true;
}

static void show_tabs(Ui *ui, LooksPage *page, Rect bar)
{
    for (LooksTab tab = 0; tab < TAB_COUNT; tab++) {
        const char *label = TABS[tab].label;
        if (ui_button(ui, rect_cut_left(&bar, ceilf(ui_text_width(ui, UI_PLAIN, label)) + 22),
                      (UiButtonStyle){label, .on = tab == page->tab})) {
            page->tab = tab;
        }
        rect_cut_left(&bar, 2);
    }
    rect_cut_left(&bar, UI_MARGIN);
    const char *search = TABS[page->tab].search;
    if (search && ui_take_key(ui, "Ctrl+F")) {
        ui_focus(ui, search);
    }
    if (search) {
        ui_live_field(ui, bar, search, page->searches[page->tab], SEARCH_SIZE);
    }
}

static void show_panel(Studio *studio, LooksPage *page, Rect panel)
{
    Ui *ui = studio->ui;
    panel = ui_panel(ui, panel, rect_cut_right);
    show_tabs(ui, page, stage_cut_bar(ui, &panel));
    rect_cut_left(&panel, UI_MARGIN);
    char typed[SEARCH_SIZE];
    text_copy(typed, sizeof typed, page->searches[page->tab]);
    const char *search = text_trim(typed);
    if (page->tab == TAB_WORDS) {
        looks_words_show(studio, &page->words, panel, search);
        return;
    }
    UiScroll *scroll = &page->scrolls[page->tab];
    Rect column = ui_begin_scroll(ui, scroll, panel);
    if (page->tab == TAB_TITLE) {
        rect_cut_top(&column, 2 * UI_GAP);
        looks_words_show_title(studio, &page->words, &column);
        ui_heading(ui, &column, "Pictures");
        looks_signs_show(studio, &page->signs, &column);
        ui_heading(ui, &column, "Fonts");
        looks_fonts_show(studio, &page->fonts, &column);
    } else if (!looks_keys_show(studio, &column, page->stage.setup.type,
                                page->tab == TAB_COLOURS ? KEYS_OF_COLOURS : KEYS_OF_ASSETS,
                                search)) {
        ui_note(ui, rect_cut_top(&column, 2 * UI_ROW), "There is nothing of that name.");
    }
    ui_end_scroll(ui, scroll, column);
}

static void show(Studio *studio, void *state, Rect area)
{
    LooksPage *page = state;
    Ui *ui = studio->ui;
    follow_pack(studio, page);
    const Rect panel = rect_cut_left(&area, fminf(PANEL_WIDTH, area.width - LEAST_STAGE_WIDTH));
    looks_stage_show(studio, &page->stage, &area);
    show_panel(studio, page, panel);
    area = rect_inset(ui_panel(ui, area, rect_cut_top), 14, UI_MARGIN);
    if (page->tab == TAB_WORDS) {
        looks_words_show_chosen(studio, &page->words, area);
    } else {
        ui_paragraph(ui, &area, TABS[page->tab].advice, UI_DIM);
        rect_cut_top(&area, UI_MARGIN);
        looks_stage_show_small(studio, &page->stage, area);
    }
    if (!studio->hint) {
        studio->hint =
            "Drop a picture or a font to use it for the one that is chosen under Title and fonts.";
    }
}

const PageType LOOKS_PAGE = {"Words and looks", sizeof(LooksPage), close_page, show,
                             .take_drop = take_files};
