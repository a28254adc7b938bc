#include "io_board/sim/usb_stand_in.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"

enum { NODE_LIMIT = 16 };

typedef struct Node {
    bool is_plugged;
    bool is_grabbed;
    int pipe;
    struct stat file;
    char phys[64];
    struct input_id id;
    uint8_t has[EV_CNT][KEY_CNT / 8]; /* the codes of each type; the first row has the types */
    uint8_t keys[KEY_CNT / 8];
    struct input_absinfo axes[ABS_CNT];
} Node;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Node nodes[NODE_LIMIT];
static bool refuses_grabs;
static Micros set_time;
static FilePath folder;

/* Only a full or missing folder makes a call fail, and nothing can go on then. */
static void require(bool holds)
{
    assert(holds);
}

static void set_bit(uint8_t *bits, unsigned bit, bool on)
{
    const unsigned mask = 1U << bit % 8;
    bits[bit / 8] = (uint8_t)(on ? bits[bit / 8] | mask : bits[bit / 8] & ~mask);
}

static void add_codes(Node *node, unsigned type, unsigned first, unsigned last)
{
    set_bit(node->has[0], type, true);
    for (unsigned code = first; code <= last; code++) {
        set_bit(node->has[type], code, true);
    }
}

/* Each is at 0 until its first report, whatever its range. */
static void add_axes(Node *node, unsigned first, unsigned last, int32_t minimum, int32_t maximum)
{
    add_codes(node, EV_ABS, first, last);
    for (unsigned axis = first; axis <= last; axis++) {
        node->axes[axis] = (struct input_absinfo){.minimum = minimum, .maximum = maximum};
    }
}

static void describe(Node *node, StandInKind kind)
{
    static const uint16_t PAD_BUTTONS[] = {BTN_A,  BTN_B,      BTN_X,     BTN_Y,   BTN_TL,
                                           BTN_TR, BTN_SELECT, BTN_START, BTN_MODE};
    node->id = (struct input_id){BUS_USB, 0xD209, 0x0420, 1};
    if (kind == STAND_IN_ZERO_DELAY) {
        node->id = (struct input_id){BUS_USB, 0x0079, 0x0006, 1};
        add_codes(node, EV_KEY, BTN_TRIGGER, BTN_BASE6);
        add_axes(node, ABS_X, ABS_RX, 0, 255);
        add_axes(node, ABS_HAT0X, ABS_HAT0Y, -1, 1);
    } else if (kind == STAND_IN_XBOX_PAD) {
        node->id = (struct input_id){BUS_USB, 0x045E, 0x028E, 1};
        for (size_t i = 0; i < COUNT_OF(PAD_BUTTONS); i++) {
            add_codes(node, EV_KEY, PAD_BUTTONS[i], PAD_BUTTONS[i]);
        }
        add_axes(node, ABS_X, ABS_Y, INT16_MIN, INT16_MAX);
    } else if (kind == STAND_IN_MEDIA_KEYS) {
        add_codes(node, EV_KEY, KEY_MUTE, KEY_POWER);
    } else {
        node->id.bustype = kind == STAND_IN_KEYBOARD ? BUS_USB : BUS_I8042;
        add_codes(node, EV_KEY, KEY_ESC, KEY_DELETE);
    }
}

static FilePath path_of(unsigned node)
{
    return file_path("%s/event%u", folder.text, node);
}

void stand_in_use_folder(const char *path)
{
    folder = file_path("%s", path);
}

FilePath stand_in_pattern(void)
{
    return file_path("%s/event*", folder.text);
}

void stand_in_plug(unsigned node, StandInKind kind, const char *port, unsigned interface)
{
    /* Under another name until it can answer. */
    const FilePath early = file_path("%s/early", folder.text);
    require(mkfifo(early.text, 0600) == 0);
    Node made = {.is_plugged = true, .pipe = open(early.text, O_RDWR | O_CLOEXEC)};
    require(fstat(made.pipe, &made.file) == 0);
    text_copy(made.phys, sizeof made.phys, file_path("%s/input%u", port, interface).text);
    describe(&made, kind);
    pthread_mutex_lock(&lock);
    nodes[node] = made;
    pthread_mutex_unlock(&lock);
    require(rename(early.text, path_of(node).text) == 0);
}

