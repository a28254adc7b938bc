/* Under the stage: playing and seeking, and the count of particles against the game's budget. */
#include <stdio.h>

#include "tools/editors/particles/view.h"

#define ICON_REPEAT "2 8 2 5 13 5; 11 2.5 13.5 5 11 7.5; 14 8 14 11 3 11; 5 8.5 2.5 11 5 13.5"

static const double REST_SECONDS = 0.4;
static const double LONGEST_GAP = 0.1; /* after a stall, the effect waits for the window */

void timeline_play(EffectView *view)
{
    static const double paces[PACE_COUNT] = {1, 0.25, 0.1};
    Ui *ui = view->editor->ui;
    EffectPlayer *player = &view->player;
    const double passed = fmin((double)(ui->now - view->ticked_at) / SECONDS(1), LONGEST_GAP);
    /* The rest before a repeat lasts as long in slow motion as at full speed. */
    const bool over =
        player->time > effect_length(&player->effect) + REST_SECONDS * paces[view->pace];
    view->ticked_at = ui->now;
    player->circling = view->toggles[TOGGLE_CIRCLE];
    if (view->toggles[TOGGLE_PAUSE] || ui->held == ui_id(ui, "timeline") ||
        (over && !view->toggles[TOGGLE_REPEAT])) {
        return;
    }
    if (over) {
        player_seek(player, 0);
    }
    /* Slow motion takes shorter steps, not fewer, so that it stays smooth. */
    view->owed += passed;
    while (view->owed >= 1.0 / PLAYER_STEPS_A_SECOND) {
        view->owed -= 1.0 / PLAYER_STEPS_A_SECOND;
        player_step(player, paces[view->pace] / PLAYER_STEPS_A_SECOND);
    }
    ui->animating = true;
}

static void show_transport(EffectView *view, Rect row)
{
    static const char *const labels[PACE_COUNT] = {"1×", "1/4", "1/10"};
    Editor *editor = view->editor;
    editor_command_button(editor, rect_cut_left(&row, 30), "R",
                          (UiButtonStyle){.icon = ICON_RESTART, .flat = true});
    editor_command_button(
        editor, rect_cut_left(&row, 34), "P",
        (UiButtonStyle){.icon = view->toggles[TOGGLE_PAUSE] ? ICON_PLAY : ICON_PAUSE});
    rect_cut_left(&row, 2);
    editor_command_button(
        editor, rect_cut_left(&row, 30), "L",
        (UiButtonStyle){.icon = ICON_REPEAT, .on = view->toggles[TOGGLE_REPEAT], .flat = true});
    rect_cut_left(&row, 10);
    ui_tip(editor->ui, row, "Slow motion  (1, 2, 3)");
    ui_segments(editor->ui, row, labels, PACE_COUNT, &view->pace);
}

static void show_graph(EffectView *view, Rect rect)
{
    Ui *ui = view->editor->ui;
    const EffectStats *stats = &view->stats;
    const Rect plot = rect_inset(rect, 4, 3);
    if (ui_touch(ui, ui_id(ui, "timeline"), rect).held) {
        player_seek(&view->player,
                    stats->span * clamp((ui->pointer.x - plot.x) / plot.width, 0, 1));
    }
    ui_tip(ui, rect, "The particles alive over time. Drag to wind the effect.");
    ui_fill_rounded(ui, rect, UI_RADIUS, UI_DEEP);
    const float share = fminf((float)view->player.time / stats->span, 1);
    for (int x = 0; x < (int)plot.width; x++) {
        const float along = (float)x / plot.width;
        const uint32_t count = stats->counts[(size_t)(along * STATS_COLUMNS)];
        const float height = plot.height * (float)count / fmaxf((float)stats->peak, 1);
        const Colour colour = count > view->player.limit ? UI_WARNING : UI_CHOSEN;
        ui_fill(ui, (Rect){plot.x + (float)x, rect_bottom(plot) - height, 1, height},
                colour_fade(colour, along <= share ? 1 : 0.5F));
    }
    ui_fill(ui, (Rect){roundf(plot.x + plot.width * share) - 1, rect.y, 2, rect.height}, WHITE);

    char times[64];
    const float length = effect_length(&view->player.effect);
    snprintf(times, sizeof times, isinf(length) ? "%.2f s, endless" : "%.2f of %.2f s",
             fmin(view->player.time, length), length);
    ui_text(ui, rect_inset(plot, 6, 0), times,
            (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_RIGHT});
}

static void show_budget(EffectView *view, Rect rect)
{
    Ui *ui = view->editor->ui;
    const uint32_t alive = particles_alive(view->player.particles);
    const uint32_t peak = view->stats.peak;
    const uint32_t limit = view->player.limit;
    const Colour colour = peak > limit ? UI_WARNING : UI_ACCENT;
    ui_tip(ui, rect,
           peak > limit
               ? "Over the budget: the game leaves out the particles that it has no room for"
               : "The budget is shared with every other effect on the screen");
    char text[64];
    const Rect words = rect_cut_top(&rect, UI_ROW);
    snprintf(text, sizeof text, "%u alive", alive);
    ui_text(ui, words, text, (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    snprintf(text, sizeof text, "peak %u%s of %u", peak, peak == DEMAND_LIMIT ? "+" : "", limit);
    ui_text(ui, words, text,
            (UiTextStyle){UI_PLAIN, peak > limit ? UI_WARNING : UI_DIM, ALIGN_RIGHT});

    const Rect bar = rect_cut_top(&rect, 8);
    ui_fill(ui, bar, UI_DEEP);
    ui_fill(ui, (Rect){bar.x, bar.y, bar.width * fminf((float)peak / (float)limit, 1), bar.height},
            colour_fade(colour, 0.35F));
    ui_fill(ui, (Rect){bar.x, bar.y, bar.width * (float)alive / (float)limit, bar.height}, colour);
}

void effect_timeline_show(EffectView *view, Rect area)
{
    area = rect_inset(area, UI_MARGIN, 9);
    show_transport(view, rect_inset(rect_cut_left(&area, 226), 0, 5));
    show_budget(view, rect_cut_right(&area, 206));
    show_graph(view, rect_inset(area, 14, 0));
}
