/* The chip's EEPROM, as IoHardware wants it. The context is not used. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool eeprom_idle(void *context);
uint8_t eeprom_get(void *context, uint16_t address);
void eeprom_put(void *context, uint16_t address, uint8_t value);
