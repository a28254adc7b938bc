/* The controls of the cabinet, as boards, games and menus all name them. Freestanding. */
#pragma once

enum { SEAT_LIMIT = 10 };

/* A seat's stick and buttons, as bits. Left is the player's own left. */
typedef enum Button {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_FIRE = 1 << 4,
    BUTTON_POWER = 1 << 5,
    BUTTON_COLLECT = 1 << 6,
} Button;

enum { BUTTON_COUNT = 7, BUTTON_ALL = (1 << BUTTON_COUNT) - 1 };

/* The cabinet's own switches, as bits. */
typedef enum Switch {
    SWITCH_TEST = 1 << 0,
    SWITCH_SERVICE = 1 << 1,
    SWITCH_TILT = 1 << 2,
    SWITCH_DOOR = 1 << 3,
} Switch;

enum { SWITCH_COUNT = 4, SWITCH_ALL = (1 << SWITCH_COUNT) - 1 };
