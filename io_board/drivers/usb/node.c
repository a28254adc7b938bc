#include "io_board/drivers/usb/node.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"

/* Of the way from an axis's middle to its end, in per cent. Between the two, a stick that trembles
 * stays as it was. */
enum { AXIS_ON = 50, AXIS_OFF = 35 };

/* From 1, as a zero-delay board counts them. It marks the ninth SE. */
enum { COIN_BUTTON = 9, TEST_BUTTON = 12 };

typedef struct Reading {
    UsbNode *node;
    UsbEdgeHandler handler;
    void *context;
    Micros at;
} Reading;

static bool has_key(const struct libevdev *evdev, unsigned code)
{
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

/* 0 if it has too few. */
static uint16_t nth_button(const struct libevdev *evdev, unsigned number)
{
    for (uint16_t code = BTN_JOYSTICK; code < BTN_DIGI; code++) {
        if (has_key(evdev, code) && --number == 0) {
            return code;
        }
    }
    return 0;
}

static UsbJoystick buttons_of(const struct libevdev *evdev)
{
    UsbJoystick buttons = {nth_button(evdev, 1), nth_button(evdev, 2), nth_button(evdev, 3),
                           nth_button(evdev, COIN_BUTTON), nth_button(evdev, TEST_BUTTON)};
    /* A pad that the kernel knows has true names. Any other just gets the codes in a row. */
    if (has_key(evdev, BTN_SELECT) && !has_key(evdev, BTN_C)) {
        buttons.coin = BTN_SELECT;
        buttons.test = BTN_MODE;
    }
    return buttons;
}

/* The kernel's "usb-0000:00:14.0-2.1/input0" names the controller by its place on the board, and
 * then the sockets on the way. Unlike the numbers of buses and nodes, it is the same at each boot.
 */
static void describe(UsbNode *node, const struct libevdev *evdev)
{
    const char *phys = libevdev_get_phys(evdev);
    const char *slash = phys ? strrchr(phys, '/') : NULL;
    if (!slash || slash - phys >= USB_PORT_SIZE || libevdev_get_id_bustype(evdev) != BUS_USB ||
        !libevdev_has_event_type(evdev, EV_KEY)) {
        return;
    }
    text_copy(node->port, (size_t)(slash - phys) + 1, phys);
    text_copy(node->interface, sizeof node->interface, slash + 1);
    node->model =
        (uint32_t)libevdev_get_id_vendor(evdev) << 16 | (uint32_t)libevdev_get_id_product(evdev);
    node->is_keyboard = has_key(evdev, KEY_5) || has_key(evdev, KEY_A);
    node->buttons = buttons_of(evdev);
    node->is_joystick = node->buttons.fire != 0;
}

static int open_node(const char *path, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0 && errno == EACCES) {
        error_write(error, "%s: permission denied; add this user to the group input", path);
    } else if (descriptor < 0) {
        error_write(error, "%s: %s", path, strerror(errno));
    }
    return descriptor;
}

bool usb_node_look(UsbNode *node, const char *path, Error *error)
{
    *node = (UsbNode){0};
    text_copy(node->path, sizeof node->path, path);
    const int descriptor = open_node(path, error);
    if (descriptor < 0) {
        return false;
    }
    struct libevdev *evdev = NULL;
    if (fstat(descriptor, &node->file) == 0 && libevdev_new_from_fd(descriptor, &evdev) == 0) {
        describe(node, evdev);
        libevdev_free(evdev);
    }
    close(descriptor);
    return true;
}

bool usb_node_is_current(const UsbNode *node)
{
    struct stat file;
    return stat(node->path, &file) == 0 && file.st_ino == node->file.st_ino &&
           file.st_ctim.tv_sec == node->file.st_ctim.tv_sec &&
           file.st_ctim.tv_nsec == node->file.st_ctim.tv_nsec;
}

/* 0, or the negative of the error's number. */
static int grab(UsbNode *node, int descriptor)
{
    int result = libevdev_new_from_fd(descriptor, &node->evdev);
    if (result < 0) {
        return result;
    }
    /* Another device may have got its number since it was looked at. */
    UsbNode now = {0};
    describe(&now, node->evdev);
    if (strcmp(now.port, node->port) != 0) {
        return -ENODEV;
    }
    result = libevdev_set_clock_id(node->evdev, CLOCK_MONOTONIC);
    return result < 0 ? result : libevdev_grab(node->evdev, LIBEVDEV_GRAB);
}

