/* Gathering one group's assets into its plain bytes. Add them in the catalogue's order, and a
 * sprite's frames one after another. Errors give only the cause. */
#pragma once

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/chunk.h"
#include "common/gfx/image.h"

/* Runs of a group's plain bytes that never share a chunk, so that a change to one leaves the chunks
 * of the others as they were. */
typedef struct Parts {
    Buffer *items;
    size_t count;
    size_t capacity;
} Parts;

/* A zeroed one is empty. Whatever happens, call builder_free(). */
typedef struct Builder {
    Catalogue catalogue;
    Digest *digests; /* of each picture, to find duplicates */
    Parts pixels;    /* one for each sprite */
    Parts payloads;  /* one for each sound and data file */
    size_t plain_size;
    size_t digest_capacity;
    size_t picture_capacity;
    size_t entry_capacity;
    size_t frame_capacity; /* of the last entry */
} Builder;

/* Trims the image, and stores it unless the group has the same pixels already. */
bool builder_add_frame(Builder *builder, const char *sprite, const char *frame_name,
                       const Image *image, uint32_t milliseconds, Error *error);
bool builder_add_sound(Builder *builder, const char *name, const Sound *sound, Error *error);
bool builder_add_data(Builder *builder, const char *name, Bytes content, Error *error);

/* Lays out the atlas, and moves the group's plain bytes into the empty `out`, for parts_free(). */
bool builder_finish(Builder *builder, Parts *out, Error *error);
void builder_free(Builder *builder);

void parts_free(Parts *parts);
