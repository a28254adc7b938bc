#include "tools/editors/studio/stage.h"

#include <string.h>

#include "app/games/fishing/fishing.h"
#include "app/preview/preview_view.h"
#include "common/base/text.h"

enum { CATCH_UP_TICKS = 6, REHEARSAL_BOTS = 2 };

Viewport stage_in(Rect area)
{
    Viewport viewport = {.area = area};
    viewport_fit(&viewport, STAGE_RECT);
    return viewport;
}

uint32_t stage_ticks_since(const Ui *ui, Micros *last)
{
    const Micros tick = SECONDS(1) / TICKS_PER_SECOND;
    const Micros ticks = (ui->now - *last) / tick;
    *last = ticks > CATCH_UP_TICKS ? ui->now : *last + ticks * tick;
    return (uint32_t)(ticks > CATCH_UP_TICKS ? CATCH_UP_TICKS : ticks);
}

static bool is_running(const Studio *studio, const LiveSetup *setup, const Rehearsal *rehearsal)
{
    const LiveSetup *running = &studio->game.setup;
    return running->type == setup->type && strcmp(running->start, setup->start) == 0 &&
           running->seat_count == setup->seat_count && running->bot_count == setup->bot_count &&
           studio->rehearsal.kind == rehearsal->kind &&
           studio->rehearsal.phase == rehearsal->phase &&
           strcmp(studio->rehearsal.name, rehearsal->name) == 0 &&
           !live_game_is_outdated(&studio->game);
}

void stage_show_game(Studio *studio, Rect area, const LiveSetup *setup, const Rehearsal *rehearsal)
{
    static const Rehearsal PLAIN_PLAY = {0};
    Ui *ui = studio->ui;
    LiveGame *live = &studio->game;
    rehearsal = rehearsal ? rehearsal : &PLAIN_PLAY;
    if (!is_running(studio, setup, rehearsal)) {
        studio->rehearsal = *rehearsal;
        live_game_start(live, setup, live_pack_group, &studio->pack, &studio->pack.theme,
                        &studio->game_fault);
    }
    studio->trial = *setup;
    ui_fill(ui, area, UI_DEEP);
    if (!live->game) {
        ui_text(ui, area, studio->game_fault.text,
                (UiTextStyle){UI_PLAIN, UI_WARNING, ALIGN_CENTRE});
        return;
    }
    for (uint32_t ticks = stage_ticks_since(ui, &studio->ticked_at); ticks > 0 || live->age == 0;
         ticks -= ticks > 0) {
        rehearsal_direct(rehearsal, live);
        live_game_tick(live, studio->is_heard ? studio->pack.audio : NULL);
    }
    const Viewport viewport = stage_in(area);
    const Rect clip = viewport_enter_stage(&viewport, ui);
    rehearsal_draw(rehearsal, live, ui->list);
    ui_set_clip(ui, clip);
    preview_view_frame(ui, &viewport);
    ui->animating = studio->game_shown = true;
}

void stage_aim_trial(Studio *studio, const Preview *preview)
{
    LiveSetup *trial = &studio->trial;
    *trial = (LiveSetup){&fishing_game, .seat_count = preview_seats(preview)};
    text_copy(trial->start, sizeof trial->start,
              preview_rules(preview)->scenes[preview_scene(preview)].name);
}

void stage_rehearse(Studio *studio, Rect area, const Preview *preview, const Rehearsal *rehearsal)
{
    stage_aim_trial(studio, preview);
    LiveSetup setup = studio->trial;
    if (!rehearsal_is_bare(rehearsal)) {
        setup.bot_count = setup.seat_count < REHEARSAL_BOTS ? setup.seat_count : REHEARSAL_BOTS;
    }
    stage_show_game(studio, area, &setup, rehearsal);
}

void stage_restart(Studio *studio)
{
    /* It is only marked, since this pass may have drawn it already. */
    studio->game.setup.seat_count = 0;
    studio->ui->animating = true;
}

Rect stage_cut_bar(Ui *ui, Rect *area)
{
    const Rect bar = ui_panel(ui, rect_cut_top(area, BAR_ROW), rect_cut_bottom);
    return rect_inset((Rect){bar.x, bar.y, bar.width, bar.height - 1}, UI_MARGIN, 5);
}
