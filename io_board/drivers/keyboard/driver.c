/* The desk's keyboard and game controllers, as a panel. They stand in for the controls of a
 * simulated IO board, and their coin keys drop a coin into its acceptor. */
#include <stdlib.h>

#include "common/base/log.h"
#include "common/base/memory.h"
#include "io_board/device.h"
#include "io_board/drivers/keyboard/keys.h"
#include "io_board/drivers/keyboard/pads.h"
#include "io_board/sim/board.h"

typedef struct KeyboardDevice {
    SimBoard *board;
    Keyboard keyboard;
    Pads pads;
    bool has_pads;
    uint8_t seat_count;
    PanelBits held;
    PanelBits pressed; /* since the last poll, so that a tap within one frame is not lost */
} KeyboardDevice;

static void *open_keyboard(const DeviceSetup *setup, Error *error)
{
    (void)error;
    KeyboardDevice *device = memory_new(1, sizeof *device);
    device->board = setup->simulated_board;
    Error problem;
    device->has_pads = pads_open(&device->pads, &problem);
    if (!device->has_pads) {
        log_warning("%s", problem.text);
    }
    return device;
}

static void close_keyboard(void *self)
{
    KeyboardDevice *device = self;
    if (device->has_pads) {
        pads_close(&device->pads);
    }
    free(device);
}

static void take_event(void *self, const SDL_Event *event)
{
    KeyboardDevice *device = self;
    const uint8_t seat_count = device->seat_count ? device->seat_count : SEAT_LIMIT;
    const uint16_t coins =
        keys_take(&device->keyboard, event, seat_count) | pads_take(&device->pads, event);
    PanelBits held = device->keyboard.held;
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        held.seats[seat] |= pads_held(&device->pads, seat);
        device->pressed.seats[seat] |= held.seats[seat] & (uint8_t)~device->held.seats[seat];
        if (coins >> seat & 1) {
            sim_board_act(device->board, (SimAction){SIM_PULSE, seat, .ms = SIM_COIN_MS});
        }
    }
    device->pressed.switches |= held.switches & (uint8_t)~device->held.switches;
    device->held = held;
}

static void poll_keyboard(void *self, DeviceStatus *status)
{
    KeyboardDevice *device = self;
    status->state = DEVICE_PRESENT;
    status->details = &device->keyboard.status;
    status->panel = (PanelInput){device->held, device->pressed};
    panel_bits_add(&status->panel.held, &device->pressed, ALL_SEATS);
    device->pressed = (PanelBits){0};
}

static void set_outputs(void *self, const DeviceOutputs *outputs)
{
    KeyboardDevice *device = self;
    device->seat_count = outputs->seat_count;
}

const Driver keyboard_driver = {
    .kind = "keyboard",
    .roles = ROLE_PANEL,
    .open = open_keyboard,
    .close = close_keyboard,
    .take_event = take_event,
    .poll = poll_keyboard,
    .set_outputs = set_outputs,
};
