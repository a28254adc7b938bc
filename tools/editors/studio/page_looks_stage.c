#include "tools/editors/studio/page_looks_stage.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/games.h"
#include "app/preview/preview_view.h"
#include "tools/editors/studio/stage.h"
#include "tools/editors/studio/word_lists.h"

enum { FIRST_SEATS = 2, BOT_LIMIT = 4, LEAST_ROOM_BELOW = 150 };

const char *const LANGUAGE_LABELS[LANGUAGE_COUNT] = {"English", "Chinese"};

static const UiMenuItem SCREENS[SCREEN_COUNT] = {
    {.label = "Nobody plays"}, {.label = "Bots play"}, {"The start-up", .divided = true},
    {.label = "The chooser"},  {.label = "A fault"},   {.label = "A desk's keys"}};

void looks_stage_init(LooksStage *stage, const Studio *studio)
{
    stage->setup = (LiveSetup){studio->trial.type, .seat_count = FIRST_SEATS};
    decor_init(&stage->decor, studio->pack.fonts);
}

void looks_stage_free(LooksStage *stage)
{
    if (stage->setup.type) {
        decor_free(&stage->decor);
    }
}

void looks_stage_turn(Studio *studio, LooksStage *stage, LooksScreen screen)
{
    stage->screen = screen;
    if (screen == SCREEN_TITLE) {
        stage_restart(studio);
    }
}

void looks_stage_turn_to_word(Studio *studio, LooksStage *stage, const char *key)
{
    /* The first whose part the key holds counts. */
    static const struct {
        const char *part;
        LooksScreen screen;
    } PLACES[] = {{"fault.", SCREEN_FAULT},       {"cabinet.name", SCREEN_BOOT},
                  {"cabinet.boot.", SCREEN_BOOT}, {"cabinet.chooser.", SCREEN_CHOOSER},
                  {"cabinet.keys.", SCREEN_KEYS}, {"cabinet.", SCREEN_FAULT},
                  {".about", SCREEN_CHOOSER},     {".title", SCREEN_TITLE}};
    const Fault fault = word_fault(key);
    stage->fault = fault < FAULT_COUNT ? fault : 0;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        if (strstr(key, PLACES[i].part)) {
            looks_stage_turn(studio, stage, PLACES[i].screen);
            return;
        }
    }
    if (stage->screen > SCREEN_PLAY) {
        stage->screen = SCREEN_PLAY;
    }
}

static void show_choices(Studio *studio, LooksStage *stage, Rect bar)
{
    Ui *ui = studio->ui;
    UiMenuItem *games = memory_new(games_count(), sizeof *games);
    for (size_t i = 0; i < games_count(); i++) {
        games[i].label = games_at(i)->name;
    }
    size_t chosen = games_index(stage->setup.type);
    if (ui_dropdown(ui, rect_cut_left(&bar, 96), "Game", games, games_count(), &chosen)) {
        stage->setup.type = games_at(chosen);
    }
    free(games);
    rect_cut_left(&bar, UI_GAP);
    chosen = stage->screen;
    if (ui_dropdown(ui, rect_cut_left(&bar, 130), "Screen", SCREENS, SCREEN_COUNT, &chosen)) {
        looks_stage_turn(studio, stage, (LooksScreen)chosen);
    }
    rect_cut_left(&bar, UI_GAP);
    preview_view_choose_seats(ui, rect_cut_left(&bar, 96), &stage->setup.seat_count);
    unsigned language = studio->pack.words->language;
    ui_segments(ui, rect_cut_right(&bar, 150), LANGUAGE_LABELS, LANGUAGE_COUNT, &language);
    studio->pack.words->language = (Language)language;
}

/* Over whatever `rect` holds. */
static void draw_cabinet(Studio *studio, LooksStage *stage, LooksScreen screen, Rect rect)
{
    static const SampleKind KINDS[SCREEN_COUNT] = {[SCREEN_BOOT] = SAMPLE_BOOT,
                                                   [SCREEN_CHOOSER] = SAMPLE_CHOOSER,
                                                   [SCREEN_FAULT] = SAMPLE_FAULT,
                                                   [SCREEN_KEYS] = SAMPLE_KEYS};
    Ui *ui = studio->ui;
    const SampleScreen sample = {KINDS[screen], &studio->pack.theme, stage->setup.type,
                                 stage->setup.seat_count, stage->fault};
    stage->decor.frames_drawn = (uint32_t)(ui->now / (SECONDS(1) / TICKS_PER_SECOND));
    const Viewport viewport = stage_in(rect);
    const Rect clip = viewport_enter_stage(&viewport, ui);
    sample_screen_draw(&stage->decor, &sample, ui->list);
    ui_set_clip(ui, clip);
    preview_view_frame(ui, &viewport);
}

void looks_stage_show(Studio *studio, LooksStage *stage, Rect *area)
{
    Ui *ui = studio->ui;
    show_choices(studio, stage, stage_cut_bar(ui, area));
    const Rect rect = rect_cut_top(area, fminf(roundf(area->width * STAGE_HEIGHT / STAGE_WIDTH),
                                               area->height - LEAST_ROOM_BELOW));
    LiveSetup *setup = &stage->setup;
    const uint8_t bots = setup->seat_count < BOT_LIMIT ? setup->seat_count : BOT_LIMIT;
    setup->bot_count = stage->screen == SCREEN_PLAY || stage->screen == SCREEN_FAULT ? bots : 0;
    if (stage->screen == SCREEN_BOOT) {
        ui_fill(ui, rect, UI_DEEP);
        ui->animating = true;
    } else {
        stage_show_game(studio, rect, setup, NULL);
    }
    if (stage->screen > SCREEN_PLAY) {
        draw_cabinet(studio, stage, stage->screen, rect);
    }
}

void looks_stage_show_small(Studio *studio, LooksStage *stage, Rect area)
{
    Ui *ui = studio->ui;
    const unsigned count = SCREEN_FAULT - SCREEN_BOOT + 1;
    const float height = roundf(area.width / (float)count * STAGE_HEIGHT / STAGE_WIDTH) + UI_ROW;
    if (area.height < height) {
        return;
    }
    area.height = height;
    for (LooksScreen screen = SCREEN_BOOT; screen <= SCREEN_FAULT; screen++) {
        Rect rect = rect_column(area, screen - SCREEN_BOOT, count, UI_GAP);
        const UiTouch touch = ui_touch(ui, ui_id(ui, "small") + screen, rect);
        stage->screen = touch.pressed ? screen : stage->screen;
        const Colour edge = touch.hovered ? UI_FAINT : UI_EDGE;
        ui_fill_rounded(ui, rect, UI_RADIUS, screen == stage->screen ? UI_ACCENT : edge);
        ui_fill_rounded(ui, rect_inset(rect, 1, 1), UI_RADIUS - 1, UI_DEEP);
        const Rect caption = rect_cut_bottom(&rect, UI_ROW + UI_MARGIN);
        rect.height += UI_MARGIN;
        draw_cabinet(studio, stage, screen, rect);
        ui_text(ui, caption, SCREENS[screen].label, (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_CENTRE});
    }
}
