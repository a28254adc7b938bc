/* The CRC-32 of zlib and Ethernet. Freestanding; on a host it is zlib's own. */
#pragma once

#include "common/base/bytes.h"

/* The CRC of `bytes` following those that gave `crc`. Start from 0. */
uint32_t crc32_add(uint32_t crc, Bytes bytes);
