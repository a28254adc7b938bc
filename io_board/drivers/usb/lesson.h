/* Learns a mapping by asking for each control in turn. It is worked with nothing but the inputs
 * that it has learnt so far. */
#pragma once

#include "io_board/drivers/usb/mapping.h"

#define USB_SKIP_HOLD SECONDS(1)
#define USB_LESSON_PATIENCE SECONDS(60)

typedef enum UsbLessonStage {
    USB_LESSON_ASKING,
    USB_LESSON_CONFIRMING, /* the first seat's fire agrees, and its power starts again */
    USB_LESSON_AGREED,
    USB_LESSON_ABANDONED,
} UsbLessonStage;

/* What the input that is down is doing. Others are ignored meanwhile, as of a diagonal. */
typedef enum UsbLessonHold {
    USB_HOLD_NONE,
    USB_HOLD_NEW,
    USB_HOLD_KNOWN,
    USB_HOLD_SKIPPED,
} UsbLessonHold;

typedef struct UsbLesson {
    UsbLessonStage stage;
    uint16_t seats;
    bool needs_test_switch;
    UsbMapping mapping;
    UsbControl asked;
    UsbControl repeated; /* whose input was given again in answer, or USB_NO_CONTROL */
    UsbLessonHold hold;
    UsbInput held;
    Micros changed_at;
} UsbLesson;

void usb_lesson_begin(UsbLesson *lesson, uint16_t seats, bool needs_test_switch, Micros now);
void usb_lesson_take(UsbLesson *lesson, UsbEdge edge);
void usb_lesson_pass_time(UsbLesson *lesson, Micros now);

/* False for the controls without which nobody could work the menu again. */
bool usb_lesson_may_skip(const UsbLesson *lesson);
