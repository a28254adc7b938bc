#include "app/service/system.h"

#include <stdio.h>
#include <string.h>

#include "common/base/log.h"
#include "common/base/text.h"

enum { STATUS_EVERY_TICKS = 10 * TICKS_PER_SECOND, SWEEP_TICKS = 2 * TICKS_PER_SECOND };

Phrase system_words(const Translations *words, const char *key, const char *detail)
{
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s%s", words_or(words, key, "system.%s", key),
             *detail ? " " : "", detail);
    return phrase;
}

static void ask(Menu *menu, const char *verb, const char *argument)
{
    if (menu->system.is_working || menu->has_queued_job) {
        menu_tell(menu, menu_say(menu, "system.busy"), true);
        return;
    }
    Job job = {.kind = JOB_SYSTEM};
    snprintf(job.request, sizeof job.request, "%s\t%s", verb, argument);
    menu_send(menu, job);
    menu->system.is_working = true;
}

static void ask_agreed(Menu *menu, int unused)
{
    (void)unused;
    ask(menu, menu->system.asked.kind, menu->system.asked.name);
}

static void ask_first(Menu *menu, const char *title, const char *question, const char *verb,
                      const char *argument)
{
    text_copy(menu->system.asked.kind, HELPER_KEY_SIZE, verb);
    text_copy(menu->system.asked.name, sizeof menu->system.asked.name, argument);
    menu_ask(menu, title, question, ask_agreed, 0);
}

void system_done(Menu *menu)
{
    const HelperAnswer *answer = &menu->result.answer;
    SystemPage *page = &menu->system;
    if (menu->result.job.kind == JOB_SYSTEM_STATUS) {
        page->has_status = true;
        return;
    }
    log_info("the system's answer to the menu is '%s'%s%s", answer->key,
             answer->detail[0] ? ": " : "", answer->detail);
    page->is_working = false;
    page->status_ticks = 0;
    const bool is_list = strcmp(answer->key, "files") == 0;
    if (is_list) {
        page->files = *answer;
    }
    page->outcome = is_list ? (Phrase){""} : system_words(menu->words, answer->key, answer->detail);
    page->has_failed = !answer->ok;
}

/* Now and then, since the network's address comes in its own time. */
static void follow_status(Menu *menu)
{
    SystemPage *page = &menu->system;
    if (page->is_working) {
        menu->idle_ticks = 0;
    } else if (page->status_ticks > 0) {
        page->status_ticks--;
    } else if (!menu->has_queued_job &&
               service_worker_give(menu->worker, &(Job){.kind = JOB_SYSTEM_STATUS})) {
        page->status_ticks = STATUS_EVERY_TICKS;
    }
}

void system_draw_outcome(const Menu *menu, const MenuPen *pen, Rect *area)
{
    const SystemPage *page = &menu->system;
    const HelperAnswer *status = &menu->result.status;
    /* What was done while the cabinet was stopped, or by the last boot. */
    const HelperItem *failed = helper_find(status, "failed");
    const HelperItem *earlier = failed ? failed : helper_find(status, "done");
    if (page->is_working) {
        const int percent = service_worker_percent(menu->worker);
        const float sweep = (float)(menu_page(menu)->ticks % SWEEP_TICKS) / SWEEP_TICKS;
        widget_paragraph(pen, area, menu_say(menu, "system.working"), 34, DECOR_GOLD);
        rect_cut_top(area, 20);
        widget_progress(pen, rect_cut_top(area, 24), percent < 0 ? sweep : (float)percent / 100);
    } else if (page->outcome.text[0]) {
        widget_paragraph(pen, area, page->outcome.text, 34,
                         page->has_failed ? MENU_BAD : MENU_GOOD);
    } else if (page->has_status && !status->ok) {
        widget_paragraph(pen, area, system_words(pen->words, status->key, status->detail).text, 34,
                         MENU_BAD);
    } else if (earlier) {
        widget_paragraph(pen, area, system_words(pen->words, earlier->name, earlier->detail).text,
                         34, failed ? MENU_BAD : MENU_GOOD);
    }
}

static void list_files(Menu *menu)
{
    SystemPage *page = &menu->system;
    if (menu_action(menu, "files.again", "") || menu_page(menu)->ticks == 0) {
        page->files.item_count = 0;
        page->files.ok = false;
        ask(menu, "files", "");
    }
    for (const HelperItem *file = page->files.items;
         file < page->files.items + page->files.item_count; file++) {
        const char *kind = words_or(menu->words, file->kind, "files.%s", file->kind);
        const char *help = words_or(menu->words, "", "files.%s.help", file->kind);
        if (menu_row(menu, (MenuRow){.help = help, .kind = ROW_ACTS}, file->name, kind).choose) {
            ask_first(menu, file->name, help, file->kind, file->name);
        }
    }
    if (page->is_working) {
        menu->idle_ticks = 0;
    }
}

