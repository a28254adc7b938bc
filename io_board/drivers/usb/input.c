#include "io_board/drivers/usb/input.h"

#include <assert.h>
#include <ctype.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"
#include "common/base/text.h"

static_assert(USB_KEY_COUNT == KEY_CNT && USB_AXIS_COUNT == ABS_HAT3Y + 1, "as the kernel counts");

/* For a button that the kernel has no name for, such as a joystick's thirteenth. */
#define NUMBERED "CODE_"

UsbInputName usb_input_name(UsbInput input)
{
    char place[16] = "";
    if (input.joystick > 0) {
        snprintf(place, sizeof place, "%d.%d:", input.encoder + 1, input.joystick + 1);
    } else if (input.encoder > 0) {
        snprintf(place, sizeof place, "%d:", input.encoder + 1);
    }
    UsbInputName name;
    const char *key = libevdev_event_code_get_name(EV_KEY, input.code);
    if (input.code >= USB_KEY_COUNT) {
        const unsigned end = (unsigned)input.code - USB_KEY_COUNT;
        snprintf(name.text, sizeof name.text, "%s%s%c", place,
                 libevdev_event_code_get_name(EV_ABS, end / 2), end % 2 ? '+' : '-');
    } else if (key) {
        snprintf(name.text, sizeof name.text, "%s%s", place, key);
    } else {
        snprintf(name.text, sizeof name.text, "%s" NUMBERED "%d", place, input.code);
    }
    return name;
}

static bool read_place(char *place, UsbInput *input, Error *error)
{
    const char *encoder_text = strsep(&place, ".");
    uint32_t encoder = 1;
    uint32_t joystick = 1;
    if (!number_read_u32(encoder_text, 1, USB_ENCODER_LIMIT, &encoder, error) ||
        (place && !number_read_u32(place, 1, USB_JOYSTICK_LIMIT, &joystick, error))) {
        return false;
    }
    input->encoder = (uint8_t)(encoder - 1);
    input->joystick = (uint8_t)(joystick - 1);
    return true;
}

/* 0 or less if there is none. */
static int code_of(const char *name)
{
    const size_t size = strlen(name);
    if (size > 0 && (name[size - 1] == '-' || name[size - 1] == '+')) {
        const int axis = libevdev_event_code_from_name_n(EV_ABS, name, size - 1);
        const bool is_known = axis >= 0 && axis < USB_AXIS_COUNT;
        return is_known ? USB_LOW_END(axis) + (name[size - 1] == '+') : 0;
    }
    if (strncmp(name, NUMBERED, strlen(NUMBERED)) == 0) {
        uint32_t code = 0;
        return number_read_u32(name + strlen(NUMBERED), 1, KEY_MAX, &code, NULL) ? (int)code : 0;
    }
    return libevdev_event_code_from_name(EV_KEY, name);
}

bool usb_input_read(const char *word, UsbInput *input, Error *error)
{
    UsbInputName upper;
    text_copy(upper.text, sizeof upper.text, word);
    for (char *letter = upper.text; *letter; letter++) {
        *letter = (char)toupper((unsigned char)*letter);
    }
    *input = (UsbInput){0};
    char *name = upper.text;
    if (strchr(name, ':') && !read_place(strsep(&name, ":"), input, error)) {
        return error_wrap(error, "'%.60s'", word);
    }
    const int code = strlen(word) < sizeof upper.text ? code_of(name) : 0;
    if (code <= 0) {
        return error_set(error, "'%.60s' is not an input such as KEY_5, BTN_TRIGGER or 2:ABS_X-",
                         word);
    }
    input->code = (uint16_t)code;
    return true;
}
