#include "io_board/drivers/usb/layout.h"

#include <linux/input-event-codes.h>

#include "common/base/memory.h"

/* MAME has the keypad for the fourth player; the I-PAC 4 sends these. */
static const uint16_t PLAYER_KEYS[][USB_SEAT_CONTROLS] = {
    {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_LEFTCTRL, KEY_LEFTALT, KEY_SPACE, KEY_5},
    {KEY_D, KEY_G, KEY_R, KEY_F, KEY_A, KEY_S, KEY_Q, KEY_6},
    {KEY_J, KEY_L, KEY_I, KEY_K, KEY_RIGHTCTRL, KEY_RIGHTSHIFT, KEY_ENTER, KEY_7},
    {KEY_V, KEY_U, KEY_Y, KEY_N, KEY_B, KEY_E, KEY_H, KEY_8},
};
static const uint16_t SWITCH_KEYS[] = {KEY_F2, KEY_9, KEY_T};

/* A mode button moves the stick from one of these to another. */
static const uint16_t STICKS[][4] = {
    {USB_LOW_END(ABS_X), USB_HIGH_END(ABS_X), USB_LOW_END(ABS_Y), USB_HIGH_END(ABS_Y)},
    {USB_LOW_END(ABS_HAT0X), USB_HIGH_END(ABS_HAT0X), USB_LOW_END(ABS_HAT0Y),
     USB_HIGH_END(ABS_HAT0Y)},
    {BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP, BTN_DPAD_DOWN},
};

/* Gives the codes to the controls from `first` on. */
static void offer(UsbMapping *mapping, UsbInput place, const uint16_t *codes, size_t count,
                  UsbControl first)
{
    for (size_t i = 0; i < count; i++) {
        place.code = codes[i];
        if (place.code != 0) {
            usb_mapping_offer(mapping, place, (UsbControl)(first + i));
        }
    }
}

static void offer_seat(UsbMapping *mapping, const UsbShape *shape, uint8_t encoder, uint8_t player,
                       unsigned seat)
{
    if (shape->is_keyboard) {
        offer(mapping, (UsbInput){.encoder = encoder}, PLAYER_KEYS[player], USB_SEAT_CONTROLS,
              usb_control(seat, 0));
    }
    if (player < shape->joystick_count) {
        const UsbJoystick *joystick = &shape->joysticks[player];
        const uint16_t buttons[] = {joystick->fire, joystick->power, joystick->collect,
                                    joystick->coin};
        const UsbInput place = {encoder, player, 0};
        for (size_t i = 0; i < COUNT_OF(STICKS); i++) {
            offer(mapping, place, STICKS[i], COUNT_OF(STICKS[i]), usb_control(seat, 0));
        }
        offer(mapping, place, buttons, COUNT_OF(buttons), usb_control(seat, USB_FIRE));
    }
}

/* A keyboard does not say how many players are wired to it, so those that are still to come share
 * the seats that the joysticks leave. */
static size_t count_players(const UsbShape *shapes, size_t count, uint16_t free_seats)
{
    if (!shapes->is_keyboard) {
        return shapes->joystick_count;
    }
    size_t seats = (size_t)__builtin_popcount(free_seats);
    size_t keyboards = 1;
    for (size_t i = 1; i < count; i++) {
        if (shapes[i].is_keyboard) {
            keyboards++;
        } else {
            seats -= seats < shapes[i].joystick_count ? seats : shapes[i].joystick_count;
        }
    }
    const size_t share = (seats + keyboards - 1) / keyboards;
    return share < COUNT_OF(PLAYER_KEYS) ? share : COUNT_OF(PLAYER_KEYS);
}

void usb_layout_fill(UsbMapping *mapping, const UsbShape *shapes, UsbScope scope)
{
    uint16_t free_seats = scope.seats;
    for (uint8_t encoder = 0; encoder < scope.encoder_count; encoder++) {
        const UsbShape *shape = &shapes[encoder];
        const size_t players = count_players(shape, scope.encoder_count - encoder, free_seats);
        for (uint8_t player = 0; player < players && free_seats; player++) {
            const unsigned seat = usb_seat_from(free_seats, 0);
            free_seats &= (uint16_t) ~(1U << seat);
            offer_seat(mapping, shape, encoder, player, seat);
        }
    }
    if (shapes->is_keyboard) {
        offer(mapping, (UsbInput){0}, SWITCH_KEYS, COUNT_OF(SWITCH_KEYS), USB_TEST);
    }
    offer(mapping, (UsbInput){0}, &shapes->joysticks[0].test, 1, USB_TEST);
}
