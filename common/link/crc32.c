/* The host's CRC. A firmware, which has no zlib, brings its own crc32_add(). */
#include "common/link/crc32.h"

#include <zlib.h>

uint32_t crc32_add(uint32_t crc, Bytes bytes)
{
    /* Given NULL, zlib starts again. */
    return bytes.size == 0 ? crc : (uint32_t)crc32_z(crc, bytes.data, bytes.size);
}
