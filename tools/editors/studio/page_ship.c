/* From a project to a pack on a cabinet: check it, see what it pays, and sign and send it. */
#include "tools/editors/studio/page_ship_balance.h"
#include "tools/editors/studio/page_ship_check.h"
#include "tools/editors/studio/page_ship_send.h"
#include "tools/editors/studio/pages.h"

enum { CHECK_WIDTH = 330, SEND_WIDTH = 372, PADDING = 14 };

static void begin(const Studio *studio, ShipPage *page)
{
    page->is_begun = true;
    page->balance = balance_usual_order();
    page->publisher = publisher_look(publisher_usual_folder().text, studio->workspace.folder.text);
    page->board.port = file_path("auto");
}

static void start(const Studio *studio, ShipPage *page)
{
    const Publisher *publisher = &page->publisher;
    const char *folder = studio->workspace.folder.text;
    const ShipOrder order = {
        page->asked,
        studio->workspace.folder,
        .revision = studio->pack.revision,
        .rules_digest = ship_page_rules_digest(studio),
        .keys = publisher->state == PUBLISHER_READY ? publisher->folder : (FilePath){""},
        .balance = page->balance,
        .stick = stick_order_new(page->stick.text, folder, publisher->fingerprint.text,
                                 page->sends_keys),
        .board = page->board};
    page->is_asked = false;
    page->checked_revision = studio->pack.revision;
    ship_tasks_start(&page->tasks, &order);
}

static bool follow(Studio *studio, void *state)
{
    ShipPage *page = state;
    const bool has_ended = ship_tasks_follow(&page->tasks);
    if (has_ended && studio->page != PAGE_SHIP && page->tasks.order.task != SHIP_CHECK) {
        ui_tell(studio->ui, "The page Ship has finished.");
    }
    if (page->is_asked && !page->tasks.job && !workspace_is_unsaved(&studio->workspace) &&
        studio->pack.revision >= page->awaited_revision) {
        start(studio, page);
    }
    return has_ended || page->is_asked || page->tasks.job;
}

static void show(Studio *studio, void *state, Rect area)
{
    ShipPage *page = state;
    Ui *ui = studio->ui;
    if (!page->is_begun) {
        begin(studio, page);
    }
    const Rect check = ui_panel(ui, rect_cut_left(&area, CHECK_WIDTH), rect_cut_right);
    const Rect send = ui_panel(ui, rect_cut_right(&area, SEND_WIDTH), rect_cut_left);
    ui_fill(ui, area, UI_PANEL);
    ship_page_show_check(studio, page, rect_inset(check, PADDING, PADDING));
    ship_page_show_balance(studio, page, rect_inset(area, PADDING, PADDING));
    ship_page_show_send(studio, page, rect_inset(send, PADDING, PADDING));
}

static void close_page(void *state)
{
    ShipPage *page = state;
    ship_tasks_close(&page->tasks);
}

const PageType SHIP_PAGE = {"Ship", sizeof(ShipPage), close_page, show, .follow = follow};
