#include <stdlib.h>
#include <string.h>

#include "app/service/page.h"
#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"

enum {
    /* A table that was left in the menu must get back to earning. */
    IDLE_LIMIT = 5 * 60 * TICKS_PER_SECOND,
    MESSAGE_TICKS = 6 * TICKS_PER_SECOND,
    READ_AGAIN_TICKS = 2 * TICKS_PER_SECOND,
    HOLD_TICKS = TICKS_PER_SECOND,
    COOLING_TICKS = 3 * TICKS_PER_SECOND / 2,
};

Menu *menu_new(const MenuParts *parts)
{
    Menu *menu = memory_new(1, sizeof *menu);
    menu->parts = *parts;
    return menu;
}

void menu_free(Menu *menu)
{
    if (menu) {
        service_worker_free(menu->worker);
        free(menu);
    }
}

bool menu_is_open(const Menu *menu)
{
    return menu && menu->depth > 0;
}

uint8_t menu_seat_count(const Menu *menu)
{
    return ledger_seats_used(&menu->view->ledger, menu->parts.till->choice.seat_count);
}

StickMove menu_row(Menu *menu, MenuRow row, const char *label, const char *value)
{
    if (menu->row_count == MENU_ROW_LIMIT) {
        return (StickMove){0};
    }
    text_copy(row.label, sizeof row.label, label);
    text_copy(row.value, sizeof row.value, value);
    menu->rows[menu->row_count] = row;
    if (menu->row_count++ != menu_visit(menu)->row) {
        return (StickMove){0};
    }
    const StickMove move = menu->move;
    menu->move = (StickMove){0};
    return move;
}

static StickMove keyed_row(Menu *menu, MenuRow row, const char *key, const char *value)
{
    row.help = words_or(menu->parts.words, "", "%s.help", key);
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
    menu->visits[menu->depth++] = (Visit){.page = page, .argument = argument};
    menu->result_suits = false;
    menu->read_ticks = 0;
    menu->findings.count = 0;
    menu->tester = (IoTester){.seats = (uint16_t)((1U << menu_seat_count(menu)) - 1)};
}

static void go_back(Menu *menu)
{
    menu->cooling_ticks = menu_visit(menu)->page->tests_io ? COOLING_TICKS : menu->cooling_ticks;
    menu->prompt.kind = PROMPT_NONE;
    menu->result_suits = false;
    menu->read_ticks = 0;
    loader_end_inspection(menu->parts.loader);
    if (--menu->depth == 0) {
        menu->leaving_ticks = HOLD_TICKS;
        log_info("the service menu is closed");
    }
}

