#include "io_board/drivers/usb/panel.h"

#include <string.h>

static void rest_until(UsbCoinLine *line, Micros now)
{
    if (now > line->rested_to) {
        const Micros ms = (now - line->rested_to) / MILLISECONDS(1);
        coin_watch_rest(&line->watch, ms < UINT16_MAX ? (uint32_t)ms : UINT16_MAX, true);
        line->rested_to += MILLISECONDS(ms);
    }
}

/* Whether the edge ends a coin's pulse. */
static bool take_coin_edge(UsbCoinLine *line, UsbEdge edge)
{
    /* Each input that is down is told of again when another encoder comes or goes. */
    if (edge.was_found && edge.down && line->is_closed) {
        return false;
    }
    line->is_closed = edge.down;
    const bool is_brief = edge.at - line->changed_at < USB_COIN_LEAST;
    line->changed_at = edge.at;
    if (edge.down) {
        if (line->has_glitch && !is_brief) {
            coin_watch_pulse(&line->watch, false);
        }
        line->refused += line->is_doubtful && !is_brief;
        line->has_glitch = line->is_doubtful = false;
        rest_until(line, edge.at);
        line->is_spent = edge.was_found || (is_brief && line->is_spent);
        return false;
    }
    line->rested_to = edge.at + USB_COIN_LEAST;
    if (line->is_spent) {
        return false;
    }
    line->has_glitch = line->is_doubtful = is_brief;
    line->is_spent = !is_brief;
    if (!is_brief) {
        coin_watch_pulse(&line->watch, true);
    }
    return !is_brief && !line->watch.chatters;
}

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
    panel->presses[control] +=
        control % USB_SEAT_CONTROLS == USB_COIN
            ? take_coin_edge(&panel->coins[control / USB_SEAT_CONTROLS], edge)
            : edge.down && !edge.was_found;
}

void usb_panel_pass_time(UsbPanel *panel, Micros now)
{
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        UsbCoinLine *line = &panel->coins[seat];
        if (line->is_doubtful && now - line->changed_at >= USB_COIN_LEAST) {
            line->is_doubtful = false;
            line->refused++;
        }
        if (line->watch.chatters && panel->holders[usb_control(seat, USB_COIN)] == 0) {
            rest_until(line, now);
        }
    }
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
            now - panel->coins[seat].changed_at > USB_COIN_STUCK_AFTER) {
            seats |= (uint16_t)(1U << seat);
        }
    }
    return seats;
}

uint16_t usb_panel_chattering_coins(const UsbPanel *panel)
{
    uint16_t seats = 0;
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        seats |= (uint16_t)(panel->coins[seat].watch.chatters << seat);
    }
    return seats;
}
