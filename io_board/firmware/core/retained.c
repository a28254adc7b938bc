#include "io_board/firmware/core/retained.h"

#include <string.h>

#include "common/link/crc32.h"

/* Starting from the seat's number keeps cleared RAM, and another seat's copy, from passing. */
static uint32_t crc_of(uint8_t seat, const SeatMemory *memory)
{
    return crc32_add(seat + 1U, (Bytes){(const uint8_t *)memory, sizeof *memory});
}

void retained_save(volatile Retained *retained, uint8_t seat, const SeatMemory *memory)
{
    uint32_t crc = crc_of(seat, memory);
    for (uint8_t copy = 0; copy < 2; copy++) {
        retained->copies[seat][copy].memory = *memory;
        retained->copies[seat][copy].crc = crc;
    }
}

bool retained_load(const volatile Retained *retained, uint8_t seat, SeatMemory *memory)
{
    for (uint8_t copy = 0; copy < 2; copy++) {
        memcpy(memory, (const void *)&retained->copies[seat][copy].memory, sizeof *memory);
        if (retained->copies[seat][copy].crc == crc_of(seat, memory)) {
            return true;
        }
    }
    return false;
}
