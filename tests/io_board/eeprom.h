/* An EEPROM for a journal alone, whose writes finish at once and are counted. */
#pragma once

#include "tests/support/test.h"

#include "io_board/firmware/core/journal.h"

typedef struct TestEeprom {
    uint8_t bytes[IO_EEPROM_SIZE];
    uint32_t wear[IO_EEPROM_SIZE];
    uint32_t writes;
    uint16_t last_address;
    uint8_t last_replaced; /* what the last write found there */
} TestEeprom;

/* An erased one, for the caller to free. */
TestEeprom *test_eeprom_new(void);

void test_eeprom_load(TestEeprom *chip, Journal *journal);

/* One step of the journal. True if it wrote a byte. */
bool test_eeprom_step(TestEeprom *chip, Journal *journal);

/* Steps until the journal is idle. */
void test_eeprom_settle(TestEeprom *chip, Journal *journal);
