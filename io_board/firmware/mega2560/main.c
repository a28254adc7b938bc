/* The IO board's firmware on an Arduino Mega 2560. */
#include <avr/interrupt.h>

#include "io_board/firmware/core/core.h"
#include "io_board/firmware/mega2560/eeprom.h"
#include "io_board/firmware/mega2560/pins.h"
#include "io_board/firmware/mega2560/reset.h"
#include "io_board/firmware/mega2560/strip.h"
#include "io_board/firmware/mega2560/timer.h"
#include "io_board/firmware/mega2560/uart.h"

/* So that a flood from the host cannot hold the scan up. */
enum { BYTES_A_PASS = 32 };

static IoCore core;
static volatile Retained retained __attribute__((section(".noinit")));

/* Only in a pass that has no other work, so on a busy board it is the lights that wait. */
static void show_lights(void)
{
    if (core.lights_due) {
        core.lights_due = false;
        pins_light_buttons(&core.lights.table);
        strip_repaint();
    } else {
        strip_step(&core.lights);
    }
}

int main(void)
{
    const IoStart cause = reset_take_cause();
    const uint8_t wiring = pins_start();
    /* A write goes on through a reset. */
    while (!eeprom_idle(NULL)) {
    }
    const IoHardware hardware = {NULL,       false,      uart_send, eeprom_idle,
                                 eeprom_get, eeprom_put, wiring};
    uint32_t now_ms = 0;
    io_core_start(&core, &hardware, &retained, cause, now_ms);
    pins_light_buttons(&core.lights.table);
    pins_write(&core.outputs, core.supply.on);
    strip_start();
    uart_start();
    timer_start();
    reset_arm_watchdog();
    sei();

    for (bool mid_tick = false;;) {
        /* One at a time even when behind, so that there is a scan between any two. */
        now_ms += !mid_tick && timer_take_ms();
        IoInputLines closed;
        pins_read(&closed);
        const bool ticked = mid_tick;
        mid_tick = io_core_step(&core, &closed, now_ms);
        /* Changed or not, so that a latch upset by a motor's noise is soon right again; and fed
         * only here, so that a timer that has stopped counts as a hang. */
        if (ticked) {
            pins_write(&core.outputs, core.supply.on);
            reset_feed_watchdog();
        } else if (!mid_tick) {
            show_lights();
        }
        uint8_t byte;
        for (uint8_t i = 0; i < BYTES_A_PASS && uart_receive(&byte); i++) {
            io_core_receive(&core, byte);
        }
    }
}
