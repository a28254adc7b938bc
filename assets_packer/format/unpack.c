#include "assets_packer/format/unpack.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/format/pixels.h"
#include "assets_packer/format/samples.h"
#include "assets_packer/format/text_asset.h"
#include "common/base/memory.h"
#include "common/gfx/frame_aids.h"

static int compare_places(const void *left, const void *right)
{
    const CataloguePicture *a = ((const StoredPicture *)left)->picture;
    const CataloguePicture *b = ((const StoredPicture *)right)->picture;
    if (a->page != b->page) {
        return a->page - b->page;
    }
    if (a->y != b->y) {
        return a->y - b->y;
    }
    return (a > b) - (a < b);
}

static StoredPicture *list_pictures(const Catalogue *catalogue, ByteReader reader)
{
    StoredPicture *list = memory_new(catalogue->picture_count, sizeof *list);
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        const CataloguePicture *picture = &catalogue->pictures[i];
        list[i] = (StoredPicture){picture, bytes_take(&reader, catalogue_picture_size(picture))};
    }
    /* Each page is then filled from the top down, whatever the order in the pack. */
    qsort(list, catalogue->picture_count, sizeof *list, compare_places);
    return list;
}

bool unpacker_begin(Unpacker *unpacker, Bytes plain, Error *error)
{
    *unpacker = (Unpacker){.reader = bytes_reader(plain)};
    const Catalogue *catalogue = &unpacker->catalogue;
    if (!catalogue_read(&unpacker->catalogue, &unpacker->reader, error)) {
        return false;
    }
    unpacker->assets = assets_new(catalogue->page_count, catalogue->entry_count);
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        Texture *page = assets_page(unpacker->assets, i);
        texture_init(page, catalogue->pages[i].width, catalogue->pages[i].height);
        page->pages_before = (uint8_t)i;
        page->pages_after = (uint8_t)(catalogue->page_count - 1 - i);
    }
    unpacker->pictures = list_pictures(catalogue, unpacker->reader);
    return true;
}

static bool unpack_picture(Unpacker *unpacker, Error *error)
{
    const StoredPicture *stored = &unpacker->pictures[unpacker->pictures_done];
    const CataloguePicture *picture = stored->picture;
    const Texture *page = assets_page(unpacker->assets, picture->page);
    size_t stride = (size_t)page->stride;
    uint32_t *corner = page->pixels + picture->y * stride + picture->x;
    if (!unpacker->is_outline) {
        if (!pixels_decode(picture, stored->rows.data, corner, stride)) {
            return error_set(error, "picture %td: a row has an unknown filter",
                             picture - unpacker->catalogue.pictures);
        }
        pixels_premultiply(picture, corner, stride);
    }
    /* In whatever order, the sizes add up to where the assets begin. */
    bytes_take(&unpacker->reader, stored->rows.size);
    unpacker->spent = stored->rows;
    unpacker->pictures_done++;
    return true;
}

/* Where a trimmed picture's edge lies, measured from the pivot of its untrimmed frame. */
static float from_pivot(uint16_t edge, uint16_t size, int32_t pivot)
{
    return (float)edge - (float)size / 2 - (float)pivot / PIVOT_UNIT;
}

static Sprite unpack_sprite(const Unpacker *unpacker, const CatalogueEntry *entry, Frame *frames)
{
    for (uint32_t i = 0; i < entry->count; i++) {
        const CatalogueFrame *source = &entry->frames[i];
        /* A wholly clear frame has no picture, and stays empty. */
        if (source->picture != NO_PICTURE) {
            const CataloguePicture *picture = &unpacker->catalogue.pictures[source->picture];
            frames[i] =
                (Frame){.texture = assets_page(unpacker->assets, picture->page),
                        .x = picture->x,
                        .y = picture->y,
                        .width = picture->width,
                        .height = picture->height,
                        .corner = {from_pivot(source->left, source->width, source->pivot_x),
                                   from_pivot(source->top, source->height, source->pivot_y)}};
        }
        frames[i].milliseconds = source->milliseconds;
        if (!unpacker->is_outline) {
            frame_prepare(&frames[i]);
            assets_keep(unpacker->assets, frame_aids_new(&frames[i]));
        }
    }
    return (Sprite){.frames = frames,
                    .frame_count = entry->count,
                    .width = entry->frames[0].width,
                    .height = entry->frames[0].height};
}