void stand_in_unplug(unsigned node)
{
    pthread_mutex_lock(&lock);
    if (nodes[node].is_plugged) {
        unlink(path_of(node).text);
        close(nodes[node].pipe);
    }
    nodes[node] = (Node){0};
    pthread_mutex_unlock(&lock);
}

void stand_in_unplug_all(void)
{
    for (unsigned node = 0; node < NODE_LIMIT; node++) {
        stand_in_unplug(node);
    }
    stand_in_refuse_grabs(false);
    set_time = 0;
}

bool stand_in_is_grabbed(unsigned node)
{
    pthread_mutex_lock(&lock);
    const bool is_grabbed = nodes[node].is_grabbed;
    pthread_mutex_unlock(&lock);
    return is_grabbed;
}

void stand_in_refuse_grabs(bool refuse)
{
    pthread_mutex_lock(&lock);
    refuses_grabs = refuse;
    pthread_mutex_unlock(&lock);
}

void stand_in_set_time(Micros time)
{
    set_time = time;
}

void stand_in_set_key(unsigned node, uint16_t code, bool down)
{
    pthread_mutex_lock(&lock);
    set_bit(nodes[node].keys, code, down);
    pthread_mutex_unlock(&lock);
}

void stand_in_send(unsigned node, uint16_t type, uint16_t code, int32_t value)
{
    if (type == EV_KEY) {
        stand_in_set_key(node, code, value != 0);
    } else if (type == EV_ABS) {
        pthread_mutex_lock(&lock);
        nodes[node].axes[code].value = value;
        pthread_mutex_unlock(&lock);
    }
    const Micros now = set_time ? set_time : clock_now();
    const struct timeval time = {now / SECONDS(1), now % SECONDS(1)};
    const struct input_event report[] = {{time, type, code, value}, {time, EV_SYN, SYN_REPORT, 0}};
    require(write(nodes[node].pipe, report, sizeof report) == sizeof report);
}

void stand_in_overrun(unsigned node)
{
    stand_in_send(node, EV_SYN, SYN_DROPPED, 0);
}

static int give(void *out, unsigned long request, const void *answer, size_t size)
{
    size = size < _IOC_SIZE(request) ? size : _IOC_SIZE(request);
    memcpy(out, answer, size);
    return (int)size;
}

/* The negative of an error's number for a failure. */
static int answer(Node *node, unsigned long request, void *argument)
{
    const unsigned long number = _IOC_NR(request);
    const unsigned long type = number - _IOC_NR(EVIOCGBIT(0, 0));
    const unsigned long axis = number - _IOC_NR(EVIOCGABS(0));
    if (request == EVIOCGRAB) {
        node->is_grabbed = argument && !refuses_grabs;
        return refuses_grabs ? -EBUSY : 0;
    }
    if (request == EVIOCGID) {
        return give(argument, request, &node->id, sizeof node->id);
    }
    if (number == _IOC_NR(EVIOCGPHYS(0))) {
        return give(argument, request, node->phys, strlen(node->phys) + 1);
    }
    if (number == _IOC_NR(EVIOCGKEY(0))) {
        return give(argument, request, node->keys, sizeof node->keys);
    }
    if (type < EV_CNT) {
        return give(argument, request, node->has[type], sizeof node->has[type]);
    }
    if (axis < ABS_CNT) {
        return give(argument, request, &node->axes[axis], sizeof node->axes[axis]);
    }
    /* Its name, its lamps and the like stay empty. */
    return 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int ioctl(int descriptor, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *argument = va_arg(arguments, void *);
    va_end(arguments);
    struct stat file;
    if (_IOC_TYPE(request) != 'E' || fstat(descriptor, &file) < 0 || !S_ISFIFO(file.st_mode)) {
        return (int)syscall(SYS_ioctl, descriptor, request, argument);
    }
    int result = -ENODEV;
    pthread_mutex_lock(&lock);
    for (Node *node = nodes; node < nodes + NODE_LIMIT; node++) {
        if (node->is_plugged && node->file.st_ino == file.st_ino) {
            result = answer(node, request, argument);
        }
    }
    pthread_mutex_unlock(&lock);
    errno = result < 0 ? -result : errno;
    return result < 0 ? -1 : result;
}
