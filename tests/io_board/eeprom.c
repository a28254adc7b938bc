#include "tests/io_board/eeprom.h"

static bool chip_ready(void *context)
{
    (void)context;
    return true;
}

static uint8_t chip_read(void *context, uint16_t address)
{
    assert_true(address < IO_EEPROM_SIZE);
    return ((const TestEeprom *)context)->bytes[address];
}

static void chip_write(void *context, uint16_t address, uint8_t value)
{
    TestEeprom *chip = context;
    chip->last_address = address;
    chip->last_replaced = chip_read(chip, address);
    chip->bytes[address] = value;
    chip->wear[address]++;
    chip->writes++;
}

static IoHardware hardware_of(TestEeprom *chip)
{
    return (IoHardware){chip, true, NULL, chip_ready, chip_read, chip_write, IO_WIRING_CHAINS};
}

TestEeprom *test_eeprom_new(void)
{
    TestEeprom *chip = memory_new(1, sizeof *chip);
    memset(chip->bytes, 0xFF, sizeof chip->bytes);
    return chip;
}

void test_eeprom_load(TestEeprom *chip, Journal *journal)
{
    const IoHardware hardware = hardware_of(chip);
    journal_load(journal, &hardware);
}

bool test_eeprom_step(TestEeprom *chip, Journal *journal)
{
    const IoHardware hardware = hardware_of(chip);
    const uint32_t before = chip->writes;
    journal_step(journal, &hardware);
    assert_in_range(chip->writes - before, 0, 1);
    assert_false(journal->failed);
    return chip->writes != before;
}

void test_eeprom_settle(TestEeprom *chip, Journal *journal)
{
    while (!journal_is_idle(journal)) {
        test_eeprom_step(chip, journal);
    }
}
