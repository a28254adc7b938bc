/* Turns the edges of inputs into held buttons, presses and coins. */
#pragma once

#include "io_board/drivers/usb/mapping.h"
#include "io_board/firmware/core/coin.h"

/* A coin switch that closes for less than this has a glitch, and one that opens for less has
 * bounced. Slow encoders report every 8 or 10 ms, so that is one report and not two. */
#define USB_COIN_LEAST MILLISECONDS(12)
#define USB_COIN_STUCK_AFTER SECONDS(1)

typedef struct UsbCoinLine {
    Micros changed_at;
    Micros rested_to; /* that the watch has been told of */
    bool is_closed;
    bool has_glitch;  /* it last closed too briefly, which may yet prove to be a bounce */
    bool is_doubtful; /* the same, until it has been counted as refused */
    uint32_t refused;
    bool is_spent;   /* its pulse has counted, or must not */
    CoinWatch watch; /* for chatter, by the rules of our own board */
} UsbCoinLine;

/* Zeroed, nothing is down. */
typedef struct UsbPanel {
    uint8_t holders[USB_CONTROL_COUNT]; /* how many inputs hold each control down */
    /* They travel through a mailbox, which keeps only its newest value, so they are counts. */
    uint32_t presses[USB_CONTROL_COUNT];
    UsbCoinLine coins[SEAT_LIMIT];
} UsbPanel;

void usb_panel_take(UsbPanel *panel, const UsbMapping *mapping, UsbEdge edge);

/* So that chatter ends on a line that has no more edges. */
void usb_panel_pass_time(UsbPanel *panel, Micros now);

/* Keeps the counts. */
void usb_panel_let_go(UsbPanel *panel);

/* Masks of the seats whose coin switch has been closed for too long, or chatters. */
uint16_t usb_panel_stuck_coins(const UsbPanel *panel, Micros now);
uint16_t usb_panel_chattering_coins(const UsbPanel *panel);
