#include "io_board/firmware/mega2560/pins.h"

#include <avr/io.h>
#include <util/delay_basic.h>

#include "io_board/firmware/mega2560/chains.h"
#include "io_board/firmware/mega2560/direct.h"

enum { STRAPS = 1 << PG0 | 1 << PG1, MASTER_ENABLE = 1 << PA7 };

static uint8_t wiring;

uint8_t pins_start(void)
{
    PORTG = STRAPS;
    _delay_loop_1(UINT8_MAX); /* 48 us, for the pull-ups to raise an open strap */
    wiring = (uint8_t)~PING & STRAPS;
    if (wiring == IO_WIRING_CHAINS) {
        chains_start();
    } else if (wiring == IO_WIRING_DIRECT) {
        direct_start();
    }
    if (wiring < IO_WIRING_COUNT) {
        DDRA |= MASTER_ENABLE;
    }
    return wiring;
}

void pins_read(IoInputLines *closed)
{
    if (wiring == IO_WIRING_CHAINS) {
        chains_read(closed);
        return;
    }
    *closed = (IoInputLines){.switches = 0};
    if (wiring == IO_WIRING_DIRECT) {
        direct_read(closed);
    }
}

void pins_write(const IoOutputLines *outputs, bool supply)
{
    if (wiring == IO_WIRING_CHAINS) {
        chains_write(outputs);
    } else if (wiring == IO_WIRING_DIRECT) {
        direct_write(outputs);
    }
    /* It has a pin of its own, so that no fault of a chain can hold it on. */
    if (supply) {
        PORTA |= MASTER_ENABLE;
    } else {
        PORTA &= (uint8_t)~MASTER_ENABLE;
    }
}

void pins_light_buttons(const TableLights *lights)
{
    if (wiring == IO_WIRING_CHAINS) {
        chains_light_buttons(lights);
    } else if (wiring == IO_WIRING_DIRECT) {
        direct_light_buttons(lights);
    }
}

void pins_disable(void)
{
    PORTA &= (uint8_t)~MASTER_ENABLE;
    if (wiring == IO_WIRING_CHAINS) {
        chains_disable();
    } else {
        direct_disable();
    }
}
