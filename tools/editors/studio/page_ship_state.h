/* What the three columns of the page Ship share: its state, asking for a task, and their look. */
#pragma once

#include "crypto_board/protocol/permit_file.h"
#include "tools/editors/studio/ship/publisher.h"
#include "tools/editors/studio/ship/tasks.h"
#include "tools/editors/studio/studio.h"

enum { SHIP_BUTTON_HEIGHT = 30 };

typedef enum ShipTone { SHIP_GOOD, SHIP_DOUBTFUL, SHIP_BAD } ShipTone;

typedef struct ShipPage {
    bool is_begun;
    ShipTasks tasks;
    /* A task starts once the project is saved and read, and the one before it has ended. */
    bool is_asked;
    ShipTask asked;
    uint32_t awaited_revision;
    uint32_t checked_revision; /* at which the last task began */

    BalanceOrder balance;
    Publisher publisher;
    bool is_for_board;
    FilePath stick;
    bool sends_keys;
    BoardOrder board;
    FilePath request_file; /* for a permit, which waits for the artist's word; or empty */
    PermitRequest request;

    UiScroll findings_scroll;
    UiScroll send_scroll;
} ShipPage;

/* A check that is under way gives way, since every task checks. */
void ship_page_ask(ShipPage *page, ShipTask task);

/* Of the project's names and data, which are all that bots play by. */
uint64_t ship_page_rules_digest(const Studio *studio);

/* The task's button; or while it runs, its progress and a way to cancel it. */
void ship_page_show_task(Studio *studio, ShipPage *page, Rect rect, ShipTask task,
                         const char *label, bool is_possible);

Colour ship_page_colour(ShipTone tone);

/* These cut from the top of the column. */
void ship_page_title(Ui *ui, Rect *column, const char *number, const char *title);
void ship_page_banner(Ui *ui, Rect *column, ShipTone tone, const char *headline, const char *text);

/* A banner with the cause, unless the project has changed since the task failed. */
void ship_page_show_failure(Studio *studio, const ShipPage *page, Rect *column, ShipTask task,
                            const char *headline);

/* A row that shows a folder. True when it is to be chosen anew. */
bool ship_page_folder_row(Ui *ui, Rect *column, const char *label, const char *folder,
                          const char *tip);

/* The folder that was chosen, or that of the file. */
FilePath ship_page_chosen_folder(const FileList *files);
