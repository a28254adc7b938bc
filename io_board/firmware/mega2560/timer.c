#include "io_board/firmware/mega2560/timer.h"

#include <avr/interrupt.h>

/* One byte, so that reading it needs no lock. */
static volatile uint8_t counted_ms;
static uint8_t taken_ms;

void timer_start(void)
{
    /* Timer 0 counts at a 64th of the clock, and starts again at each match. */
    TCCR0A = 1 << WGM01;
    TCCR0B = 1 << CS01 | 1 << CS00;
    OCR0A = 250 - 1; /* 16 MHz / 64 / 250 */
    TIMSK0 = 1 << OCIE0A;
}

bool timer_take_ms(void)
{
    if (taken_ms == counted_ms) {
        return false;
    }
    taken_ms++;
    return true;
}

ISR(TIMER0_COMPA_vect)
{
    counted_ms++;
}
