#include "io_board/firmware/mega2560/eeprom.h"

#include <avr/eeprom.h>

/* avr-libc names a place in the EEPROM by a pointer. */
static uint8_t *place_of(uint16_t address)
{
    return (uint8_t *)address; /* NOLINT(performance-no-int-to-ptr) */
}

bool eeprom_idle(void *context)
{
    (void)context;
    return eeprom_is_ready();
}

uint8_t eeprom_get(void *context, uint16_t address)
{
    (void)context;
    return eeprom_read_byte(place_of(address));
}

/* avr-libc waits for the write before, and not for this one. */
void eeprom_put(void *context, uint16_t address, uint8_t value)
{
    (void)context;
    eeprom_write_byte(place_of(address), value);
}