static bool begin_ogg(Unpacker *unpacker, const CatalogueEntry *entry, Bytes stored, Error *error)
{
    Sound found;
    unpacker->ogg = ogg_reader_open(stored, &found, error);
    if (!unpacker->ogg) {
        return error_wrap(error, "the sound '%s'", entry->name);
    }
    /* The samples' memory was sized by the catalogue, so the file must agree with it. */
    return (found.frame_count == entry->count && found.channels == entry->channels) ||
           error_set(error, "the sound '%s' is not as the catalogue says", entry->name);
}

static bool continue_ogg(Unpacker *unpacker, Error *error)
{
    const Assets *assets = unpacker->assets;
    const Asset *asset = assets_at(assets, assets_count(assets) - 1);
    if (!ogg_reader_step(unpacker->ogg, unpacker->ogg_samples, error)) {
        return error_wrap(error, "the sound '%s'", asset->name);
    }
    if (ogg_reader_is_done(unpacker->ogg)) {
        ogg_reader_close(unpacker->ogg);
        unpacker->ogg = NULL;
    }
    return true;
}

static bool unpack_asset(Unpacker *unpacker, Error *error)
{
    Assets *assets = unpacker->assets;
    const CatalogueEntry *entry = &unpacker->catalogue.entries[assets_count(assets)];
    Bytes stored = bytes_take(&unpacker->reader, (size_t)catalogue_entry_size(entry));
    if (entry->ogg_size > 0 && !unpacker->is_outline &&
        !begin_ogg(unpacker, entry, stored, error)) {
        return false;
    }
    size_t size = (size_t)catalogue_loaded_size(entry);
    Bytes data = stored;
    Buffer migrated = {0};
    if (entry->kind == ASSET_SPRITE) {
        size = entry->count * sizeof(Frame);
    } else if (entry->kind == ASSET_DATA && unpacker->catalogue.version == 1 &&
               text_asset_migrate(&migrated, entry->name, stored)) {
        data = buffer_bytes(&migrated);
        size = data.size;
    }
    size_t name_size = strlen(entry->name) + 1;
    /* One more zero between the two makes text data a C string. */
    void *block = memory_new(size + 1 + name_size, 1);
    Asset asset = {.name = memcpy((char *)block + size + 1, entry->name, name_size),
                   .kind = entry->kind};
    switch (entry->kind) {
    case ASSET_SPRITE:
        asset.sprite = unpack_sprite(unpacker, entry, block);
        break;
    case ASSET_SOUND:
        /* An Ogg is slow to decode, so later steps fill its samples a part at a time. */
        if (entry->ogg_size > 0) {
            unpacker->ogg_samples = block;
        } else if (!unpacker->is_outline) {
            samples_decode(stored, entry->channels, block);
        }
        asset.sound = catalogue_sound(entry, block);
        break;
    case ASSET_DATA:
        asset.data = (Bytes){size > 0 ? memcpy(block, data.data, size) : block, size};
        break;
    }
    buffer_free(&migrated);
    unpacker->spent = stored;
    assets_add(assets, asset, block);
    return true;
}

bool unpacker_done(const Unpacker *unpacker)
{
    return unpacker->assets && !unpacker->ogg &&
           unpacker->pictures_done == unpacker->catalogue.picture_count &&
           assets_count(unpacker->assets) == unpacker->catalogue.entry_count;
}

bool unpacker_step(Unpacker *unpacker, Error *error)
{
    unpacker->spent = (Bytes){0};
    if (unpacker->pictures_done < unpacker->catalogue.picture_count) {
        return unpack_picture(unpacker, error);
    }
    if (unpacker->ogg) {
        return continue_ogg(unpacker, error);
    }
    return unpacker_done(unpacker) || unpack_asset(unpacker, error);
}

Assets *unpacker_end(Unpacker *unpacker)
{
    Assets *assets = unpacker->assets;
    if (!unpacker_done(unpacker)) {
        assets_free(assets);
        assets = NULL;
    }
    ogg_reader_close(unpacker->ogg);
    free(unpacker->pictures);
    catalogue_free(&unpacker->catalogue);
    *unpacker = (Unpacker){0};
    return assets;
}

static Assets *unpack(Bytes plain, bool is_outline, Error *error)
{
    Unpacker unpacker;
    bool ok = unpacker_begin(&unpacker, plain, error);
    unpacker.is_outline = is_outline;
    while (ok && !unpacker_done(&unpacker)) {
        ok = unpacker_step(&unpacker, error);
    }
    return unpacker_end(&unpacker);
}

Assets *unpack_all(Bytes plain, Error *error)
{
    return unpack(plain, false, error);
}

Assets *unpack_outline(Bytes plain, Error *error)
{
    return unpack(plain, true, error);
}
