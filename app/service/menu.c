#include "app/service/menu.h"

#include <stdlib.h>
#include <string.h>

#include "app/service/accounts.h"
#include "app/service/change.h"
#include "app/service/devices.h"
#include "app/service/encoders.h"
#include "app/service/home.h"
#include "app/service/lock.h"
#include "app/service/setup.h"
#include "app/service/system.h"
#include "common/base/log.h"
#include "common/base/memory.h"

/* A table that was left in the menu must get back to earning. */
enum { IDLE_LIMIT = 5 * 60 * TICKS_PER_SECOND };

Menu *menu_new(const Translations *words, ServiceWorkerOptions worker)
{
    Menu *menu = memory_new(1, sizeof *menu);
    menu->words = words;
    menu->worker_options = worker;
    menu->rankings.picture = memory_new(1, sizeof *menu->rankings.picture);
    menu->needs_setup = file_exists(file_path("%s/" SETUP_DUE_FILE, worker.data_dir).text);
    return menu;
}

void menu_free(Menu *menu)
{
    if (menu) {
        service_worker_free(menu->worker);
        forecaster_free(menu->forecaster);
        qr_picture_free(menu->rankings.picture);
        free(menu->rankings.picture);
        free(menu);
    }
}

bool menu_may_replace_books(const Menu *menu)
{
    return menu->needs_setup && !menu->keeps_books;
}

bool menu_is_open(const Menu *menu)
{
    return menu && menu->depth > 0;
}

/* It goes on after the menu has closed, so that what was done is logged, and no answer is left
 * waiting for whoever opens it next. */
