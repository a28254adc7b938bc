#include "io_board/drivers/usb/panel.h"

#include <string.h>

void usb_panel_take(UsbPanel *panel, const UsbMapping *mapping, UsbEdge edge)
{
    const UsbControl control = usb_mapping_find(mapping, edge.input);
    if (control == USB_NO_CONTROL) {
        return;
    }
    uint8_t *holders = &panel->holders[control];
    const bool was_down = *holders > 0;
    if (edge.down) {
        ++*holders;
    } else if (was_down) {
        --*holders;
    }
    if (was_down == (*holders > 0)) {
        return;
    }
    bool is_press = edge.down && !edge.was_found;
    if (control % USB_SEAT_CONTROLS == USB_COIN) {
        Micros *changed_at = &panel->coin_changed_at[control / USB_SEAT_CONTROLS];
        is_press = is_press && edge.at - *changed_at >= USB_COIN_GAP;
        *changed_at = edge.at;
    }
    panel->presses[control] += is_press;
}

void usb_panel_let_go(UsbPanel *panel)
{
    memset(panel->holders, 0, sizeof panel->holders);
}

uint16_t usb_panel_stuck_coins(const UsbPanel *panel, Micros now)
{
    uint16_t seats = 0;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        if (panel->holders[usb_control(seat, USB_COIN)] > 0 &&
            now - panel->coin_changed_at[seat] > USB_COIN_STUCK_AFTER) {
            seats |= (uint16_t)(1U << seat);
        }
    }
    return seats;
}
