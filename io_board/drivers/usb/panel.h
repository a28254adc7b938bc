/* Turns the edges of inputs into held buttons, presses and coins. */
#pragma once

#include "io_board/drivers/usb/mapping.h"

/* A coin switch that closes again sooner than this has bounced. Slow encoders report every 8 or
 * 10 ms, so one report's gap is a bounce and two are a new coin. */
#define USB_COIN_GAP MILLISECONDS(12)
#define USB_COIN_STUCK_AFTER SECONDS(1)

/* Zeroed, nothing is down. */
typedef struct UsbPanel {
    uint8_t holders[USB_CONTROL_COUNT]; /* how many inputs hold each control down */
    /* They travel through a mailbox, which keeps only its newest value, so they are counts. */
    uint32_t presses[USB_CONTROL_COUNT];
    Micros coin_changed_at[SEAT_LIMIT];
} UsbPanel;

void usb_panel_take(UsbPanel *panel, const UsbMapping *mapping, UsbEdge edge);

/* Keeps the counts. */
void usb_panel_let_go(UsbPanel *panel);

/* A mask of the seats whose coin switch has been closed for too long. */
uint16_t usb_panel_stuck_coins(const UsbPanel *panel, Micros now);
