#include "io_board/firmware/mega2560/chains.h"

#include <avr/io.h>

enum {
    IN_LOAD = 1 << PA0, /* active low */
    IN_CLOCK = 1 << PA1,
    IN_DATA = 1 << PA2,
    OUT_DATA = 1 << PA3,
    OUT_CLOCK = 1 << PA4,
    OUT_LATCH = 1 << PA5,
    OUT_DISABLE = 1 << PA6,
};

/* The lamps have a chain of their own, on port B, which is written only when they change. */
enum { LAMP_DATA = 1 << PB4, LAMP_CLOCK = 1 << PB5, LAMP_LATCH = 1 << PB6 };

/* The second money lines need no chip. Seats 1 to 8 have them on port F and their enables on port
 * C, and the other two seats on the lowest pins of K and L. */
enum { LAST_SEATS = 3 };

/* A pulse lasts two cycles, 125 ns. Each of these must be one instruction, and not a call. */
#define SET(pin) (PORTA |= (pin))
#define CLEAR(pin) (PORTA &= (uint8_t) ~(pin))
/* PINA lags the pin by up to a cycle and a half. */
#define SETTLE() __asm__ volatile("nop")
#define INLINE inline __attribute__((always_inline))

void chains_start(void)
{
    /* The levels come first, so that OUT_DISABLE is never low. IN_DATA's is its pull-up. */
    PORTA = IN_LOAD | IN_DATA | OUT_DISABLE;
    DDRA = IN_LOAD | IN_CLOCK | OUT_DATA | OUT_CLOCK | OUT_LATCH | OUT_DISABLE;
    DDRB |= LAMP_DATA | LAMP_CLOCK | LAMP_LATCH;
    /* On an input, these switch the pull-ups on. */
    PORTF = UINT8_MAX;
    PORTK = LAST_SEATS;
    DDRC = UINT8_MAX;
    DDRL = LAST_SEATS;
}

static INLINE uint8_t read_bit(uint8_t closed, uint8_t bit)
{
    if (!(PINA & IN_DATA)) {
        closed |= bit;
    }
    SET(IN_CLOCK);
    CLEAR(IN_CLOCK);
    SETTLE();
    return closed;
}

/* Written out, as a loop would take twice as long. */
static uint8_t read_chip(void)
{
    uint8_t closed = read_bit(0, 0x80);
    closed = read_bit(closed, 0x40);
    closed = read_bit(closed, 0x20);
    closed = read_bit(closed, 0x10);
    closed = read_bit(closed, 0x08);
    closed = read_bit(closed, 0x04);
    closed = read_bit(closed, 0x02);
    return read_bit(closed, 0x01);
}

void chains_read(IoInputLines *closed)
{
    CLEAR(IN_LOAD);
    SET(IN_LOAD);
    SETTLE();
    /* The first chip has the cabinet's switches, and the notches of seats 9 and 10. */
    const uint8_t first = read_chip();
    closed->switches = first & SWITCH_ALL;
    closed->notches = (uint16_t)((uint16_t)(first & 0x30) << 4 | read_chip());
    for (uint8_t seat = 0; seat < SEAT_LIMIT; seat++) {
        closed->seats[seat] = read_chip();
    }
    closed->line_2 = (uint16_t)((uint16_t)(~PINK & LAST_SEATS) << 8 | (uint8_t)~PINF);
}

static INLINE void write_bit(uint8_t levels, uint8_t bit)
{
    CLEAR(OUT_DATA);
    if (levels & bit) {
        SET(OUT_DATA);
    }
    SET(OUT_CLOCK);
    CLEAR(OUT_CLOCK);
}

static void write_chip(uint8_t levels)
{
    write_bit(levels, 0x80);
    write_bit(levels, 0x40);
    write_bit(levels, 0x20);
    write_bit(levels, 0x10);
    write_bit(levels, 0x08);
    write_bit(levels, 0x04);
    write_bit(levels, 0x02);
    write_bit(levels, 0x01);
}

/* Seats 9 and 10 have a chip each at the far end, which a smaller table leaves out. */
static void write_seat_chip(const IoOutputLines *outputs, uint16_t seat_bit)
{
    uint8_t levels = 0;
    for (uint8_t output = IO_FIRST_OUTPUTS; output-- > 0;) {
        levels = (uint8_t)(levels << 1 | ((outputs->masks[output] & seat_bit) != 0));
    }
    write_chip(levels);
}

void chains_write(const IoOutputLines *outputs)
{
    write_seat_chip(outputs, 1 << 9);
    write_seat_chip(outputs, 1 << 8);
    for (uint8_t output = IO_FIRST_OUTPUTS; output-- > 0;) {
        write_chip((uint8_t)outputs->masks[output]);
    }
    SET(OUT_LATCH);
    CLEAR(OUT_LATCH);
    CLEAR(OUT_DISABLE);
    PORTC = (uint8_t)outputs->masks[IO_LINE_2_ACCEPTORS];
    PORTL = outputs->masks[IO_LINE_2_ACCEPTORS] >> 8 & LAST_SEATS;
}

static INLINE void write_lamp(uint8_t buttons, uint8_t button)
{
    PORTB &= (uint8_t)~LAMP_DATA;
    if (buttons & button) {
        PORTB |= LAMP_DATA;
    }
    PORTB |= LAMP_CLOCK;
    PORTB &= (uint8_t)~LAMP_CLOCK;
}

void chains_light_buttons(const TableLights *lights)
{
    /* The last chip has two outputs to spare. */
    write_lamp(0, 0);
    write_lamp(0, 0);
    for (uint8_t seat = SEAT_LIMIT; seat-- > 0;) {
        const uint8_t buttons = lights->seats[seat].buttons;
        write_lamp(buttons, BUTTON_COLLECT);
        write_lamp(buttons, BUTTON_POWER);
        write_lamp(buttons, BUTTON_FIRE);
    }
    PORTB |= LAMP_LATCH;
    PORTB &= (uint8_t)~LAMP_LATCH;
}

void chains_disable(void)
{
    SET(OUT_DISABLE);
    PORTC = PORTL = 0;
}
