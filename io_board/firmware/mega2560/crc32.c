/* The firmware's CRC, a byte at a time from a table in flash. */
#include "common/link/crc32.h"

#include <avr/pgmspace.h>

/* A CRC is linear, so a byte's entry is the sum of its bits' entries. */
#define TERM(byte, bit, entry) ((byte) >> (bit)&1 ? (entry) : 0)
#define ENTRY(byte)                                                                                \
    (TERM(byte, 0, 0x77073096UL) ^ TERM(byte, 1, 0xEE0E612CUL) ^ TERM(byte, 2, 0x076DC419UL) ^     \
     TERM(byte, 3, 0x0EDB8832UL) ^ TERM(byte, 4, 0x1DB71064UL) ^ TERM(byte, 5, 0x3B6E20C8UL) ^     \
     TERM(byte, 6, 0x76DC4190UL) ^ TERM(byte, 7, 0xEDB88320UL))
#define ENTRIES_4(at) ENTRY(at), ENTRY((at) + 1), ENTRY((at) + 2), ENTRY((at) + 3)
#define ENTRIES_16(at) ENTRIES_4(at), ENTRIES_4((at) + 4), ENTRIES_4((at) + 8), ENTRIES_4((at) + 12)
#define ENTRIES_64(at)                                                                             \
    ENTRIES_16(at), ENTRIES_16((at) + 16), ENTRIES_16((at) + 32), ENTRIES_16((at) + 48)

static const uint32_t TABLE[256] PROGMEM = {ENTRIES_64(0), ENTRIES_64(64), ENTRIES_64(128),
                                            ENTRIES_64(192)};

uint32_t crc32_add(uint32_t crc, Bytes bytes)
{
    crc = ~crc;
    for (size_t i = 0; i < bytes.size; i++) {
        crc = crc >> 8 ^ pgm_read_dword(&TABLE[(uint8_t)crc ^ bytes.data[i]]);
    }
    return ~crc;
}
