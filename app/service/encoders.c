#include "app/service/encoders.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "io_board/drivers/usb/details.h"

/* NULL for no device, or one of another kind. */
static const UsbDetails *encoders_of(const Device *device)
{
    return device && text_is(device->driver->kind, USB_KIND) ? device->status.details : NULL;
}

static const char *control_name(const Translations *words, unsigned control)
{
    const unsigned index = control % USB_SEAT_CONTROLS;
    if (index == USB_COIN) {
        return words_say(words, "encoders.coin");
    }
    const size_t group = control < USB_TEST ? control / USB_SEAT_CONTROLS : IO_SWITCH_GROUP;
    return words_or(words, "", "switch.%s", switch_name(group, index));
}

/* Such as "Seat 2: Fire". */
static Phrase control_phrase(const Translations *words, unsigned control)
{
    const char *name = control_name(words, control);
    if (control >= USB_TEST) {
        return words_fill(words, "check.line_of", "%s\t%s", words_say(words, "tests.cabinet"),
                          name);
    }
    return words_fill(words, "encoders.at_seat", "%u\t%s", control / USB_SEAT_CONTROLS + 1, name);
}

/* Asks the driver for the task in each tick, and leaves the page when that is over. The page's
 * argument is the request's number. */
static void follow_task(Menu *menu, UsbTask task, const char *when_done)
{
    const UsbDetails *encoders = encoders_of(menu_device(menu));
    OpenPage *open = &menu->pages[menu->depth - 1];
    if (open->ticks == 0) {
        open->argument = (int)encoders->request.number + 1;
    }
    const UsbRequest request = {task, (uint32_t)open->argument,
                                menu_is_only_way_in(menu, menu_device(menu))};
    if (encoders->request.number != request.number || encoders->outcome == USB_BUSY) {
        menu->devices.encoder_request = request;
        menu->requests.test =
            (MenuDeviceTest){menu_device(menu), .outputs = &menu->devices.encoder_request};
        return;
    }
    if (encoders->outcome == USB_DONE) {
        log_info("the encoders' mapping is %s", task == USB_LEARN ? "learnt" : "forgotten");
        menu_tell(menu, when_done, false);
    } else if (encoders->outcome == USB_FAILED) {
        log_warning("the encoders' mapping is unchanged: %s", encoders->failure.text);
        menu_tell(menu, encoders->failure.text, true);
    } else {
        menu_tell(menu, menu_say(menu, "encoders.given_up"), true);
    }
    menu_go_back(menu);
}

/* NULL for the moment that the driver takes to begin it. */
static const UsbLesson *lesson_of(const Menu *menu)
{
    const UsbDetails *encoders = encoders_of(menu_device(menu));
    const bool has_begun = encoders->request.number == (uint32_t)menu_page(menu)->argument;
    return has_begun ? &encoders->lesson : NULL;
}

static void list_lesson(Menu *menu)
{
    const UsbLesson *lesson = lesson_of(menu);
    /* The lesson has a time limit of its own, and the menu sees none of its presses. */
    menu->idle_ticks = 0;
    if (lesson && lesson->asked < USB_TEST) {
        menu->facing_seat = lesson->asked / USB_SEAT_CONTROLS;
    }
    /* In place of the usual hint, since power leads nowhere here. Why the last lesson failed is
     * left to be read first. */
    if (!menu->message_is_bad || menu->message_ticks == 0) {
        const bool may_skip = lesson && usb_lesson_may_skip(lesson);
        menu_tell(menu,
                  may_skip ? menu_say(menu, "encoders.skip") : menu_say(menu, "encoders.leave"),
                  false);
    }
    follow_task(menu, USB_LEARN, menu_say(menu, "encoders.learnt"));
}

static void draw_control(const MenuPen *pen, Rect cell, UsbControl control, const UsbLesson *lesson)
{
    const bool is_mapped = usb_mapping_input(&lesson->mapping, control) != NULL;
    const bool is_asked = control == lesson->asked;
    const Colour ground = is_mapped ? COLOUR(0x1C7850) : MENU_WELL;
    const Colour ink = is_mapped ? WHITE : MENU_DIM;
    widget_rounded(pen, cell, 10, is_asked ? DECOR_GOLD : ground);
    widget_text(pen, rect_inset(cell, 8, 0), control_name(pen->words, control), 26,
                is_asked ? DECOR_DEEP : ink, ALIGN_CENTRE);
}

/* A row for each seat, and one for the cabinet's switches. */
static void draw_controls(const Menu *menu, const MenuPen *pen, Rect area, const UsbLesson *lesson)
{
    const uint16_t seats = lesson->seats;
    const float height = fminf(96, area.height / (float)(__builtin_popcount(seats) + 1));
    for (unsigned seat = 0; seat <= SEAT_LIMIT; seat++) {
        seat = usb_seat_from(seats, seat);
        Rect row = rect_inset(rect_cut_top(&area, height), 0, 4);
        const bool is_seat = seat < SEAT_LIMIT;
        widget_heavy(pen, rect_cut_left(&row, 170),
                     is_seat ? widget_number(seat + 1).text : menu_say(menu, "tests.cabinet"), 32,
                     WHITE, ALIGN_CENTRE);
        for (unsigned i = 0; i < (is_seat ? USB_SEAT_CONTROLS : SWITCH_COUNT); i++) {
            draw_control(pen, rect_column(row, i, USB_SEAT_CONTROLS, 10), usb_control(seat, i),
                         lesson);
        }
    }
}

