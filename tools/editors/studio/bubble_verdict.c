#include "tools/editors/studio/bubble_verdict.h"

#include "tools/editors/studio/bubble_canvas.h"

#define WON_COLOUR COLOUR(0x5FD38D)

enum { SHOT_MS = 800, BAR_SHOTS = 150 /* that fill a bar of difficulty */ };

static bool is_whole(const BubbleFile *file)
{
    return file && !file->fault.text[0] &&
           level_check_board(&file->level.board, &(unsigned){0}, NULL);
}

void bubble_verdict_follow(BubbleVerdict *verdict, Ui *ui, const BubbleFiles *files,
                           const BubbleFile *file)
{
    const BubbleFile *const rated[] = {file, file > files->items ? file - 1 : NULL,
                                       file + 1 < files->items + files->count ? file + 1 : NULL};
    if (verdict->stamp != file->stamp) {
        verdict->stamp = file->stamp;
        verdict->search = (ProofSearch){0};
        verdict->shot = 0;
        verdict->shown_at = ui->now;
    }
    /* One game a frame, in the pass that is shown, and none during a stroke. */
    bool may_play = ui->event.kind == UI_NOTHING && !ui->held && is_whole(file);
    if (may_play && !verdict->search.is_over) {
        proof_search_step(&verdict->search, files->rules, &file->level);
        may_play = false;
        ui->animating = true;
    }
    for (size_t i = 0; i < COUNT_OF(rated); i++) {
        LevelRating *rating = &verdict->ratings[i];
        const uint64_t stamp = is_whole(rated[i]) ? rated[i]->stamp : 0;
        if (rating->stamp != stamp) {
            *rating = (LevelRating){.stamp = stamp};
        }
        if (may_play && stamp != 0 && verdict->search.proof.count > 0 &&
            rating->measure.games < DIFFICULTY_GAMES) {
            difficulty_measure_step(&rating->measure, files->rules, &rated[i]->level);
            may_play = false;
            ui->animating = true;
        }
    }
}

static void show_banner(Ui *ui, Rect *column, const char *icon, Colour colour, const char *text)
{
    Rect banner = rect_cut_top(column, 34);
    ui_fill_rounded(ui, banner, UI_RADIUS, colour_fade(colour, 0.16F));
    ui_icon(ui, rect_cut_left(&banner, 34), icon, colour);
    ui_text(ui, banner, text, (UiTextStyle){UI_BOLD, colour, ALIGN_LEFT});
    rect_cut_top(column, 2 * UI_GAP);
}

static void show_rating(Ui *ui, Rect *column, const char *label, const LevelRating *rating,
                        Colour colour)
{
    if (rating->stamp == 0) {
        return;
    }
    Rect row = rect_cut_top(column, 20);
    const float difficulty = difficulty_of(&rating->measure);
    ui_note(ui, rect_cut_left(&row, 96), label);
    const bool is_known = rating->measure.games == DIFFICULTY_GAMES;
    ui_text(ui, rect_cut_right(&row, 40), is_known ? file_path("%.0f", difficulty).text : "...",
            (UiTextStyle){UI_PLAIN, UI_TEXT_COLOUR, ALIGN_RIGHT});
    Rect bar = rect_inset(row, 0, 6);
    ui_fill(ui, bar, UI_DEEP);
    bar.width *= is_known ? sqrtf(fminf(difficulty / BAR_SHOTS, 1)) : 0;
    ui_fill(ui, bar, colour);
}

static void show_difficulty(const BubbleVerdict *verdict, Ui *ui, Rect *column)
{
    const DifficultyMeasure *own = &verdict->ratings[0].measure;
    ui_label(ui, rect_cut_top(column, UI_ROW), "Difficulty, in bubbles spent for each win");
    show_rating(ui, column, "The one before", &verdict->ratings[1], UI_FAINT);
    show_rating(ui, column, "This level", &verdict->ratings[0], UI_ACCENT);
    show_rating(ui, column, "The one after", &verdict->ratings[2], UI_FAINT);
    rect_cut_top(column, UI_GAP);
    if (own->games == DIFFICULTY_GAMES) {
        ui_paragraph(
            ui, column,
            file_path("A fair player won %u of %u games, on hard.", own->wins, own->games).text,
            UI_DIM);
    }
}

void bubble_verdict_show(const BubbleVerdict *verdict, Ui *ui, const BubbleFile *file, Rect *column)
{
    const ProofSearch *search = &verdict->search;
    unsigned row = 0;
    Error error;
    if (!level_check_board(&file->level.board, &row, &error)) {
        show_banner(ui, column, ICON_WARNING, UI_WARNING, "Not finished");
        ui_paragraph(ui, column,
                     row > 0 ? "The bubbles in orange rings hang from nothing. Join them to the "
                               "ceiling, or rub them out."
                             : "Paint at least one bubble of a colour.",
                     UI_DIM);
    } else if (!search->is_over) {
        show_banner(ui, column, ICON_PLAY, UI_DIM, "The solver is playing");
    } else if (search->proof.count == 0) {
        show_banner(ui, column, ICON_WARNING, UI_WARNING, "It cannot be won");
        ui_paragraph(ui, column,
                     file_path("The solver lost all %u of its games, so the pack will not build. "
                               "Try more lanterns, an easier target, or fewer colours.",
                               search->games)
                         .text,
                     UI_DIM);
    } else {
        show_banner(ui, column, ICON_TICK, WON_COLOUR,
                    file_path("It can be won, in %u shot%s", search->proof.count,
                              search->proof.count == 1 ? "" : "s")
                        .text);
        show_difficulty(verdict, ui, column);
    }
}

void bubble_verdict_steer_game(BubbleVerdict *verdict, Ui *ui, Rect bar)
{
    const Proof *proof = &verdict->search.proof;
    if (proof->count == 0) {
        return;
    }
    float shot = (float)(verdict->shot + 1);
    if (ui_number(ui, rect_cut_right(&bar, 96), "Shot", &shot,
                  (UiRange){1, (float)proof->count + 1, 1, "shot", true})) {
        verdict->shot = (uint32_t)roundf(shot) - 1;
        verdict->is_paused = true;
    }
    rect_cut_right(&bar, UI_GAP);
    verdict->is_paused ^=
        ui_button(ui, rect_cut_right(&bar, 30),
                  (UiButtonStyle){.icon = verdict->is_paused ? ICON_PLAY : ICON_PAUSE,
                                  .tip = "Play or pause the solver's game",
                                  .flat = true});
    ui_text(ui, rect_inset(bar, UI_GAP, 0), "The solver's game",
            (UiTextStyle){UI_PLAIN, UI_DIM, ALIGN_RIGHT});
    if (!verdict->is_paused && ui->now - verdict->shown_at >= MILLISECONDS(SHOT_MS)) {
        verdict->shown_at = ui->now;
        verdict->shot = (verdict->shot + 1) % (proof->count + 1);
    }
    ui->animating |= !verdict->is_paused;
}

void bubble_verdict_show_game(const BubbleVerdict *verdict, Ui *ui, const BubblesRules *rules,
                              const BubbleFile *file, Rect area)
{
    const Proof *proof = &verdict->search.proof;
    if (proof->count == 0) {
        ui_text(ui, area, "The solver's winning game shows here.",
                (UiTextStyle){UI_PLAIN, UI_FAINT, ALIGN_CENTRE});
        return;
    }
    const Round round = proof_replay(rules, &file->level, proof, verdict->shot);
    bubble_canvas_show_round(ui, &rules->art, &round,
                             verdict->shot < proof->count ? &proof->shots[verdict->shot] : NULL,
                             area);
}
