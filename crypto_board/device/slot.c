#include "crypto_board/device/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool slot_open(Slot *slot, const char *path, int access, Error *error)
{
    *slot = (Slot){0};
    int file = open(path, access | O_CLOEXEC);
    if (file < 0) {
        return errno == ENOENT || error_set(error, "%s: cannot open: %s", path, strerror(errno));
    }
    struct stat status;
    if (fstat(file, &status) == 0 && status.st_size > 0 && status.st_size <= PACK_SIZE_LIMIT) {
        *slot = (Slot){file, (uint32_t)status.st_size};
    } else {
        close(file);
    }
    return true;
}

void slot_close(Slot *slot)
{
    if (slot->size > 0) {
        close(slot->file);
    }
    *slot = (Slot){0};
}

bool slot_read(const Slot *slot, uint32_t offset, uint32_t size, uint8_t *out)
{
    return size > 0 && (uint64_t)offset + size <= slot->size &&
           pread(slot->file, out, size, (off_t)offset) == (ssize_t)size;
}

bool slot_read_head(const Slot *slot, Buffer *head, Error *error)
{
    uint8_t header[PACK_HEADER_SIZE] = {0};
    size_t size = 0;
    /* If this fails the header stays zero, which the next check refuses. */
    slot_read(slot, 0, sizeof header, header);
    return pack_head_size((Bytes){header, sizeof header}, slot->size, &size, error) &&
           (slot_read(slot, 0, (uint32_t)size, buffer_extend(head, size)) ||
            error_set(error, "index: cannot be read"));
}
