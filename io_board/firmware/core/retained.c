#include "io_board/firmware/core/retained.h"

#include <string.h>

#include "common/link/crc32.h"

/* Starting from the seat's number keeps cleared RAM, and another seat's copy, from passing. */
static uint32_t crc_of(uint8_t seat, const void *content, size_t size)
{
    return crc32_add(seat + 1U, (Bytes){content, size});
}

void retained_save(volatile Retained *retained, uint8_t seat, const SeatMemory *memory)
{
    uint32_t crc = crc_of(seat, memory, sizeof *memory);
    for (uint8_t copy = 0; copy < 2; copy++) {
        retained->copies[seat][copy].memory = *memory;
        retained->copies[seat][copy].crc = crc;
    }
}

void retained_save_notes(volatile Retained *retained, uint8_t seat, const SeatNotes *notes)
{
    uint32_t crc = crc_of(seat, notes, sizeof *notes);
    for (uint8_t copy = 0; copy < 2; copy++) {
        retained->notes[seat][copy].notes = *notes;
        retained->notes[seat][copy].crc = crc;
    }
}

static bool take_copy(uint8_t seat, void *out, const volatile void *copy, size_t size, uint32_t crc)
{
    memcpy(out, (const void *)copy, size);
    return crc == crc_of(seat, out, size);
}

bool retained_load(const volatile Retained *retained, uint8_t seat, SeatMemory *memory,
                   SeatNotes *notes)
{
    bool has_memory = false;
    bool has_notes = false;
    for (uint8_t copy = 0; copy < 2; copy++) {
        has_memory = has_memory || take_copy(seat, memory, &retained->copies[seat][copy].memory,
                                             sizeof *memory, retained->copies[seat][copy].crc);
        has_notes = has_notes || take_copy(seat, notes, &retained->notes[seat][copy].notes,
                                           sizeof *notes, retained->notes[seat][copy].crc);
    }
    return has_memory && has_notes;
}
