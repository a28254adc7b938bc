/* Event nodes for a machine that has none. Each is a named pipe in a folder, and this
 * program's own ioctl() answers for it as the kernel would, so the real libevdev reads it. */
#pragma once

#include <linux/input.h>

#include "common/base/clock.h"
#include "common/base/file.h"

#define PORT_2 "usb-0000:00:14.0-2"
#define PORT_3 "usb-0000:00:14.0-3.1"

typedef enum StandInKind {
    STAND_IN_KEYBOARD,
    STAND_IN_MEDIA_KEYS, /* as most keyboards have beside their own node */
    STAND_IN_ZERO_DELAY, /* twelve buttons, axes from 0 to 255, and a hat */
    STAND_IN_XBOX_PAD,
    STAND_IN_BUILT_IN_KEYBOARD, /* not on USB */
} StandInKind;

/* Before anything else. */
void stand_in_use_folder(const char *path);

/* For the key `nodes`, so that no real device is ever opened. */
FilePath stand_in_pattern(void);

/* `node` is the N of eventN, below 16. */
void stand_in_plug(unsigned node, StandInKind kind, const char *port, unsigned interface);
void stand_in_unplug(unsigned node);
void stand_in_unplug_all(void);

bool stand_in_is_grabbed(unsigned node);
void stand_in_refuse_grabs(bool refuse);

/* The time of the events from now on; 0 for the real time. */
void stand_in_set_time(Micros time);

/* One report, with one event. */
void stand_in_send(unsigned node, uint16_t type, uint16_t code, int32_t value);

/* Changes a key with no event, as if that had been dropped or had come before the node's opening.
 */
void stand_in_set_key(unsigned node, uint16_t code, bool down);
void stand_in_overrun(unsigned node);
