/* The whole game, as a player would meet it. */
#include <string.h>

#include "app/games/games.h"
#include "app/preview/preview_view.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tools/editors/studio/pages.h"
#include "tools/editors/studio/stage.h"

enum { BOT_LIMIT = 4, START_LIMIT = 128 };

typedef struct PlayPage {
    LiveSetup setup;
    bool is_empty; /* of players */
} PlayPage;

static void show_games(Studio *studio, PlayPage *page, Rect *bar)
{
    for (size_t i = 0; i < games_count(); i++) {
        const GameType *type = games_at(i);
        if (ui_button(studio->ui, rect_cut_left(bar, 84),
                      (UiButtonStyle){type->name, .on = type == page->setup.type})) {
            page->setup.type = type;
            page->setup.start[0] = '\0';
        }
        rect_cut_left(bar, 2);
    }
}

/* Scenes are offered by name, and levels by number. */
static void show_start(Studio *studio, PlayPage *page, Rect rect)
{
    LiveSetup *setup = &page->setup;
    Item like;
    if (!links_find_kind(setup->type->name, setup->type->start_kind, &like)) {
        float level = 1;
        number_read_float(setup->start, 1, START_LIMIT, &level, NULL);
        if (ui_number(studio->ui, rect, "Level", &level,
                      (UiRange){1, START_LIMIT, 1, "level", false})) {
            text_copy(setup->start, sizeof setup->start, number_text(roundf(level)).text);
        }
        return;
    }
    UiMenuItem items[START_LIMIT];
    size_t count = 0;
    size_t chosen = 0;
    bool is_there = false;
    for (const IniSection *section;
         count < START_LIMIT && (section = item_at(&studio->data, &like, count)); count++) {
        items[count] = (UiMenuItem){.label = section->name};
        if (text_is(section->name, setup->start)) {
            chosen = count;
            is_there = true;
        }
    }
    if (ui_dropdown(studio->ui, rect, "Start", items, count, &chosen)) {
        text_copy(setup->start, sizeof setup->start, items[chosen].label);
    } else if (!is_there) {
        setup->start[0] = '\0';
    }
}

static void show(Studio *studio, void *state, Rect area)
{
    PlayPage *page = state;
    Ui *ui = studio->ui;
    LiveSetup *setup = &page->setup;
    if (!setup->type) {
        *setup = (LiveSetup){games_first(), .seat_count = STUDIO_SEATS};
    }
    Rect bar = stage_cut_bar(ui, &area);
    show_games(studio, page, &bar);
    rect_cut_left(&bar, 16);
    if (setup->type->start_kind) {
        show_start(studio, page, rect_cut_left(&bar, 140));
        rect_cut_left(&bar, UI_GAP);
    }
    preview_view_choose_seats(ui, rect_cut_left(&bar, 96), &setup->seat_count);
    rect_cut_left(&bar, 16);
    unsigned who = page->is_empty;
    ui_segments(ui, rect_cut_left(&bar, 220), (const char *const[]){"Bots play", "Nobody plays"}, 2,
                &who);
    page->is_empty = who == 1;
    rect_cut_left(&bar, 16);
    if (ui_button(ui, rect_cut_left(&bar, 110),
                  (UiButtonStyle){"Start again", ICON_RESTART, .flat = true})) {
        stage_restart(studio);
    }
    const uint8_t bots = setup->seat_count < BOT_LIMIT ? setup->seat_count : BOT_LIMIT;
    setup->bot_count = page->is_empty ? 0 : bots;
    stage_show_game(studio, area, setup, NULL);
    if (!studio->hint) {
        studio->hint = "Drop frames, a sprite sheet or a GIF on this window to add a creature.";
    }
}

const PageType PLAY_PAGE = {"Play", sizeof(PlayPage), .show = show};
