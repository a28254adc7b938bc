/* The studio's whole window on a starter project, given events directly. Widgets are found by the
 * words that they show, or by their tips. */
#pragma once

#include "common/ui/pass.h"
#include "tests/support/test.h"
#include "tools/editors/studio/shell.h"

typedef struct ShownText {
    char *text;
    Rect place;
    bool is_overlay; /* as an open list is */
} ShownText;

typedef struct StudioTest {
    Ui *ui;
    Audio *audio;
    Shell shell;
    Studio *studio;
    FilePath folder;
    ShownText *shown; /* in the last pass */
    size_t shown_count;
    size_t shown_capacity;
} StudioTest;

/* Set-up and tear-down for cmocka, of one test or of a group. The window is 1366 by 700. */
int studio_test_open(void **state);
int studio_test_close(void **state);

/* Closes the studio, and opens the same project again. */
void studio_test_restart(StudioTest *test);

/* Gives the event, and then makes the pass that a window would show. It waits for imports
 * that can end. */
void studio_send(StudioTest *test, UiEvent event);
void studio_key(StudioTest *test, const char *key);
void studio_type(StudioTest *test, const char *text);
void studio_drop(StudioTest *test, const char *const *paths);
void studio_click_at(StudioTest *test, Vec2 at);
void studio_drag(StudioTest *test, Vec2 from, Vec2 to);

/* Whether any text that shows holds `part`. */
bool studio_shows(const StudioTest *test, const char *part);

/* The place of the last such text that is drawn, which is the topmost. It fails if there is none.
 */
Rect studio_find(const StudioTest *test, const char *text);
void studio_click(StudioTest *test, const char *text);

/* Clicks the widget of the form's row that has this label. */
void studio_click_row(StudioTest *test, const char *label);

/* Types into that row, or picks from its list. */
void studio_fill(StudioTest *test, const char *label, const char *text);
void studio_pick(StudioTest *test, const char *label, const char *choice);

/* Each makes passes until that holds, and fails if it has not after a minute. */
void studio_await_text(StudioTest *test, const char *part);

/* Until the game has taken the files as they now are, or has refused them. */
void studio_await_reload(StudioTest *test);

/* A file of the project as it is on the disk; "" if there is none. It lasts until the next call. */
const char *studio_file(const StudioTest *test, const char *name);

/* How many mistakes are listed, once the files have been read. */
size_t studio_problem_count(StudioTest *test);

/* The rules of fishing as the game has them, once the files have been read with no mistake. */
const FishingRules *studio_rules(StudioTest *test);

/* Saves a white picture as a scratch file. */
FilePath studio_save_picture(const char *name, int32_t width, int32_t height);

/* Saves a file of the project as another program would. */
void studio_save_file(const StudioTest *test, const char *name, const char *text);
