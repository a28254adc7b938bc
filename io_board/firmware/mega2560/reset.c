#include "io_board/firmware/mega2560/reset.h"

#include <avr/interrupt.h>

#include "io_board/firmware/mega2560/pins.h"

enum {
    AFTER_16_MS = 0,
    AFTER_32_MS = 1 << WDP0,
    AFTER_1_S = 1 << WDP2 | 1 << WDP1,
    INTERRUPT_FIRST = 1 << WDIE /* if that cannot run, the next time-out resets all the same */
};

static const uint32_t RUNNING = 0x52756E21;
static const uint32_t HUNG = 0x48616E67;

/* The Arduino bootloader clears MCUSR, so the cause is also worked out from what is left here. */
static volatile uint32_t exit_marker __attribute__((section(".noinit")));

/* The two writes must come within four cycles, so interrupts must be off. */
static void set_watchdog(uint8_t mode)
{
    reset_feed_watchdog();
    WDTCSR = 1 << WDCE | 1 << WDE;
    WDTCSR = mode | 1 << WDE;
}

IoStart reset_take_cause(void)
{
    const uint8_t flags = MCUSR;
    const uint32_t marker = exit_marker;
    MCUSR = 0;
    set_watchdog(AFTER_1_S);
    exit_marker = RUNNING;
    /* RAM that holds neither marker has been without power. */
    if (flags & (1 << PORF | 1 << BORF) || (marker != RUNNING && marker != HUNG)) {
        return IO_START_POWER;
    }
    return flags & 1 << WDRF || marker == HUNG ? IO_START_WATCHDOG : IO_START_RESET;
}

void reset_arm_watchdog(void)
{
    set_watchdog(AFTER_32_MS | INTERRUPT_FIRST);
}

void reset_feed_watchdog(void)
{
    __asm__ volatile("wdr");
}

/* The loop has hung. This switches the motors off at once, and waits for the reset. */
ISR(WDT_vect)
{
    pins_disable();
    exit_marker = HUNG;
    set_watchdog(AFTER_16_MS);
    for (;;) {
    }
}

/* After a watchdog reset, Arduino's bootloader means to start the firmware at once, but leaves the
 * high bit of the address set, and calls 0x20000. From there the chip would run through blank flash
 * back into the bootloader, which then waits for a programmer. The linker puts this in its way. */
__attribute__((section(".landing"), naked, used)) static void land_from_bootloader(void)
{
    __asm__ volatile("jmp 0");
}
