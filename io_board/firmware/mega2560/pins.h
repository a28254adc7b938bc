/* The board's lines, by whichever wiring its straps choose. docs/wiring.md gives every pin. */
#pragma once

#include "io_board/protocol/messages.h"

/* Reads the straps, and leaves every output off. With a wiring that it does not know, it never
 * drives a pin or sees an input. */
uint8_t pins_start(void);

/* A bit is 1 where the line is pulled to ground. */
void pins_read(IoInputLines *closed);

/* `supply` is the master enable. */
void pins_write(const IoOutputLines *outputs, bool supply);
void pins_light_buttons(const TableLights *lights);

/* Cuts the dispensers' supply, and switches every driver off. */
void pins_disable(void);
