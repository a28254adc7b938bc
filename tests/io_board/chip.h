/* An EEPROM for a journal alone, whose writes finish at once and are counted. */
#pragma once

#include "tests/support/test.h"

#include "io_board/firmware/core/journal.h"

typedef struct Chip {
    uint8_t bytes[IO_EEPROM_SIZE];
    uint32_t wear[IO_EEPROM_SIZE];
    uint32_t writes;
    uint16_t last_address;
    uint8_t last_replaced; /* what the last write found there */
} Chip;

/* An erased one, for the caller to free. */
Chip *chip_new(void);

void chip_load(Chip *chip, Journal *journal);

/* One step of the journal. True if it wrote a byte. */
bool chip_step(Chip *chip, Journal *journal);

/* Steps until the journal is idle. */
void chip_settle(Chip *chip, Journal *journal);
