#include "io_board/drivers/usb/encoders.h"

#include <glob.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "io_board/drivers/usb/request.h"

const char *usb_encoders_port(const UsbEncoders *encoders, size_t encoder)
{
    const char *named = encoders->config->ports[encoder];
    return named[0] ? named : encoders->found_port;
}

static bool is_at(const UsbNode *node, const char *port)
{
    return port[0] && strcmp(node->port, port) == 0;
}

/* The kernel makes a device's nodes in this order, so its joysticks keep their numbers. */
static int by_place(const void *one, const void *other)
{
    const UsbNode *a = one;
    const UsbNode *b = other;
    int order = strverscmp(a->port, b->port);
    order = order ? order : strverscmp(a->interface, b->interface);
    return order ? order : strverscmp(a->path, b->path);
}

static bool is_known(const UsbEncoders *encoders, const char *path)
{
    for (size_t i = 0; i < encoders->node_count; i++) {
        if (strcmp(encoders->nodes[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

/* `refusal` tells of a node that could not be opened. Just after it is made, none can. */
static void list_nodes(UsbEncoders *encoders, Error *refusal)
{
    for (size_t i = encoders->node_count; i-- > 0;) {
        if (!encoders->nodes[i].evdev && !usb_node_is_current(&encoders->nodes[i])) {
            encoders->nodes[i] = encoders->nodes[--encoders->node_count];
        }
    }
    glob_t found = {0};
    glob(encoders->config->nodes, GLOB_BRACE, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc && encoders->node_count < USB_NODE_LIMIT; i++) {
        if (!is_known(encoders, found.gl_pathv[i]) &&
            usb_node_look(&encoders->nodes[encoders->node_count], found.gl_pathv[i], refusal)) {
            encoders->node_count++;
        }
    }
    globfree(&found);
    qsort(encoders->nodes, encoders->node_count, sizeof *encoders->nodes, by_place);
}

static bool could_be_encoder(const UsbNode *node)
{
    return node->is_keyboard || node->is_joystick;
}

/* The ports that have a keyboard or a joystick which we have not taken; of any model if that is 0.
 * Returns how many there are. */
static size_t list_spare_ports(const UsbEncoders *encoders, uint32_t model, Buffer *list)
{
    const char *last = "";
    size_t count = 0;
    for (size_t i = 0; i < encoders->node_count; i++) {
        const UsbNode *node = &encoders->nodes[i];
        if (could_be_encoder(node) && !node->evdev && !is_at(node, last) &&
            (model == 0 || node->model == model)) {
            buffer_print(list, "%s%s", count++ > 0 ? " " : "", node->port);
            last = node->port;
        }
    }
    return count;
}

/* For auto. It never chooses between two, since their seats could change at a restart. And after
 * the first it takes only that model, so that a technician's keyboard gives no coins. */
static bool find_only_encoder(UsbEncoders *encoders, Error *problem)
{
    for (size_t i = 0; i < encoders->node_count; i++) {
        if (encoders->nodes[i].evdev) {
            return true;
        }
    }
    Buffer ports = {0};
    const size_t count = list_spare_ports(encoders, encoders->found_model, &ports);
    text_copy(encoders->found_port, USB_PORT_SIZE, count == 1 ? buffer_text(&ports) : "");
    if (count == 0) {
        error_write(problem, "no USB encoder is plugged in");
    } else if (count > 1) {
        error_write(problem, "there are several encoders, so the key 'port' must choose: %s",
                    buffer_text(&ports));
    }
    buffer_free(&ports);
    return count == 1;
}

static void tell_of_empty_port(const UsbEncoders *encoders, const char *port, Error *problem)
{
    Buffer others = {0};
    if (list_spare_ports(encoders, 0, &others) > 0) {
        error_write(problem, "%s: no encoder is at this port; there is one at %s", port,
                    buffer_text(&others));
    } else {
        error_write(problem, "%s: no encoder is at this port", port);
    }
    buffer_free(&others);
}

/* What a search has found at one port. */
typedef struct Holding {
    size_t nodes;
    bool is_whole;
    bool has_changed;
} Holding;

static Holding take_nodes(UsbEncoders *encoders, size_t encoder, Error *problem)
{
    const char *port = usb_encoders_port(encoders, encoder);
    Holding holding = {.is_whole = true};
    uint8_t joysticks = 0;
    for (UsbNode *node = encoders->nodes; node < encoders->nodes + encoders->node_count; node++) {
        if (!is_at(node, port) || (node->is_joystick && joysticks == USB_JOYSTICK_LIMIT)) {
            continue;
        }
        holding.nodes++;
        node->place = (UsbInput){(uint8_t)encoder, node->is_joystick ? joysticks++ : 0, 0};
        if (node->evdev) {
            holding.has_changed |= !node->is_settled;
            node->is_settled = true;
            encoders->found_model = node->model;
            continue;
        }
        holding.is_whole = false;
        if (usb_node_take(node, problem)) {
            holding.has_changed = true;
            error_write(problem, "%s: the encoder is starting", port);
        }
    }
    return holding;
}

bool usb_encoders_search(UsbEncoders *encoders)
{
    const UsbConfig *config = encoders->config;
    Error refusal = {""};
    list_nodes(encoders, &refusal);
    const bool has_ports = config->ports[0][0] || find_only_encoder(encoders, &encoders->problem);
    const char *empty_port = NULL;
    bool is_present = has_ports;
    bool has_changed = false;
    for (size_t i = 0; has_ports && i < config->scope.encoder_count; i++) {
        const Holding holding = take_nodes(encoders, i, &encoders->problem);
        if (holding.nodes == 0 && !empty_port) {
            empty_port = usb_encoders_port(encoders, i);
        }
        is_present = is_present && holding.nodes > 0 && holding.is_whole;
        has_changed |= holding.has_changed;
    }
    if ((empty_port || !has_ports) && refusal.text[0]) {
        encoders->problem = refusal;
    } else if (empty_port) {
        tell_of_empty_port(encoders, empty_port, &encoders->problem);
    }
    encoders->is_present = is_present;
    return has_changed;
}

/* A keyboard does not say how many players are wired to it, and most have two. */
static void describe_port(const UsbNode *first, const UsbNode *end, FoundDevice *device)
{
    unsigned joysticks = 0;
    for (const UsbNode *node = first; node < end && is_at(node, first->port); node++) {
        joysticks += node->is_joystick && joysticks < USB_JOYSTICK_LIMIT;
    }
    device->players = (uint8_t)(joysticks ? joysticks : 2);
    snprintf(device->about, sizeof device->about,
             joysticks ? "a USB joystick encoder, %04x:%04x"
                       : "a USB keyboard or keyboard encoder, %04x:%04x",
             first->model >> 16, first->model & UINT16_MAX);
}

void usb_encoders_list(const char *nodes, FoundDevices *found)
{
    const UsbConfig config = {.nodes = nodes};
    UsbEncoders *encoders = memory_new(1, sizeof *encoders);
    encoders->config = &config;
    list_nodes(encoders, NULL);
    const UsbNode *const end = encoders->nodes + encoders->node_count;
    const char *last = "";
    for (const UsbNode *node = encoders->nodes; node < end; node++) {
        if (!could_be_encoder(node) || is_at(node, last)) {
            continue;
        }
        last = node->port;
        FoundDevice *device = found_devices_add(found, USB_KIND, node->port);
        if (device) {
            describe_port(node, end, device);
            device->key = strcmp(nodes, EVENT_NODES) != 0 ? "nodes" : NULL;
            text_copy(device->value, sizeof device->value, nodes);
        }
    }
    free(encoders);
}

/* Its nodes go one by one, and those that are left must not take the others' numbers. */
static void lose(UsbEncoders *encoders, uint8_t encoder)
{
    const char *port = usb_encoders_port(encoders, encoder);
    for (size_t i = 0; i < encoders->node_count; i++) {
        if (is_at(&encoders->nodes[i], port)) {
            usb_node_release(&encoders->nodes[i]);
        }
    }
    encoders->traffic.reconnects += encoders->is_present;
    encoders->is_present = false;
    error_write(&encoders->problem, "%s: no encoder is at this port", port);
}

bool usb_encoders_listen(UsbEncoders *encoders, int milliseconds)
{
    struct pollfd watches[USB_NODE_LIMIT];
    const size_t count = encoders->node_count;
    for (size_t i = 0; i < count; i++) {
        const UsbNode *node = &encoders->nodes[i];
        watches[i] = (struct pollfd){node->evdev ? usb_node_descriptor(node) : -1, POLLIN, 0};
    }
    poll(watches, count, milliseconds);
    bool has_lost = false;
    for (size_t i = 0; i < count; i++) {
        UsbNode *node = &encoders->nodes[i];
        if (node->evdev && watches[i].revents != 0 &&
            (!usb_node_read(node, encoders->handler, encoders->context, &encoders->traffic) ||
             watches[i].revents & (POLLHUP | POLLERR))) {
            lose(encoders, node->place.encoder);
            has_lost = true;
        }
    }
    return has_lost;
}

void usb_encoders_recall(const UsbEncoders *encoders, Micros now)
{
    for (size_t i = 0; i < encoders->node_count; i++) {
        const UsbNode *node = &encoders->nodes[i];
        for (UsbInput input = node->place; node->evdev && input.code < USB_CODE_COUNT;
             input.code++) {
            if (node->down[input.code]) {
                encoders->handler(encoders->context, (UsbEdge){input, true, true, now});
            }
        }
    }
}

UsbShape usb_encoders_shape(const UsbEncoders *encoders, size_t encoder)
{
    UsbShape shape = {0};
    for (size_t i = 0; i < encoders->node_count; i++) {
        const UsbNode *node = &encoders->nodes[i];
        if (node->evdev && node->place.encoder == encoder) {
            shape.is_keyboard |= node->is_keyboard;
            if (node->is_joystick && shape.joystick_count < USB_JOYSTICK_LIMIT) {
                shape.joysticks[shape.joystick_count++] = node->buttons;
            }
        }
    }
    return shape;
}

void usb_encoders_release(UsbEncoders *encoders)
{
    for (size_t i = 0; i < encoders->node_count; i++) {
        usb_node_release(&encoders->nodes[i]);
    }
}