bool usb_node_take(UsbNode *node, Error *error)
{
    const int descriptor = open_node(node->path, error);
    if (descriptor < 0) {
        return false;
    }
    const int result = grab(node, descriptor);
    if (result < 0) {
        libevdev_free(node->evdev);
        node->evdev = NULL;
        close(descriptor);
        return error_set(error, "%s: %s", node->port,
                         result == -EBUSY ? "another program has the encoder" : strerror(-result));
    }
    /* Axes start in the middle. Until its first report the kernel has each at 0, which on most
     * encoders is hard left and up. */
    node->is_settled = false;
    for (unsigned code = 0; code < USB_CODE_COUNT; code++) {
        node->down[code] =
            code < USB_KEY_COUNT && libevdev_get_event_value(node->evdev, EV_KEY, code) != 0;
    }
    return true;
}

int usb_node_descriptor(const UsbNode *node)
{
    return libevdev_get_fd(node->evdev);
}

void usb_node_release(UsbNode *node)
{
    if (node->evdev) {
        close(usb_node_descriptor(node));
        libevdev_free(node->evdev);
        node->evdev = NULL;
    }
}

static void set_input(const Reading *reading, unsigned code, bool down)
{
    UsbNode *node = reading->node;
    if (node->down[code] != down) {
        node->down[code] = down;
        const UsbInput input = {node->place.encoder, node->place.joystick, (uint16_t)code};
        reading->handler(reading->context, (UsbEdge){input, down, !node->is_settled, reading->at});
    }
}

static void take_axis(const Reading *reading, unsigned axis, int32_t value)
{
    const struct input_absinfo *info = libevdev_get_abs_info(reading->node->evdev, axis);
    if (!info || info->maximum <= info->minimum || !libevdev_event_code_get_name(EV_ABS, axis)) {
        return;
    }
    const int64_t percent = 100 * (2 * (int64_t)value - info->minimum - info->maximum) /
                            ((int64_t)info->maximum - info->minimum);
    const unsigned near = percent < 0 ? USB_LOW_END(axis) : USB_HIGH_END(axis);
    const unsigned far = percent < 0 ? USB_HIGH_END(axis) : USB_LOW_END(axis);
    const int64_t threshold = reading->node->down[near] ? AXIS_OFF : AXIS_ON;
    /* In this order, so that a lesson does not take a trigger's resting end for a new press. */
    set_input(reading, near, percent > threshold || percent < -threshold);
    set_input(reading, far, false);
}

static void take_event(Reading *reading, const struct input_event *event)
{
    reading->at = SECONDS(event->input_event_sec) + event->input_event_usec;
    if (event->type == EV_KEY && event->code != KEY_RESERVED && event->code < USB_KEY_COUNT) {
        /* A repeat has the value 2, and so changes nothing. */
        set_input(reading, event->code, event->value != 0);
    } else if (event->type == EV_ABS && event->code < USB_AXIS_COUNT &&
               reading->node->is_joystick) {
        take_axis(reading, event->code, event->value);
    }
}

bool usb_node_read(UsbNode *node, UsbEdgeHandler handler, void *context, DeviceTraffic *traffic)
{
    Reading reading = {node, handler, context, 0};
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int result = libevdev_next_event(node->evdev, mode, &event);
        if (result == -EAGAIN && mode == LIBEVDEV_READ_FLAG_SYNC) {
            mode = LIBEVDEV_READ_FLAG_NORMAL;
        } else if (result < 0) {
            return result == -EAGAIN;
        } else if (libevdev_event_is_code(&event, EV_SYN, SYN_DROPPED)) {
            /* The kernel's buffer ran over. libevdev asks it how things stand, and makes up the
             * events that lead there. */
            mode = LIBEVDEV_READ_FLAG_SYNC;
            traffic->frames_bad++;
        } else if (libevdev_event_is_code(&event, EV_SYN, SYN_REPORT)) {
            traffic->frames_ok++;
        } else {
            take_event(&reading, &event);
        }
    }
}
