/* Keyboard and joystick encoders on USB, as a panel and a source of coins. docs/usb.md is the
 * guide.
 *
 * An encoder keeps no count, so its counts are what the books had at the start and what has been
 * seen since. It has no outputs either, and so nothing that could lapse. */
#include <stdlib.h>
#include <string.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "io_board/drivers/usb/bus.h"
#include "io_board/drivers/usb/config.h"
#include "io_board/drivers/usb/encoders.h"

enum { USB_IDENTITY = 0x55534245 };

typedef struct UsbDevice {
    UsbBus *bus;
    UsbDetails details;
    bool has_outputs;
    bool test_mode;
    uint16_t accept;
    uint32_t coins[SEAT_LIMIT]; /* since it was opened, but for those of tests */
    uint32_t test_coins[SEAT_LIMIT];
    Counts start; /* its identity is 0 until the books have been seen */
} UsbDevice;

static void *open_usb(const DeviceSetup *setup, Error *error)
{
    UsbBus *bus = usb_bus_open(setup->config, setup->data_dir, error);
    if (!bus) {
        return NULL;
    }
    UsbDevice *device = memory_new(1, sizeof *device);
    device->bus = bus;
    usb_bus_read(bus, &device->details);
    if (device->details.is_learnt) {
        log_info("%s has the mapping that the service menu learnt", setup->config->name);
    }
    return device;
}

static void close_usb(void *self)
{
    UsbDevice *device = self;
    usb_bus_close(device->bus);
    free(device);
}

static void set_bit(PanelBits *bits, unsigned control, bool on)
{
    const unsigned seat = control / USB_SEAT_CONTROLS;
    panel_bits_set(seat < SEAT_LIMIT ? &bits->seats[seat] : &bits->switches,
                   (uint8_t)(1U << control % USB_SEAT_CONTROLS), on);
}

static void poll_usb(void *self, DeviceStatus *status)
{
    UsbDevice *device = self;
    const UsbDetails *details = &device->details;
    const UsbPanel before = details->panel;
    usb_bus_read(device->bus, &device->details);
    for (unsigned control = 0; control < USB_CONTROL_COUNT; control++) {
        const uint32_t presses = details->panel.presses[control] - before.presses[control];
        if (control % USB_SEAT_CONTROLS != USB_COIN) {
            set_bit(&status->panel.pressed, control, presses > 0);
            set_bit(&status->panel.held, control,
                    presses > 0 || details->panel.holders[control] > 0);
        } else {
            (device->test_mode ? device->test_coins : device->coins)[control / USB_SEAT_CONTROLS] +=
                presses;
        }
    }
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        const uint32_t refused = details->panel.coins[seat].refused;
        status->unkept_audits[seat][AUDIT_PULSES_REFUSED] = refused - before.coins[seat].refused;
        status->refusals[seat] = refused > 0 ? "the coin switch closed for under 12 ms" : NULL;
    }
    memcpy(status->test_money, device->test_coins, sizeof device->test_coins);
    text_copy(status->port, sizeof status->port, details->ports);
    status->traffic = details->traffic;
    status->details = details;
    if (!details->present) {
        status->problem = details->problem;
        return;
    }
    status->state = DEVICE_PRESENT;
    status->lacks_test_switch = !usb_mapping_input(&details->mapping, USB_TEST);
    status->ready = device->has_outputs && !device->test_mode;
    status->troubles.coin_chatters = usb_panel_chattering_coins(&details->panel);
    status->coin_stuck =
        usb_panel_stuck_coins(&details->panel, clock_now()) | status->troubles.coin_chatters;
    /* It cannot lock a coin out. One that comes unasked is booked, and the cabinet tells of it. */
    status->accepting = device->accept;
}

static bool start_afresh(const DeviceConfig *device, const char *data_dir, Error *error)
{
    UsbConfig config;
    return usb_config_read(&config, device, data_dir, error) && usb_learnt_forget(&config, error);
}

static bool read_counts(void *self, const Counts *booked, Counts *counts)
{
    UsbDevice *device = self;
    const bool is_ours = booked->identity == USB_IDENTITY;
    /* Only once: later readings of `booked` hold what has been seen, which would count twice. */
    if (device->start.identity == 0) {
        device->start = is_ours ? *booked : (Counts){.identity = USB_IDENTITY};
    }
    counts->identity = USB_IDENTITY;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        /* The books credit nothing of a new identity's first reading, so early coins wait. */
        counts->taken[seat] = device->start.taken[seat] + (is_ours ? device->coins[seat] : 0);
    }
    return true;
}

static void set_outputs(void *self, const DeviceOutputs *outputs)
{
    UsbDevice *device = self;
    const UsbRequest *request = outputs->test_outputs;
    device->has_outputs = true;
    device->test_mode = outputs->test_mode;
    device->accept = outputs->accept;
    usb_bus_request(device->bus, request ? *request : (UsbRequest){.task = USB_NO_TASK});
}

const Driver usb_driver = {
    .kind = USB_KIND,
    .roles = ROLE_PANEL | ROLE_MONEY_SOURCE,
    .keys = USB_KEYS,
    .check_key = usb_config_check_key,
    .check_beside = usb_config_check_beside,
    .list_nodes = usb_encoders_list,
    .start_afresh = start_afresh,
    .open = open_usb,
    .close = close_usb,
    .poll = poll_usb,
    .read_counts = read_counts,
    .set_outputs = set_outputs,
};
