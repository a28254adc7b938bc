/* USB encoders: the values of their keys, the learnt file, and a lesson with any presses at all. */
#include "common/base/panel_input.h"
#include "io_board/drivers/usb/config.h"
#include "io_board/drivers/usb/layout.h"
#include "io_board/drivers/usb/lesson.h"
#include "tests/fuzz/target.h"

typedef enum Kind { PORTS, LEARNT_FILE, LESSON, KIND_COUNT } Kind;

static const char NAME[] = "input";
static const UsbScope SCOPE = {ALL_SEATS & ~2, 3};

static void prepare(Seeds *seeds)
{
    seeds_add(seeds, PORTS, fuzz_text("usb-0000:00:14.0-2 usb-xhci-hcd.0-1.3"));
    seeds_add(seeds, LEARNT_FILE,
              fuzz_text("sticks = KEY_LEFT key_right none KEY_DOWN, none,"
                        " 2:ABS_X- 2:ABS_X+ 2.4:ABS_HAT0Y- 3:ABS_HAT3Y+\n"
                        "buttons = BTN_TRIGGER CODE_300 1.2:BTN_SOUTH ; a note\n"
                        "coins = KEY_5，２：KEY_5\nswitches = KEY_F2 none none KEY_T\n"));
    /* It answers for one seat and the cabinet, and agrees. */
    Buffer presses = {0};
    for (uint8_t code = 1; code <= USB_SEAT_CONTROLS + SWITCH_COUNT + 1; code++) {
        const uint8_t key = code > USB_SEAT_CONTROLS + SWITCH_COUNT ? USB_FIRE + 1 : code;
        buffer_add(&presses, (const uint8_t[]){key, 1, key, 0}, 4);
    }
    seeds_add(seeds, LESSON, buffer_bytes(&presses));
    buffer_free(&presses);
}

static void check_it_reads_back(const UsbMapping *mapping, UsbScope scope)
{
    Buffer text = {0};
    UsbMapping again;
    Error error;
    usb_mapping_write(mapping, scope.seats, &text);
    require_done(usb_mapping_read(&again, NAME, buffer_bytes(&text), scope, &error), error);
    require(again.count == mapping->count);
    for (size_t i = 0; i < mapping->count; i++) {
        const UsbBinding *binding = &mapping->bindings[i];
        require(usb_mapping_find(&again, binding->input) == binding->control);
    }
    buffer_free(&text);
}

static bool take_ports(Bytes input)
{
    Buffer value = {0};
    buffer_add(&value, input.data, input.size);
    Error error = {""};
    const bool ok = usb_config_check_key("port", buffer_text(&value), &error);
    require(ok || error.text[0]);
    buffer_free(&value);
    return ok;
}

static bool take_file(Bytes input)
{
    UsbMapping mapping;
    Error error;
    if (!usb_mapping_read(&mapping, NAME, input, SCOPE, &error)) {
        return fuzz_refused(NAME, &error);
    }
    check_it_reads_back(&mapping, SCOPE);
    /* The usual layout adds nothing to a whole mapping. */
    const size_t count = mapping.count;
    usb_layout_fill(&mapping, (const UsbShape[3]){{.is_keyboard = true}}, SCOPE);
    require(mapping.count == count);
    return true;
}

/* Each pair of bytes is a key, and then whether it is down and for how long. */
static bool take_lesson(Bytes input)
{
    const UsbScope scope = {1 << 4, 1};
    UsbLesson lesson;
    Micros now = 0;
    usb_lesson_begin(&lesson, scope.seats, true, now);
    for (size_t i = 0; i + 1 < input.size; i += 2) {
        const UsbInput key = {.code = input.data[i] ? input.data[i] : 1};
        usb_lesson_take(&lesson, (UsbEdge){key, input.data[i + 1] & 1, false, now});
        now += MILLISECONDS(input.data[i + 1] * 10);
        usb_lesson_pass_time(&lesson, now);
        require(lesson.asked <= USB_CONTROL_COUNT);
    }
    if (lesson.stage != USB_LESSON_AGREED) {
        return false;
    }
    for (unsigned index = 0; index <= USB_POWER; index++) {
        require(usb_mapping_input(&lesson.mapping, usb_control(4, index)));
    }
    require(usb_mapping_input(&lesson.mapping, USB_TEST));
    check_it_reads_back(&lesson.mapping, scope);
    return true;
}

static bool take(Bytes input)
{
    const Kind kind = fuzz_choose(&input, KIND_COUNT);
    if (kind == PORTS) {
        return take_ports(input);
    }
    return kind == LEARNT_FILE ? take_file(input) : take_lesson(input);
}

const FuzzTarget FUZZ_ENCODERS = {"encoders", prepare, take};
