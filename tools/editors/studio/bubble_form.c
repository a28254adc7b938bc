#include "tools/editors/studio/bubble_form.h"

#include "common/base/text.h"
#include "tools/editors/studio/bubble_canvas.h"
#include "tools/editors/studio/form.h"

enum { FIRST_SHOTS = 30, FIRST_SCORE = 2000 };

static bool show_title(Studio *studio, BubblesLevel *level, Rect *column)
{
    char typed[LEVEL_NAME_SIZE];
    text_copy(typed, sizeof typed, level->title);
    const Rect rect = form_row(studio, column, "Title",
                               "Its title in English. The page Words and looks has the Chinese.");
    if (!ui_field(studio->ui, rect, "Title", typed, sizeof typed) || !*text_trim(typed)) {
        return false;
    }
    text_copy(level->title, sizeof level->title, text_trim(typed));
    return true;
}

/* `labels` ends with NULL, and the first stands for the value `first`. */
static bool show_choice(Ui *ui, Rect rect, const char *const *labels, uint32_t first,
                        uint32_t *value)
{
    unsigned count = 0;
    while (labels[count]) {
        count++;
    }
    unsigned chosen = *value - first;
    const bool has_changed = ui_segments(ui, rect, labels, count, &chosen);
    *value = chosen + first;
    return has_changed;
}

static bool show_count(Ui *ui, Rect rect, const char *name, uint32_t *value, UiRange range)
{
    float number = (float)*value;
    const bool has_changed = ui_number(ui, rect, name, &number, range);
    *value = (uint32_t)roundf(number);
    return has_changed;
}

static bool show_refill(Studio *studio, const BubblesArt *art, BubblesLevel *level, Rect *column)
{
    const Rect row = form_row(studio, column, "New rows",
                              "The colours that refill the board. Those painted on it always do.");
    const Palette before = level->palette;
    for (Bubble colour = 1; colour <= COLOUR_COUNT; colour++) {
        const FilePath tip = file_path("Colour %u in new rows", colour);
        const UiButtonStyle style = {.tip = tip.text, .on = before >> colour & 1, .flat = true};
        if (bubble_canvas_button(studio->ui, art, colour,
                                 rect_column(row, colour - 1U, COLOUR_COUNT, 2), style) &&
            before != 1U << colour) {
            level->palette ^= (Palette)(1U << colour);
        }
    }
    return level->palette != before;
}

static bool show_goal(Studio *studio, const BubblesArt *art, BubblesLevel *level, Rect *column)
{
    Ui *ui = studio->ui;
    bool has_changed = show_choice(
        ui,
        form_row(studio, column, "Goal",
                 "To clear the board, to clear it within so many shots, or to reach a score."),
        KEYS("Clear", "Shots", "Score"), GOAL_CLEAR, &level->goal);
    if (has_changed) {
        level->target = level->goal == GOAL_SHOTS ? FIRST_SHOTS : FIRST_SCORE;
    }
    if (level->goal == GOAL_SHOTS) {
        has_changed |= show_count(
            ui, form_row(studio, column, "Target", "The shots that a player has."), "Target",
            &level->target, (UiRange){1, SHOTS_TARGET_LIMIT, 1, "shots", false});
    } else if (level->goal == GOAL_SCORE) {
        has_changed |=
            show_count(ui, form_row(studio, column, "Target", "The score that wins the level."),
                       "Target", &level->target, (UiRange){1, SCORE_TARGET_LIMIT, 10, NULL, false});
        has_changed |= show_refill(studio, art, level, column);
    }
    return has_changed;
}

bool bubble_form_show(Studio *studio, const BubblesArt *art, BubblesLevel *level, Rect *column)
{
    Ui *ui = studio->ui;
    bool has_changed = show_title(studio, level, column);
    has_changed |= show_choice(ui, form_row(studio, column, "World", "Its backdrop and music."),
                               KEYS("Town", "Peaks", "Moon"), 1, &level->theme);
    has_changed |= show_count(
        ui, form_row(studio, column, "Lanterns", "The misses that push in a new row, on hard."),
        "Lanterns", &level->patience, (UiRange){LEAST_LANTERNS, LANTERNS_LIMIT, 1, NULL, false});
    has_changed |=
        show_choice(ui, form_row(studio, column, "Ceiling", "What the ceiling does with a shot."),
                    KEYS("Holds", "Bounces"), 0, &level->board.springy);
    has_changed |= show_goal(studio, art, level, column);
    return has_changed;
}