static void exchange_jobs(Menu *menu)
{
    const JobResult *result = &menu->result;
    if (service_worker_take(menu->worker, &menu->result)) {
        const JobKind kind = result->job.kind;
        if (kind == JOB_SAVE_REPORTS || kind == JOB_SAVE_BACKUP || kind == JOB_SAVE_CHECK) {
            reports_done(menu);
        } else if (kind == JOB_SYSTEM || kind == JOB_SYSTEM_STATUS) {
            system_done(menu);
        } else if (kind == JOB_FIND_DEVICES || kind == JOB_KEEP_DEVICES) {
            devices_done(menu);
        } else if (kind == JOB_END_SETUP) {
            setup_done(menu);
        } else if (kind == JOB_OPEN || kind == JOB_CHECK_PIN || kind == JOB_SET_PIN) {
            const bool was_locked = menu->locked;
            pin_done(menu);
            if (was_locked && !menu->locked) {
                if (kind == JOB_CHECK_PIN) {
                    log_info("the service menu is unlocked");
                }
                menu->pages[0] =
                    (OpenPage){.page = menu->needs_setup ? setup_first_step() : &HOME_PAGE};
            }
        } else if (result->ok) {
            menu->result_suits = menu_has_wanted_result(menu);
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
    if (move.choose || move.back) {
        prompt->kind = PROMPT_NONE;
    }
    if (agreed) {
        prompt->answered(menu, prompt->argument);
    } else if (move.back && menu->locked) {
        menu_close(menu);
    }
}

static void steer(Menu *menu, StickMove move)
{
    OpenPage *open = &menu->pages[menu->depth - 1];
    menu->move = (StickMove){0};
    if (move.right || move.down || move.choose || move.back) {
        menu->message_ticks = 0;
    }
    if (menu->prompt.kind != PROMPT_NONE) {
        answer_prompt(menu, move);
    } else if (open->page->own_input) {
        if (menu->stick.button == BUTTON_POWER && menu->stick.held_ticks == MENU_HOLD_TICKS &&
            !menu->expects_power) {
            (open->page->go_back ? open->page->go_back : menu_go_back)(menu);
        }
    } else if (move.back && open->page->go_back) {
        open->page->go_back(menu);
    } else if (move.back) {
        menu_go_back(menu);
    } else {
        open->row = stick_wrap(open->row, move.down, menu->row_count);
        menu->move = move;
    }
}

/* A row may lead to another page, which is then listed in the same tick. */
static void list_page(Menu *menu)
{
    for (const Page *listed = NULL; menu->depth > 0 && listed != menu_page(menu)->page;) {
        OpenPage *open = &menu->pages[menu->depth - 1];
        listed = open->page;
        menu->row_count = 0;
        listed->list(menu);
        open->row = open->row < menu->row_count ? open->row : 0;
        /* A page that has made way for another must not age that one. */
        open->ticks += open->page == listed;
    }
}

static void open_menu(Menu *menu)
{
    log_info("the service menu is open");
    if (!menu->worker) {
        menu->worker = service_worker_new(&menu->worker_options);
        menu->forecaster = forecaster_new(menu->worker_options.virtual_clock);
    }
    forecaster_forget(menu->forecaster);
    menu->message_ticks = menu->system.status_ticks = 0;
    menu->system.outcome = (Phrase){""};
    menu->locked = true;
    menu_enter(menu, &LOCK_PAGE, 0);
    menu_send(menu, (Job){.kind = JOB_OPEN});
}

static void count_down_timers(Menu *menu)
{
    uint32_t *const timers[] = {&menu->message_ticks, &menu->read_ticks, &menu->lock_ticks,
                                &menu->leaving_ticks, &menu->cooling_ticks};
    for (size_t i = 0; i < COUNT_OF(timers); i++) {
        *timers[i] -= *timers[i] > 0;
    }
}

static IoControls controls_of(const PanelBits *bits)
{
    IoControls controls = {.groups[IO_SWITCH_GROUP] = bits->switches};
    memcpy(controls.groups, bits->seats, sizeof bits->seats);
    return controls;
}

static void step_tester(Menu *menu)
{
    const MenuInput *input = &menu->input;
    const IoPresses presses = {controls_of(&input->panel.held), controls_of(&input->panel.pressed)};
    io_tester_step(&menu->tester, input->io_board, presses, input->now);
}

static void request_hold(Menu *menu)
{
    MenuRequests *requests = &menu->requests;
    const bool testing = menu->depth > 0 && menu_page(menu)->page->tests_io;
    /* The press that closed the menu must not reach a game. */
    if (!menu->stick.button) {
        menu->leaving_ticks = 0;
    }
    requests->holds_play = menu->depth > 0 || menu->leaving_ticks > 0 || menu->cooling_ticks > 0;
    requests->test_mode = testing || menu->cooling_ticks > 0;
    menu->test_outputs = io_tester_outputs(&menu->tester);
    for (size_t i = 0; testing && !requests->test.device && i < menu->input.device_count; i++) {
        const Device *device = &menu->input.devices[i];
        if (strcmp(device->driver->kind, MENU_TESTED_KIND) == 0) {
            requests->test = (MenuDeviceTest){device, .outputs = &menu->test_outputs};
        }
    }
}

const MenuRequests *menu_tick(Menu *menu, const MenuInput *input)
{
    menu->input = *input;
    menu->requests = (MenuRequests){0};
    const PanelInput *panel = &input->panel;
    const StickMove move =
        stick_step(&menu->stick, panel->held.seats, panel->pressed.seats, input->now);
    const bool toggled = panel->pressed.switches & SWITCH_TEST;
    const bool touched = toggled || (menu->stick.button && menu->stick.held_ticks == 0);
    menu->idle_ticks = touched ? 0 : menu->idle_ticks + 1;
    count_down_timers(menu);
    if (menu->depth == 0) {
        const bool is_due = menu->needs_setup || encoders_need_lesson(menu);
        if (toggled || (is_due && input->books->open)) {
            open_menu(menu);
        }
    } else if (!menu->needs_setup &&
               ((toggled && !menu_page(menu)->page->own_input) || menu->idle_ticks > IDLE_LIMIT)) {
        menu_close(menu);
    } else {
        steer(menu, move);
    }
    if (menu->worker) {
        exchange_jobs(menu);
        change_tick(menu);
        devices_tick(menu);
    }
    if (menu->depth > 0) {
        menu->expects_power = false;
        if (encoders_need_lesson(menu)) {
            encoders_begin_lesson(menu);
        }
        menu->facing_seat = menu_page(menu)->page->own_input ? 0 : menu->stick.seat;
        if (menu_page(menu)->page->tests_io && input->io_board) {
            step_tester(menu);
        }
        list_page(menu);
    }
    if (menu->forecaster) {
        menu->requests.group = forecaster_tick(menu->forecaster);
    }
    request_hold(menu);
    return &menu->requests;
}

const MenuRequests *menu_requests(const Menu *menu)
{
    return &menu->requests;
}

void menu_give_group(Menu *menu, const GameType *type, Assets *assets, const Error *problem)
{
    forecaster_give(menu->forecaster, type, assets, problem);
}