static void draw_files(const Menu *menu, const MenuPen *pen, Rect area)
{
    const HelperAnswer *files = &menu->system.files;
    widget_paragraph(pen, &area, menu_say(menu, "files.about"), MENU_TEXT, DECOR_MIST);
    rect_cut_top(&area, 30);
    if (files->has_more || (files->ok && files->item_count == 0)) {
        widget_paragraph(pen, &area,
                         menu_say(menu, files->has_more ? "files.too_many" : "files.none"), 34,
                         DECOR_GOLD);
        rect_cut_top(&area, 30);
    }
    system_draw_outcome(menu, pen, &area);
}

static const Page FILES_PAGE = {"system.from_stick", list_files, .draw = draw_files};

static void list_disks(Menu *menu)
{
    const HelperAnswer *status = &menu->result.status;
    const MenuRow row = {.help = menu_say(menu, "system.install.help"), .kind = ROW_ACTS};
    for (const HelperItem *disk = status->items; disk < status->items + status->item_count;
         disk++) {
        /* Only a disk has such a question. */
        const FilePath key = file_path("system.install.%s", disk->kind);
        if (words_find(menu->words, LANGUAGE_ENGLISH, key.text) &&
            menu_row(menu, row,
                     words_fill(menu->words, "system.install_on", "%s", disk->detail).text, "")
                .choose) {
            ask_first(menu, menu_say(menu, "system.install"),
                      words_fill(menu->words, key.text, "%s", disk->detail).text, "install",
                      disk->name);
        }
    }
}

void system_list_installs(Menu *menu)
{
    follow_status(menu);
    menu_link(menu, "system.from_stick", "", &FILES_PAGE);
    list_disks(menu);
}

/* Its key is "system.", and then the verb. */
static void list_switch(Menu *menu, const char *key)
{
    const char *verb = strchr(key, '.') + 1;
    const bool is_on = helper_find(&menu->result.status, verb) != NULL;
    if (!menu_action(menu, key, menu_say(menu, is_on ? "output.on" : "output.off"))) {
        return;
    }
    if (is_on) {
        ask(menu, verb, "off");
    } else {
        ask_first(menu, menu_say(menu, key), words_or(menu->words, "", "%s.help", key), verb, "on");
    }
}

static void list_question(Menu *menu, const char *key, const char *value, const char *verb,
                          const char *argument)
{
    if (menu_action(menu, key, value)) {
        ask_first(menu, menu_say(menu, key), words_or(menu->words, "", "%s.help", key), verb,
                  argument);
    }
}

/* The rows that wait for the status come last, so that none moves under the cursor. */
static void list_system(Menu *menu)
{
    const HelperAnswer *status = &menu->result.status;
    follow_status(menu);
    menu_link(menu, "system.from_stick", "", &FILES_PAGE);
    list_question(menu, "system.request", "", "request", "");
    const bool is_demo = helper_find(status, "demo") != NULL;
    list_question(menu, "system.source",
                  menu_say(menu, is_demo ? "system.source.demo" : "system.source.board"), "source",
                  is_demo ? "auto" : "sim");
    if (menu->input.io_board) {
        list_question(menu, "system.firmware", "", "firmware", menu->input.io_board->port);
    }
    if (helper_find(status, "image")) {
        list_switch(menu, "system.network");
        list_switch(menu, "system.ssh");
        list_switch(menu, "system.metrics");
    }
    list_disks(menu);
}

static void draw_system(const Menu *menu, const MenuPen *pen, Rect area)
{
    static const char *const facts[] = {"version", "image", "network", "ssh"};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
        const HelperItem *item = helper_find(&menu->result.status, facts[i]);
        if (item) {
            Rect row = rect_cut_top(&area, 60);
            widget_fill(pen, rect_cut_bottom(&row, 2), MENU_WELL);
            widget_text(pen, rect_cut_left(&row, 280),
                        words_or(pen->words, "", "fact.%s", facts[i]), 28, DECOR_MIST, ALIGN_LEFT);
            widget_text(pen, row, item->name[0] ? item->name : menu_say(menu, "value.none"), 28,
                        WHITE, ALIGN_RIGHT);
        }
    }
    rect_cut_top(&area, 40);
    system_draw_outcome(menu, pen, &area);
}

const Page SYSTEM_PAGE = {"home.system", list_system, .draw = draw_system};
