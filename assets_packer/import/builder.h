/* Gathering one group's assets into its plain bytes. Add them in the catalogue's order, and a
 * sprite's frames one after another. Errors give only the cause. */
#pragma once

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/chunk.h"

/* Runs of a group's plain bytes that never share a chunk, so that a change to one leaves the chunks
 * of the others as they were. */
typedef struct Parts {
    Buffer *items;
    size_t count;
    size_t capacity;
} Parts;

typedef struct RowsPlace {
    size_t part;
    size_t offset;
    uint32_t next; /* in its chain */
} RowsPlace;

/* A zeroed one is empty. Whatever happens, call builder_free(). */
typedef struct Builder {
    Catalogue catalogue;
    RowsPlace *places; /* of each picture */
    uint32_t *chains;  /* of pictures with the same hash: the newest one's number + 1, or 0 */
    Parts pixels;      /* one for each sprite */
    Parts payloads;    /* one for each sound and data file */
    size_t plain_size;
    size_t place_capacity;
    size_t picture_capacity;
    size_t entry_capacity;
    size_t frame_capacity; /* of the last entry */
} Builder;

/* Stores the picture's `rows` unless the group has the same already. A picture of no width is that
 * of a clear frame. The builder copies the frame's name and sets its picture. */
bool builder_add_frame(Builder *builder, const char *sprite, const CatalogueFrame *frame,
                       const CataloguePicture *picture, Bytes rows, Error *error);
bool builder_add_sound(Builder *builder, const char *name, const Sound *sound, Error *error);

/* Keeps the file as it is. `sound` describes it. */
bool builder_add_ogg(Builder *builder, const char *name, const Sound *sound, Bytes content,
                     Error *error);
bool builder_add_data(Builder *builder, const char *name, Bytes content, Error *error);

/* A sound or data just as another group stores it. */
bool builder_add_stored(Builder *builder, const CatalogueEntry *entry, Bytes payload, Error *error);

/* Takes over the atlas of `other`, if its pictures have the same sizes in the same order. */
bool builder_copy_layout(Builder *builder, const Catalogue *other);

/* Lays out the atlas unless it has one, and moves the group's plain bytes into the empty `out`, for
 * parts_free(). */
bool builder_finish(Builder *builder, Parts *out, Error *error);

/* The same, but it adds them to `out` in one piece. */
bool builder_finish_whole(Builder *builder, Buffer *out, Error *error);
void builder_free(Builder *builder);

/* The parts cut into chunks, for free(). */
Bytes *parts_chunks(const Parts *parts, size_t *count);
void parts_free(Parts *parts);
