/* One of the kernel's event nodes, through libevdev. An encoder may have several. */
#pragma once

#include <sys/stat.h>

#include "io_board/device.h"
#include "io_board/drivers/usb/config.h"
#include "io_board/drivers/usb/layout.h"

typedef struct UsbNode {
    char path[256];
    struct stat file; /* when it was looked at */

    /* The port is empty unless it is a USB device with keys or buttons. */
    char port[USB_PORT_SIZE];
    char interface[16];
    uint32_t model; /* its vendor and product */
    bool is_keyboard;
    bool is_joystick;
    UsbJoystick buttons;

    /* The rest counts while it is taken. */
    struct libevdev *evdev; /* NULL while it is not */
    UsbInput place;         /* but for the code */
    bool is_settled;        /* it has had time to tell what was down when it was plugged in */
    bool down[USB_CODE_COUNT];
} UsbNode;

/* Finds out what it is, and closes it again. False if it cannot be opened. */
bool usb_node_look(UsbNode *node, const char *path, Error *error);

/* Whether its path still leads to the file that was looked at. */
bool usb_node_is_current(const UsbNode *node);

/* Opens and grabs it, so that its keys reach no console or desktop. */
bool usb_node_take(UsbNode *node, Error *error);
void usb_node_release(UsbNode *node);

int usb_node_descriptor(const UsbNode *node);

/* Hands over all that has happened, without waiting. False once it has been unplugged. */
bool usb_node_read(UsbNode *node, UsbEdgeHandler handler, void *context, DeviceTraffic *traffic);
