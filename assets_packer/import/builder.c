#include "assets_packer/import/builder.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/atlas/atlas.h"
#include "assets_packer/format/index.h"
#include "assets_packer/format/pixels.h"
#include "assets_packer/format/samples.h"
#include "common/base/memory.h"

static Buffer *parts_add(Parts *parts)
{
    parts->items = memory_reserve(parts->items, &parts->capacity, parts->count + 1, sizeof(Buffer));
    parts->items[parts->count] = (Buffer){0};
    return &parts->items[parts->count++];
}

static void parts_move(Parts *from, Parts *to)
{
    for (size_t i = 0; i < from->count; i++) {
        *parts_add(to) = from->items[i];
    }
    from->count = 0;
}

void parts_free(Parts *parts)
{
    for (size_t i = 0; i < parts->count; i++) {
        buffer_free(&parts->items[i]);
    }
    free(parts->items);
    *parts = (Parts){0};
}

static bool count_bytes(Builder *builder, size_t size, Error *error)
{
    builder->plain_size += size;
    return builder->plain_size <= GROUP_PLAIN_LIMIT ||
           error_set(error, "the group would be over the limit of %d MiB", GROUP_PLAIN_LIMIT >> 20);
}

static CatalogueEntry *add_entry(Builder *builder, const char *name, AssetKind kind)
{
    Catalogue *catalogue = &builder->catalogue;
    catalogue->entries = memory_reserve(catalogue->entries, &builder->entry_capacity,
                                        catalogue->entry_count + 1, sizeof(CatalogueEntry));
    CatalogueEntry *entry = &catalogue->entries[catalogue->entry_count++];
    *entry = (CatalogueEntry){.name = memory_copy_string(name), .kind = kind};
    return entry;
}

static CatalogueFrame *add_frame(Builder *builder, const char *sprite)
{
    Catalogue *catalogue = &builder->catalogue;
    CatalogueEntry *entry =
        catalogue->entry_count > 0 ? &catalogue->entries[catalogue->entry_count - 1] : NULL;
    if (!entry || catalogue_compare(entry->name, entry->kind, sprite, ASSET_SPRITE) != 0) {
        entry = add_entry(builder, sprite, ASSET_SPRITE);
        builder->frame_capacity = 0;
        parts_add(&builder->pixels);
    }
    entry->frames = memory_reserve(entry->frames, &builder->frame_capacity, entry->count + 1,
                                   sizeof(CatalogueFrame));
    return &entry->frames[entry->count++];
}

/* The size of what is visible, with its place in `frame`. */
static CataloguePicture trim(const Image *image, CatalogueFrame *frame)
{
    int32_t left = image->width;
    int32_t top = image->height;
    int32_t right = 0;
    int32_t bottom = 0;
    for (int32_t y = 0; y < image->height; y++) {
        for (int32_t x = 0; x < image->width; x++) {
            if (image_pixel(image, x, y)[3] != 0) {
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = x >= right ? x + 1 : right;
                bottom = y + 1;
            }
        }
    }
    if (bottom == 0) {
        return (CataloguePicture){0};
    }
    frame->left = (uint16_t)left;
    frame->top = (uint16_t)top;
    return (CataloguePicture){.width = (uint16_t)(right - left),
                              .height = (uint16_t)(bottom - top)};
}

/* The trimmed pixels, for free(), with the unseen colours of clear ones zeroed. Sets `channels`. */
static uint32_t *cut_out(const Image *image, const CatalogueFrame *frame, CataloguePicture *picture)
{
    uint32_t *pixels = memory_new((size_t)picture->width * picture->height, sizeof *pixels);
    uint32_t *out = pixels;
    uint8_t all_alpha = 0xFF;
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *rgba = image_pixel(image, frame->left, frame->top + y);
        for (int32_t x = 0; x < picture->width; x++, rgba += 4) {
            uint32_t colour = (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
            *out++ = rgba[3] == 0 ? 0 : (uint32_t)rgba[3] << 24 | colour;
            all_alpha &= rgba[3];
        }
    }
    picture->channels = all_alpha == 0xFF ? 3 : 4;
    return pixels;
}

static bool store_picture(Builder *builder, const CataloguePicture *picture, const uint32_t *pixels,
                          uint32_t *number, Error *error)
{
    Catalogue *catalogue = &builder->catalogue;
    size_t size = (size_t)picture->width * picture->height * sizeof *pixels;
    Digest digest = digest_of((Bytes){(const uint8_t *)pixels, size});
    for (*number = 0; *number < catalogue->picture_count; ++*number) {
        if (catalogue->pictures[*number].width == picture->width &&
            digest_equal(&builder->digests[*number], &digest)) {
            return true;
        }
    }
    if (!count_bytes(builder, catalogue_picture_size(picture), error)) {
        return false;
    }
    size_t count = ++catalogue->picture_count;
    catalogue->pictures =
        memory_reserve(catalogue->pictures, &builder->picture_capacity, count, sizeof *picture);
    builder->digests =
        memory_reserve(builder->digests, &builder->digest_capacity, count, sizeof digest);
    catalogue->pictures[*number] = *picture;
    builder->digests[*number] = digest;
    pixels_encode(picture, pixels, &builder->pixels.items[builder->pixels.count - 1]);
    return true;
}

bool builder_add_frame(Builder *builder, const char *sprite, const char *frame_name,
                       const Image *image, uint32_t milliseconds, Error *error)
{
    CatalogueFrame *frame = add_frame(builder, sprite);
    *frame = (CatalogueFrame){.name = memory_copy_string(frame_name),
                              .picture = NO_PICTURE,
                              .width = (uint16_t)image->width,
                              .height = (uint16_t)image->height,
                              .milliseconds = milliseconds};
    CataloguePicture picture = trim(image, frame);
    if (picture.width == 0) {
        return true;
    }
    if (picture.width > PICTURE_SIZE_LIMIT || picture.height > PICTURE_SIZE_LIMIT) {
        return error_set(error, "%ux%u visible pixels is over the limit of %d a side",
                         picture.width, picture.height, PICTURE_SIZE_LIMIT);
    }
    uint32_t *pixels = cut_out(image, frame, &picture);
    bool ok = store_picture(builder, &picture, pixels, &frame->picture, error);
    free(pixels);
    return ok;
}

bool builder_add_sound(Builder *builder, const char *name, const Sound *sound, Error *error)
{
    CatalogueEntry *entry = add_entry(builder, name, ASSET_SOUND);
    entry->count = sound->frame_count;
    entry->rate = sound->rate;
    entry->channels = sound->channels;
    if (!count_bytes(builder, (size_t)catalogue_entry_size(entry), error)) {
        return false;
    }
    samples_encode(sound, parts_add(&builder->payloads));
    return true;
}

bool builder_add_data(Builder *builder, const char *name, Bytes content, Error *error)
{
    if (!count_bytes(builder, content.size, error)) {
        return false;
    }
    add_entry(builder, name, ASSET_DATA)->count = (uint32_t)content.size;
    buffer_add(parts_add(&builder->payloads), content.data, content.size);
    return true;
}

bool builder_finish(Builder *builder, Parts *out, Error *error)
{
    if (!atlas_lay_out(&builder->catalogue, error)) {
        return false;
    }
    catalogue_write(&builder->catalogue, parts_add(out));
    parts_move(&builder->pixels, out);
    parts_move(&builder->payloads, out);
    return count_bytes(builder, out->items[0].size, error);
}

void builder_free(Builder *builder)
{
    catalogue_free(&builder->catalogue);
    free(builder->digests);
    parts_free(&builder->pixels);
    parts_free(&builder->payloads);
}
