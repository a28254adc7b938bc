/* A pack on the board's disk, read a piece at a time, since the board may have less memory. */
#pragma once

#include "assets_packer/format/index.h"

/* A zeroed one is empty. */
typedef struct Slot {
    int file; /* open if it has a size */
    uint32_t size;
} Slot;

/* A missing file is an empty slot. `access` is O_RDONLY or O_RDWR. */
bool slot_open(Slot *slot, const char *path, int access, Error *error);
void slot_close(Slot *slot);

/* False unless it is all within the slot and can be read. */
bool slot_read(const Slot *slot, uint32_t offset, uint32_t size, uint8_t *out);

/* Reads the head, as yet unchecked, into the empty `head`, which the caller frees either way. On
 * failure `error` has only the place and cause. */
bool slot_read_head(const Slot *slot, Buffer *head, Error *error);
