#include "tools/editors/studio/page_ship_send.h"

#include <stdio.h>

#include "tools/editors/shared/folder.h"
#include "tools/editors/studio/page_ship_keys.h"
#include "tools/editors/studio/page_ship_permit.h"

enum { STEP_INDENT = 22 };

/* The steps on the cabinet, as they are shown. */
typedef struct StepList {
    Ui *ui;
    Rect *column;
    unsigned count;
} StepList;

static bool take_stick(Studio *studio, void *context, const FileList *files, Error *error)
{
    ShipPage *page = context;
    const FilePath folder = ship_page_chosen_folder(files);
    if (path_lies_within(folder.text, studio->workspace.folder.text)) {
        return error_set(error, "That is within the project. Choose a stick, or another folder.");
    }
    page->stick = folder;
    return true;
}

static void show_stick(Studio *studio, ShipPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    if (!folder_exists(page->stick.text)) {
        page->stick = stick_find();
    }
    const char *stick = page->stick.text;
    if (ship_page_folder_row(ui, column, "Stick",
                             stick[0] ? stick : "Plug one in, or choose a folder",
                             "Choose the stick, or any folder")) {
        studio_choose(
            studio,
            (FileChooser){"The stick's top folder", .extensions = {".pack"}, .wants_folder = true},
            stick[0] ? file_path("%s/", stick).text : NULL, take_stick, page);
    }
    const Rect row = ui_wide_row(column);
    studio_hint(studio, row,
                "A cabinet needs your keys once, or else a permit. Tick this only if you take the "
                "stick there yourself.");
    ui_tick_box(ui, row, "Add my secret keys, to set up my own cabinet", &page->sends_keys);
}

static void show_board(Studio *studio, ShipPage *page, Rect *column)
{
    Ui *ui = studio->ui;
    const Rect port = ui_form_row(ui, column, "Port", NULL);
    studio_hint(studio, port,
                "Plug the crypto board into this PC. 'auto' finds it, or give a port such as "
                "/dev/ttyACM0.");
    ui_field(ui, port, "Port", page->board.port.text, UI_TEXT_SIZE);
    const Rect row = ui_wide_row(column);
    studio_hint(studio, row,
                "A board keeps to its first publisher, until its memory card is emptied.");
    ui_tick_box(ui, row, "If the board is new, make it mine", &page->board.may_provision);
}

static void add_step(StepList *steps, const char *text)
{
    char number[16];
    snprintf(number, sizeof number, "%u.", ++steps->count);
    Rect rest = *steps->column;
    Rect margin = rect_cut_left(&rest, STEP_INDENT);
    ui_paragraph(steps->ui, &margin, number, UI_ACCENT);
    ui_paragraph(steps->ui, &rest, text, UI_TEXT_COLOUR);
    rect_cut_top(steps->column, rest.y - steps->column->y + UI_GAP);
}

static void add_permit_step(StepList *steps)
{
    add_step(steps,
             "The first time, also choose Ask for a permit. Answer the file that it saves, with "
             "the button below, and install the answer.");
}

static void show_stick_steps(StepList *steps, const StickOrder *order)
{
    add_step(steps,
             "Plug in the stick and a crypto board. Press the test switch, and open System > "
             "Install from a stick.");
    add_step(steps, file_path("The first time, install %s.", order->key_name.text).text);
    if (!order->with_keys) {
        add_permit_step(steps);
    }
    add_step(
        steps,
        file_path("Install %s. The cabinet starts again with it.", order->pack_name.text).text);
    if (order->with_keys) {
        add_step(steps, "Delete the keys from the stick.");
    }
}

static void show_board_steps(StepList *steps, bool is_paired)
{
    if (is_paired) {
        add_step(steps, "Plug the board back into its cabinet, which then plays your pack.");
        return;
    }
    add_step(steps, "Put publisher.pub, from your keys, on a stick. Plug that and the board in.");
    add_step(
        steps,
        "Press the test switch, open System > Install from a stick, and install publisher.pub.");
    add_permit_step(steps);
}

static void show_outcome(Studio *studio, const ShipPage *page, Rect *column, ShipTask task)
{
    Ui *ui = studio->ui;
    const ShipResults *results = &page->tasks.results;
    const ShipOutcome *outcome = &results->outcomes[task];
    if (page->tasks.job && page->tasks.order.task == task) {
        return;
    }
    if (outcome->end == SHIP_FAILED) {
        ship_page_show_failure(studio, page, column, task, "It was not sent");
    }
    if (outcome->end != SHIP_DONE) {
        return;
    }
    if (outcome->order.revision != studio->pack.revision) {
        ship_page_banner(ui, column, SHIP_DOUBTFUL, "The project has changed since it was sent",
                         "");
    } else if (task == SHIP_TO_STICK) {
        ship_page_banner(ui, column, SHIP_GOOD, "The pack is on the stick",
                         file_path("It is in %s. Eject the stick before you pull it out.",
                                   outcome->order.stick.folder.text)
                             .text);
    } else {
        ship_page_banner(ui, column, SHIP_GOOD, "The pack is on the board", "");
    }
    ui_text(ui, ui_wide_row(column), "Next, at the cabinet",
            (UiTextStyle){UI_BOLD, UI_TEXT_COLOUR, ALIGN_LEFT});
    StepList steps = {ui, column, 0};
    if (task == SHIP_TO_STICK) {
        show_stick_steps(&steps, &outcome->order.stick);
    } else {
        show_board_steps(&steps, results->is_board_paired);
    }
}

/* Where there is nowhere to send it yet, the button says what is missing. */
static const char *find_obstacle(const ShipPage *page)
{
    if (page->publisher.state != PUBLISHER_READY) {
        return "Make or choose your keys first";
    }
    return page->is_for_board || page->stick.text[0] ? NULL : "Choose a stick first";
}

void ship_page_show_send(Studio *studio, ShipPage *page, Rect column)
{
    Ui *ui = studio->ui;
    ship_page_title(ui, &column, "3", "Sign and send");
    column = ui_begin_scroll(ui, &page->send_scroll, column);
    ship_page_show_label(studio, page, &column);
    ship_page_show_keys(studio, page, &column);
    rect_cut_top(&column, UI_MARGIN + UI_GAP);
    unsigned place = page->is_for_board;
    ui_segments(ui, ui_wide_row(&column),
                (const char *const[]){"To a USB stick", "To a crypto board"}, 2, &place);
    rect_cut_top(&column, UI_GAP);
    /* What is being sent stays in sight, with its way to cancel. */
    const ShipTask running = page->tasks.job ? page->tasks.order.task : SHIP_CHECK;
    if (running != SHIP_TO_STICK && running != SHIP_TO_BOARD && !page->is_asked) {
        page->is_for_board = place == 1;
    }
    (page->is_for_board ? show_board : show_stick)(studio, page, &column);
    rect_cut_top(&column, UI_GAP);
    const ShipTask task = page->is_for_board ? SHIP_TO_BOARD : SHIP_TO_STICK;
    const char *obstacle = find_obstacle(page);
    ship_page_show_task(studio, page, rect_cut_top(&column, SHIP_BUTTON_HEIGHT), task,
                        obstacle ? obstacle : "Build and send the pack", !obstacle);
    rect_cut_top(&column, UI_MARGIN);
    show_outcome(studio, page, &column, task);
    rect_cut_top(&column, UI_MARGIN);
    ship_page_show_permit(studio, page, &column);
    ui_end_scroll(ui, &page->send_scroll, column);
}
