#include "app/service/lock.h"

#include <string.h>

#include "common/base/text.h"

static void record(Menu *menu, const char *what)
{
    menu_request(menu, &(LedgerCommand){COMMAND_LOG_FAULT,
                                        .note = fault_note(RECORD_PIN, NO_SEAT, "%s", what)});
}

static void send_digits(Menu *menu, JobKind kind, const char *digits)
{
    Job job = {.kind = kind};
    text_copy(job.digits, sizeof job.digits, digits);
    menu_send(menu, job);
    menu->prompt.dial = dial_of_pin();
    menu->first_pin = (SettingText){""};
}

static void try_pin(Menu *menu, int unused)
{
    (void)unused;
    send_digits(menu, JOB_CHECK_PIN, dial_digits(&menu->prompt.dial).text);
}

static bool awaits_worker(const Menu *menu)
{
    return menu->has_queued_job || service_worker_is_busy(menu->worker);
}

static void list_lock(Menu *menu)
{
    if (menu->prompt.kind == PROMPT_NONE && !awaits_worker(menu) && menu->lock_ticks == 0) {
        menu_dial(menu, menu_say(menu, "pin.enter"), menu_say(menu, "pin.enter.help"),
                  dial_of_pin(), try_pin);
    }
}

static void draw_lock(const Menu *menu, const MenuPen *pen, Rect area)
{
    if (menu->lock_ticks > 0) {
        const Phrase wait =
            words_fill(pen->words, "pin.wait", "%u", menu->lock_ticks / TICKS_PER_SECOND + 1);
        widget_text(pen, area, wait.text, 44, WHITE, ALIGN_CENTRE);
    }
}

const Page LOCK_PAGE = {"service.title", list_lock, .draw = draw_lock};

static void setting_done(Menu *menu)
{
    const JobResult *result = &menu->result;
    if (!result->ok) {
        menu_tell(menu, result->problem.text, true);
        return;
    }
    menu_tell(menu, menu_say(menu, result->pin.set ? "pin.saved" : "pin.removed"), false);
    record(menu, result->pin.set ? "set" : "removed");
}

void pin_done(Menu *menu)
{
    const JobResult *result = &menu->result;
    if (result->job.kind == JOB_SET_PIN) {
        setting_done(menu);
        return;
    }
    const bool tried = result->job.kind == JOB_CHECK_PIN;
    if (!tried && result->pin_was_reset) {
        record(menu, "reset");
    }
    if (!result->pin.set || (tried && result->ok)) {
        menu->failures = menu->lock_ticks = 0;
        /* A right PIN opens only the visit in which it was entered. */
        if (menu->depth > 0 && !(tried && awaits_worker(menu))) {
            menu->locked = false;
        }
        return;
    }
    if (tried && result->pin_verdict == PIN_UNREADABLE) {
        menu_tell(menu, menu_say(menu, "pin.unreadable"), true);
        return;
    }
    /* The wait starts again with the program, but not with each opening of the menu. The count is
     * kept here too, for a disk that cannot be written. */
    const uint32_t known = menu->failures + tried;
    const uint32_t failures = result->pin.failures > known ? result->pin.failures : known;
    if (failures != menu->failures) {
        menu->failures = failures;
        menu->lock_ticks = pin_wait_seconds((PinState){true, failures}) * TICKS_PER_SECOND;
    }
    if (tried) {
        record(menu, "wrong");
        menu_tell(menu, menu_say(menu, "pin.wrong"), true);
    }
}

static void take_second(Menu *menu, int unused)
{
    (void)unused;
    const SettingText digits = dial_digits(&menu->prompt.dial);
    if (strcmp(digits.text, menu->first_pin.text) == 0) {
        send_digits(menu, JOB_SET_PIN, digits.text);
    } else {
        menu_tell(menu, menu_say(menu, "pin.differ"), true);
    }
}

static void take_first(Menu *menu, int unused)
{
    (void)unused;
    menu->first_pin = dial_digits(&menu->prompt.dial);
    menu_dial(menu, menu_say(menu, "pin.again"), menu_say(menu, "pin.enter.help"), dial_of_pin(),
              take_second);
}

static void remove_pin(Menu *menu, int unused)
{
    (void)unused;
    send_digits(menu, JOB_SET_PIN, "");
}

static void list_pin(Menu *menu)
{
    if (menu_action(menu, "pin.set", "")) {
        menu_dial(menu, menu_say(menu, "pin.set"), menu_say(menu, "pin.enter.help"), dial_of_pin(),
                  take_first);
    }
    if (menu->result.pin.set && menu_action(menu, "pin.remove", "")) {
        menu_ask(menu, menu_say(menu, "pin.remove"), menu_say(menu, "pin.remove.help"), remove_pin,
                 0);
    }
}

static void draw_pin(const Menu *menu, const MenuPen *pen, Rect area)
{
    widget_paragraph(pen, &area,
                     menu_say(menu, menu->result.pin.set ? "pin.about_set" : "pin.about_none"), 34,
                     WHITE);
}

const Page PIN_PAGE = {"home.pin", list_pin, .draw = draw_pin};
