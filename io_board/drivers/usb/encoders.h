/* Finds the encoders among the event nodes by their USB ports, and keeps hold of them. */
#pragma once

#include "io_board/drivers/usb/node.h"

enum { USB_NODE_LIMIT = 128 };

/* Set the first three, and zero the rest. */
typedef struct UsbEncoders {
    const UsbConfig *config;
    UsbEdgeHandler handler;
    void *context;

    UsbNode
        nodes[USB_NODE_LIMIT]; /* those of other devices too, so that each is opened only once */
    size_t node_count;
    char found_port[USB_PORT_SIZE]; /* for auto */
    uint32_t found_model;
    bool is_present; /* all are taken, and have settled */
    Error problem;   /* otherwise */
    DeviceTraffic traffic;
} UsbEncoders;

/* Takes those that have been plugged in. They have settled at the next search. Returns whether
 * anything has changed. */
bool usb_encoders_search(UsbEncoders *encoders);

/* As Driver.list_nodes. It takes none of them. */
void usb_encoders_list(const char *nodes, FoundDevices *found);

/* Waits for input for at most that long, and hands it over. Returns whether an encoder was lost. */
bool usb_encoders_listen(UsbEncoders *encoders, int milliseconds);

/* Hands over an edge for each input that is down. */
void usb_encoders_recall(const UsbEncoders *encoders, Micros now);

const char *usb_encoders_port(const UsbEncoders *encoders, size_t encoder);
UsbShape usb_encoders_shape(const UsbEncoders *encoders, size_t encoder);

void usb_encoders_release(UsbEncoders *encoders);
