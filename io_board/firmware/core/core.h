/* The IO board's firmware, but for pins, timer and UART. Freestanding: the real board and the
 * simulated one run this same code. */
#pragma once

#include "io_board/firmware/core/state.h"

/* `retained` is RAM that a reset leaves alone. The EEPROM must be ready. */
void io_core_start(IoCore *core, const IoHardware *hardware, volatile Retained *retained,
                   IoStart cause, uint32_t now_ms);

/* Does everything, for one scan of the inputs: call it as often as possible, and at least once a
 * millisecond. A bit of `closed` is 1 where the line is pulled to ground. `now_ms` may wrap. */
void io_core_run(IoCore *core, const IoInputLines *closed, uint32_t now_ms);

/* Takes one byte from the host. Not from an interrupt. */
void io_core_receive(IoCore *core, uint8_t byte);

/* Whether every count is in the journal and on the meters. */
bool io_core_is_settled(const IoCore *core);
