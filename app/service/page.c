#include "app/service/page.h"

#include <string.h>

#include "common/base/log.h"
#include "common/base/text.h"

enum {
    MESSAGE_TICKS = 6 * TICKS_PER_SECOND,
    READ_AGAIN_TICKS = 2 * TICKS_PER_SECOND,
    COOLING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

uint8_t menu_seat_count(const Menu *menu)
{
    return ledger_seats_used(&menu->input.books->ledger, menu->input.seat_count);
}

const Device *menu_device(const Menu *menu)
{
    const char *name = menu->devices.chosen;
    for (size_t i = 0; name[0] && i < menu->input.device_count; i++) {
        if (strcmp(menu->input.devices[i].config->name, name) == 0) {
            return &menu->input.devices[i];
        }
    }
    return NULL;
}

StickMove menu_row(Menu *menu, MenuRow row, const char *label, const char *value)
{
    if (menu->row_count == MENU_ROW_LIMIT) {
        return (StickMove){0};
    }
    text_copy(row.label, sizeof row.label, label);
    text_copy(row.value, sizeof row.value, value);
    menu->rows[menu->row_count] = row;
    if (menu->row_count++ != menu_page(menu)->row) {
        return (StickMove){0};
    }
    /* Only one row may act on a move. */
    const StickMove move = menu->move;
    menu->move = (StickMove){0};
    return move;
}

static StickMove keyed_row(Menu *menu, MenuRow row, const char *key, const char *value)
{
    row.help = words_or(menu->words, "", "%s.help", key);
    return menu_row(menu, row, menu_say(menu, key), value);
}

bool menu_action(Menu *menu, const char *key, const char *value)
{
    return keyed_row(menu, (MenuRow){.kind = ROW_ACTS}, key, value).choose;
}

void menu_link(Menu *menu, const char *key, const char *value, const Page *page)
{
    if (keyed_row(menu, (MenuRow){.kind = ROW_LEADS_ON}, key, value).choose) {
        menu_enter(menu, page, 0);
    }
}

bool menu_turn(Menu *menu, const char *key, const char *value, int *index, int count)
{
    const StickMove move = keyed_row(menu, (MenuRow){.kind = ROW_TURNS}, key, value);
    *index = stick_wrap(*index, move.right + move.choose, count);
    return move.right || move.choose;
}

void menu_enter(Menu *menu, const Page *page, int argument)
{
    menu->pages[menu->depth++] = (OpenPage){.page = page, .argument = argument};
    menu->result_suits = false;
    menu->read_ticks = 0;
    menu->findings.count = 0;
    menu->tester = (IoTester){.seats = (uint16_t)((1U << menu_seat_count(menu)) - 1)};
}

static void leave_page(Menu *menu)
{
    if (menu_page(menu)->page->tests_io) {
        menu->cooling_ticks = COOLING_TICKS;
    }
    menu->prompt.kind = PROMPT_NONE;
    menu->result_suits = false;
    menu->read_ticks = 0;
    menu->requests.inspection = INSPECTION_END;
    menu->depth--;
}

void menu_replace(Menu *menu, const Page *page)
{
    leave_page(menu);
    menu_enter(menu, page, 0);
}

void menu_go_back(Menu *menu)
{
    leave_page(menu);
    if (menu->depth == 0) {
        menu->leaving_ticks = MENU_HOLD_TICKS;
        log_info("the service menu is closed");
    }
}

void menu_close(Menu *menu)
{
    while (menu->depth > 0) {
        menu_go_back(menu);
    }
}

static void open_prompt(Menu *menu, const char *title, const char *words, Answered answered)
{
    menu->prompt = (Prompt){PROMPT_QUESTION, .answered = answered};
    text_copy(menu->prompt.title.text, sizeof(Phrase), title);
    text_copy(menu->prompt.words.text, sizeof(Phrase), words);
}

void menu_ask(Menu *menu, const char *title, const char *question, Answered answered, int argument)
{
    open_prompt(menu, title, question, answered);
    menu->prompt.argument = argument;
}

void menu_dial(Menu *menu, const char *title, const char *help, Dial dial, Answered answered)
{
    open_prompt(menu, title, help, answered);
    menu->prompt.kind = PROMPT_DIAL;
    menu->prompt.dial = dial;
}

void menu_tell(Menu *menu, const char *text, bool bad)
{
    text_copy(menu->message.text, sizeof menu->message.text, text);
    menu->message_is_bad = bad;
    menu->message_ticks = MESSAGE_TICKS;
}

CommandNumber menu_request(Menu *menu, const LedgerCommand *command)
{
    MenuRequests *requests = &menu->requests;
    if (requests->command_count == MENU_COMMAND_LIMIT ||
        requests->command_count == menu->input.command_room) {
        return 0;
    }
    requests->commands[requests->command_count++] = *command;
    return menu->input.last_command + requests->command_count;
}

CommandNumber menu_command(Menu *menu, const LedgerCommand *command)
{
    const BooksView *books = menu->input.books;
    const CommandNumber number = books->open && !books->failing ? menu_request(menu, command) : 0;
    if (number == 0) {
        menu_tell(menu, menu_say(menu, "menu.books_refuse"), true);
    }
    return number;
}

static bool same_job(const Job *a, const Job *b)
{
    return a->kind == b->kind && a->today == b->today && a->span.kind == b->span.kind &&
           a->span.period == b->span.period;
}

bool menu_has_wanted_result(const Menu *menu)
{
    return same_job(&menu->result.job, &menu->wanted);
}

void menu_read(Menu *menu, Job job)
{
    if (!same_job(&job, &menu->wanted)) {
        menu->result_suits = false;
        menu->read_ticks = 0;
    }
    menu->wanted = job;
    /* A command that shows may reach the disk a little later, so a change is read twice. */
    const bool due = !menu->result_suits || menu->read_at != menu->input.books->done;
    if (due && menu->read_ticks == 0 && !menu->has_queued_job &&
        service_worker_give(menu->worker, &job)) {
        const bool again = menu->result_suits && menu->read_done == menu->input.books->done;
        menu->read_at = again ? menu->input.books->done : 0;
        menu->read_done = menu->input.books->done;
        menu->read_ticks = READ_AGAIN_TICKS;
    }
}

void menu_send(Menu *menu, Job job)
{
    menu->queued_job = job;
    menu->has_queued_job = true;
}

bool menu_is_only_way_in(const Menu *menu, const Device *device)
{
    bool has_other = false;
    for (const Device *other = menu->input.devices;
         other < menu->input.devices + menu->input.device_count; other++) {
        has_other |= other != device && other->driver->roles & ROLE_PANEL &&
                     other->status.state == DEVICE_PRESENT && !other->status.lacks_test_switch;
    }
    return !has_other;
}
