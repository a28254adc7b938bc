/* The file beside a pack that says which sources it was made from. A stamp is a hash keyed with the
 * content key, so the file shows nothing of an asset or a key, and cannot be forged. */
#pragma once

#include "assets_packer/format/chunk.h"

#define STAMPS_SUFFIX ".stamps"

/* A zeroed one is empty. */
typedef struct Stamps {
    Digest *items;
    size_t count;
    size_t capacity;
} Stamps;

/* For guarded_free(). */
Secret *stamps_key(const Secret *content);

/* The stamp of a description of a source. Another packer or zlib gives another. */
Digest stamps_make(const Secret *key, Bytes description);

void stamps_add(Stamps *stamps, Digest stamp);

/* Of stamps that have been read. */
bool stamps_have(const Stamps *stamps, Digest stamp);

/* The file, for buffer_free(). `head` is that of the pack. It sorts the stamps. */
Buffer stamps_write(Stamps *stamps, const Secret *key, Bytes head);

/* False, adding nothing, unless the file is whole and is that pack's. */
bool stamps_read(Stamps *stamps, const Secret *key, Bytes head, Bytes content);
void stamps_free(Stamps *stamps);