void menu_close(Menu *menu)
{
    while (menu->depth > 0) {
        go_back(menu);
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

bool menu_order(Menu *menu, const LedgerCommand *order)
{
    menu->ordered =
        menu->view->open && !menu->view->failing ? books_submit(menu->parts.till->books, order) : 0;
    const bool taken = menu->ordered != 0;
    if (!taken) {
        menu_tell(menu, menu_say(menu, "menu.books_refuse"), true);
    }
    return taken;
}

static bool same_job(const Job *a, const Job *b)
{
    return a->kind == b->kind && a->today == b->today && a->span.kind == b->span.kind &&
           a->span.period == b->span.period;
}

void menu_read(Menu *menu, Job job)
{
    if (!same_job(&job, &menu->wanted)) {
        menu->result_suits = false;
        menu->read_ticks = 0;
    }
    menu->wanted = job;
    /* What has been ordered may reach the disk a little later, so a change is read twice. */
    const bool due = !menu->result_suits || menu->read_at != menu->view->done;
    if (due && menu->read_ticks == 0 && !menu->has_queued_job &&
        service_worker_give(menu->worker, &job)) {
        const bool again = menu->result_suits && menu->read_done == menu->view->done;
        menu->read_at = again ? menu->view->done : 0;
        menu->read_done = menu->view->done;
        menu->read_ticks = READ_AGAIN_TICKS;
    }
}

void menu_send(Menu *menu, Job job)
{
    menu->queued_job = job;
    menu->has_queued_job = true;
}

/* It goes on after the menu has closed, so that what was done is logged, and no answer is left
 * waiting for whoever opens it next. */
static void exchange_jobs(Menu *menu)
{
    const JobResult *result = &menu->result;
    if (service_worker_take(menu->worker, &menu->result)) {
        const JobKind kind = result->job.kind;
        if (kind == JOB_SAVE_REPORTS) {
            reports_done(menu);
        } else if (kind == JOB_OPEN || kind == JOB_CHECK_PIN || kind == JOB_SET_PIN) {
            pin_done(menu);
        } else if (result->ok) {
            menu->result_suits = same_job(&result->job, &menu->wanted);
        } else {
            menu_tell(menu, result->problem.text, true);
        }
    }
    if (menu->has_queued_job && service_worker_give(menu->worker, &menu->queued_job)) {
        menu->has_queued_job = false;
        menu->queued_job = (Job){0};
    }
}

static void answer_prompt(Menu *menu, StickMove move)
{
    Prompt *prompt = &menu->prompt;
    if (prompt->kind == PROMPT_DIAL) {
        dial_move(&prompt->dial, move);
    } else {
        prompt->yes ^= move.right || move.down;
    }
    const bool agreed = move.choose && (prompt->kind == PROMPT_DIAL || prompt->yes);
    prompt->kind = move.choose || move.back ? PROMPT_NONE : prompt->kind;
    if (agreed) {
        prompt->answered(menu, prompt->argument);
    } else if (move.back && menu->locked) {
        menu_close(menu);
    }
}

static void steer(Menu *menu, StickMove move)
{
    Visit *visit = &menu->visits[menu->depth - 1];
    menu->move = (StickMove){0};
    if (move.right || move.down || move.choose || move.back) {
        menu->message_ticks = 0;
    }
    if (menu->prompt.kind != PROMPT_NONE) {
        answer_prompt(menu, move);
    } else if (visit->page->own_input
                   ? menu->stick.button == BUTTON_POWER && menu->stick.held_ticks == HOLD_TICKS
                   : move.back) {
        go_back(menu);
    } else if (!visit->page->own_input) {
        visit->row = stick_wrap(visit->row, move.down, menu->row_count);
        menu->move = move;
    }
}

/* A row may lead to another page, which is then listed in the same tick. */
static void list_page(Menu *menu)
{
    for (const Page *listed = NULL; menu->depth > 0 && listed != menu_visit(menu)->page;) {
        Visit *visit = &menu->visits[menu->depth - 1];
        listed = visit->page;
        menu->row_count = 0;
        listed->list(menu);
        visit->row = visit->row < menu->row_count ? visit->row : 0;
        visit->ticks++;
    }
}

static void open_menu(Menu *menu)
{
    log_info("the service menu is open");
    menu->worker = menu->worker ? menu->worker : service_worker_new(&menu->parts.worker);
    menu->message_ticks = 0;
    menu->locked = true;
    menu_enter(menu, &LOCK_PAGE, 0);
    menu_send(menu, (Job){.kind = JOB_OPEN});
}

static void count_down(uint32_t *ticks)
{
    *ticks -= *ticks > 0;
}

static void instruct_till(Menu *menu)
{
    Till *till = menu->parts.till;
    const bool testing = menu->depth > 0 && menu_visit(menu)->page->tests_io;
    menu->leaving_ticks = menu->stick.button ? menu->leaving_ticks : 0;
    till->in_service = menu->depth > 0 || menu->leaving_ticks > 0 || menu->cooling_ticks > 0;
    till->test = testing ? io_tester_outputs(&menu->tester).control
                         : (IoControl){.test_mode = menu->cooling_ticks > 0};
}

void menu_tick(Menu *menu, Micros now)
{
    const Till *till = menu->parts.till;
    const IoPresses *presses = &till->presses;
    const StickMove move = stick_step(&menu->stick, presses->held.groups, presses->pressed.groups);
    const bool toggled = presses->pressed.groups[IO_SWITCH_GROUP] & SWITCH_TEST;
    menu->now = now;
    menu->view = books_view(till->books);
    menu->idle_ticks =
        toggled || (menu->stick.button && menu->stick.held_ticks == 0) ? 0 : menu->idle_ticks + 1;
    uint32_t *const timers[] = {&menu->message_ticks, &menu->read_ticks, &menu->lock_ticks,
                                &menu->leaving_ticks, &menu->cooling_ticks};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        count_down(timers[i]);
    }
    if (menu->depth == 0) {
        if (toggled) {
            open_menu(menu);
        }
    } else if ((toggled && !menu_visit(menu)->page->own_input) || menu->idle_ticks > IDLE_LIMIT) {
        menu_close(menu);
    } else {
        steer(menu, move);
    }
    if (menu->worker) {
        exchange_jobs(menu);
    }
    if (menu->depth > 0) {
        if (menu_visit(menu)->page->tests_io) {
            io_tester_step(&menu->tester, io_host_report(till->cashier.io), *presses, now);
        }
        list_page(menu);
    }
    instruct_till(menu);
}
