#include "io_board/drivers/usb/lesson.h"

static UsbControl of_first_seat(const UsbLesson *lesson, unsigned index)
{
    return usb_control(usb_seat_from(lesson->seats, 0), index);
}

void usb_lesson_begin(UsbLesson *lesson, uint16_t seats, bool needs_test_switch, Micros now)
{
    *lesson = (UsbLesson){.seats = seats,
                          .needs_test_switch = needs_test_switch,
                          .repeated = USB_NO_CONTROL,
                          .changed_at = now};
    lesson->asked = of_first_seat(lesson, 0);
}

bool usb_lesson_may_skip(const UsbLesson *lesson)
{
    return lesson->stage == USB_LESSON_ASKING && lesson->asked > of_first_seat(lesson, USB_POWER) &&
           (lesson->asked != USB_TEST || !lesson->needs_test_switch);
}

static void move_on(UsbLesson *lesson, unsigned steps)
{
    const unsigned next = lesson->asked + steps;
    lesson->asked = usb_control(usb_seat_from(lesson->seats, next / USB_SEAT_CONTROLS),
                                next % USB_SEAT_CONTROLS);
    lesson->repeated = USB_NO_CONTROL;
    if (lesson->asked == USB_CONTROL_COUNT) {
        lesson->stage = USB_LESSON_CONFIRMING;
    }
}

static void take_tap_of_known(UsbLesson *lesson)
{
    const UsbControl control = usb_mapping_find(&lesson->mapping, lesson->held);
    if (lesson->stage == USB_LESSON_ASKING) {
        lesson->repeated = control;
    } else if (control == of_first_seat(lesson, USB_FIRE)) {
        lesson->stage = USB_LESSON_AGREED;
    } else if (control == of_first_seat(lesson, USB_POWER)) {
        usb_lesson_begin(lesson, lesson->seats, lesson->needs_test_switch, lesson->changed_at);
    }
}

void usb_lesson_take(UsbLesson *lesson, UsbEdge edge)
{
    const UsbLessonHold hold = lesson->hold;
    if (lesson->stage > USB_LESSON_CONFIRMING) {
        return;
    }
    if (edge.down && !edge.was_found && hold == USB_HOLD_NONE) {
        const bool is_new = lesson->stage == USB_LESSON_ASKING &&
                            usb_mapping_add(&lesson->mapping, edge.input, lesson->asked);
        lesson->hold = is_new ? USB_HOLD_NEW : USB_HOLD_KNOWN;
        lesson->held = edge.input;
        lesson->changed_at = edge.at;
    } else if (!edge.down && hold != USB_HOLD_NONE && usb_input_is(edge.input, lesson->held)) {
        lesson->hold = USB_HOLD_NONE;
        lesson->changed_at = edge.at;
        if (hold == USB_HOLD_NEW) {
            move_on(lesson, 1);
        } else if (hold == USB_HOLD_KNOWN) {
            take_tap_of_known(lesson);
        }
    }
}

void usb_lesson_pass_time(UsbLesson *lesson, Micros now)
{
    const Micros waited = now - lesson->changed_at;
    if (lesson->hold == USB_HOLD_KNOWN && waited >= USB_SKIP_HOLD && usb_lesson_may_skip(lesson)) {
        /* A seat that has no stick is not there at all. */
        const bool starts_seat = lesson->asked % USB_SEAT_CONTROLS == 0;
        lesson->hold = USB_HOLD_SKIPPED;
        move_on(lesson, starts_seat ? USB_SEAT_CONTROLS : 1);
    } else if (waited >= USB_LESSON_PATIENCE && lesson->stage != USB_LESSON_AGREED) {
        lesson->stage = USB_LESSON_ABANDONED;
    }
}
