/* The wiring for up to two seats, with every line on a pin of the Mega's own. */
#pragma once

#include "io_board/protocol/messages.h"

void direct_start(void);

/* It leaves the other seats' lines as they are. */
void direct_read(IoInputLines *closed);

void direct_write(const IoOutputLines *outputs);
void direct_light_buttons(const TableLights *lights);
void direct_disable(void);
