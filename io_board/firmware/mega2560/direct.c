#include "io_board/firmware/mega2560/direct.h"

#include <avr/io.h>

/* A seat's inputs are a whole port, F or K. Its outputs are another, C or L: the IoOutputs in the
 * low bits, and the buttons' lamps above them. */
enum { SWITCH_PINS = SWITCH_ALL << PH3, NOTCH_PINS = 3 << PE4, LAMP_PINS = LIT_BUTTONS << 1 };

/* The second money lines and their enables are on port A. */
enum { LINE_2_PINS = 3 << PA0, LINE_2_ACCEPT_PINS = 3 << PA2 };

void direct_start(void)
{
    /* On an input, these switch the pull-ups on. */
    PORTF = PORTK = UINT8_MAX;
    PORTH = SWITCH_PINS;
    PORTE |= NOTCH_PINS;
    PORTA = LINE_2_PINS;
    DDRC = DDRL = UINT8_MAX;
    DDRA = LINE_2_ACCEPT_PINS;
}

void direct_read(IoInputLines *closed)
{
    closed->seats[0] = (uint8_t)~PINF;
    closed->seats[1] = (uint8_t)~PINK;
    closed->switches = (uint8_t)((~PINH & SWITCH_PINS) >> PH3);
    closed->notches = (uint16_t)((~PINE & NOTCH_PINS) >> PE4);
    closed->line_2 = (uint8_t)~PINA & LINE_2_PINS;
}

static uint8_t levels_of(const IoOutputLines *outputs, uint8_t seat_bit)
{
    uint8_t levels = 0;
    for (uint8_t output = IO_FIRST_OUTPUTS; output-- > 0;) {
        levels = (uint8_t)(levels << 1 | ((outputs->masks[output] & seat_bit) != 0));
    }
    return levels;
}

void direct_write(const IoOutputLines *outputs)
{
    PORTC = (uint8_t)((PORTC & LAMP_PINS) | levels_of(outputs, 1));
    PORTL = (uint8_t)((PORTL & LAMP_PINS) | levels_of(outputs, 2));
    PORTA = (uint8_t)((PORTA & (uint8_t)~LINE_2_ACCEPT_PINS) |
                      (outputs->masks[IO_LINE_2_ACCEPTORS] << PA2 & LINE_2_ACCEPT_PINS));
}

void direct_light_buttons(const TableLights *lights)
{
    PORTC = (uint8_t)((PORTC & ~LAMP_PINS) | (lights->seats[0].buttons << 1 & LAMP_PINS));
    PORTL = (uint8_t)((PORTL & ~LAMP_PINS) | (lights->seats[1].buttons << 1 & LAMP_PINS));
}

void direct_disable(void)
{
    PORTC = PORTL = 0;
    PORTA &= (uint8_t)~LINE_2_ACCEPT_PINS;
}
