/* What a simulated IO board keeps when the program ends: its EEPROM, and the panel's totals.
 *
 * The file is mapped and changed in place, byte by byte, as the chip is. So whatever ends the
 * program leaves just what a board that lost power at that moment would hold. */
#pragma once

#include "common/base/error.h"
#include "io_board/firmware/core/hardware.h"
#include "io_board/sim/panel.h"

typedef struct SimMemory SimMemory;

/* Makes a blank one if there is no such file. With a NULL `path` it is kept in RAM alone. */
SimMemory *sim_memory_open(const char *path, Error *error);
void sim_memory_close(SimMemory *memory);

/* IO_EEPROM_SIZE bytes. */
uint8_t *sim_memory_eeprom(SimMemory *memory);

SimTotals sim_memory_totals(const SimMemory *memory);
void sim_memory_set_totals(SimMemory *memory, const SimTotals *totals);
