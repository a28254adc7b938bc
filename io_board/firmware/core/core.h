/* The IO board's firmware, but for pins, timer and UART. Freestanding: the real board and the
 * simulated one run this same code. */
#pragma once

#include "io_board/firmware/core/state.h"

/* `retained` is RAM that a reset leaves alone. The EEPROM must be ready. */
void io_core_start(IoCore *core, const IoHardware *hardware, volatile Retained *retained,
                   IoStart cause, uint32_t now_ms);

/* Takes one scan of the inputs, and does half of a millisecond's work if any is due, so that no
 * press waits for the whole. True while more is due. Call it as often as possible. A bit of
 * `closed` is 1 where the line is pulled to ground. `now_ms` may wrap. */
bool io_core_step(IoCore *core, const IoInputLines *closed, uint32_t now_ms);

/* Takes one byte from the host. Not from an interrupt. */
void io_core_receive(IoCore *core, uint8_t byte);

/* An attendant has been to the seats of a mask, as the host would tell it. */
void io_core_visit(IoCore *core, uint16_t seats);

/* Whether every count is in the journal and on the meters. */
bool io_core_is_settled(const IoCore *core);