static Phrase lesson_prompt(const Translations *words, const UsbLesson *lesson)
{
    if (lesson->stage != USB_LESSON_ASKING) {
        return words_fill(words, "encoders.confirm", "%u", usb_seat_from(lesson->seats, 0) + 1);
    }
    const Phrase control = control_phrase(words, lesson->asked);
    if (lesson->asked == USB_DOOR) {
        return words_fill(words, "encoders.ask_door", "%s", control.text);
    }
    if (lesson->asked % USB_SEAT_CONTROLS == USB_COIN) {
        return words_fill(words, "encoders.ask_coin", "%s", control.text);
    }
    if (lesson->asked < USB_TEST && lesson->asked % USB_SEAT_CONTROLS < USB_FIRE) {
        return words_fill(words, "encoders.ask_stick", "%s", control.text);
    }
    return words_fill(words, "encoders.ask_button", "%s", control.text);
}

static void draw_lesson(const Menu *menu, const MenuPen *pen, Rect area)
{
    const UsbLesson *lesson = lesson_of(menu);
    if (!lesson) {
        return;
    }
    widget_heavy(pen, rect_cut_top(&area, 110), lesson_prompt(pen->words, lesson).text, 62, WHITE,
                 ALIGN_CENTRE);
    const Rect remark = rect_cut_top(&area, 60);
    if (lesson->hold == USB_HOLD_NEW) {
        const Phrase seen =
            words_fill(pen->words, "encoders.let_go", "%s", usb_input_name(lesson->held).text);
        widget_text(pen, remark, seen.text, 36, MENU_GOOD, ALIGN_CENTRE);
    } else if (lesson->repeated != USB_NO_CONTROL) {
        const Phrase taken = words_fill(pen->words, "encoders.taken", "%s",
                                        control_phrase(pen->words, lesson->repeated).text);
        widget_text(pen, remark, taken.text, 36, MENU_BAD, ALIGN_CENTRE);
    }
    rect_cut_top(&area, 20);
    draw_controls(menu, pen, area, lesson);
}

static const Page LESSON_PAGE = {"encoders.learn", list_lesson, draw_lesson, .tests_io = true,
                                 .own_input = true};

static void list_forgetting(Menu *menu)
{
    follow_task(menu, USB_FORGET, menu_say(menu, "encoders.forgotten"));
}

static const Page FORGETTING_PAGE = {"encoders.forget", list_forgetting, .tests_io = true};

static void forget(Menu *menu, int unused)
{
    (void)unused;
    menu_enter(menu, &FORGETTING_PAGE, 0);
}

void encoders_list_rows(Menu *menu)
{
    const UsbDetails *encoders = encoders_of(menu_device(menu));
    if (!encoders) {
        return;
    }
    menu_link(menu, "encoders.learn", "", &LESSON_PAGE);
    if (encoders->is_learnt && menu_action(menu, "encoders.forget", "")) {
        menu_ask(menu, menu_say(menu, "encoders.forget"), menu_say(menu, "encoders.forget.help"),
                 forget, 0);
    }
}

Phrase encoders_last_input(const Menu *menu)
{
    const UsbDetails *encoders = encoders_of(menu_device(menu));
    if (!encoders || encoders->last_pressed.code == 0) {
        return (Phrase){""};
    }
    return words_fill(menu->words, "encoders.last", "%s",
                      usb_input_name(encoders->last_pressed).text);
}

static const Device *first_unlearnt(const Menu *menu)
{
    /* The boot waits for a device that is in test mode, as it is for the lesson. */
    for (size_t i = 0; menu->input.has_started && i < menu->input.device_count; i++) {
        const UsbDetails *encoders = encoders_of(&menu->input.devices[i]);
        if (encoders && encoders->present && encoders->must_learn) {
            return &menu->input.devices[i];
        }
    }
    return NULL;
}

bool encoders_need_lesson(const Menu *menu)
{
    return first_unlearnt(menu) != NULL;
}

void encoders_begin_lesson(Menu *menu)
{
    const Page *page = menu_page(menu)->page;
    if (page != &LESSON_PAGE && page != &FORGETTING_PAGE && menu->depth < MENU_DEPTH) {
        text_copy(menu->devices.chosen, DEVICE_NAME_SIZE, first_unlearnt(menu)->config->name);
        menu->prompt.kind = PROMPT_NONE;
        menu_enter(menu, &LESSON_PAGE, 0);
    }
}
