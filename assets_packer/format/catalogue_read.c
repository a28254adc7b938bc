/* Reads a catalogue, and checks all that its users go on to trust. */
#include <string.h>

#include "assets_packer/format/catalogue.h"
#include "assets_packer/format/index.h"
#include "common/base/memory.h"

enum {
    PAGE_ENTRY_SIZE = 4,
    PICTURE_ENTRY_SIZE = 11,
    FRAME_ENTRY_LEAST = 18,
    ASSET_ENTRY_LEAST = 7,
};

/* Version 1 has no mark. It begins with its count of pages, which is too small to spell one. */
static bool read_version(Catalogue *catalogue, ByteReader *reader, Error *error)
{
    const bool is_marked =
        reader->size - reader->at >= RECORD_MAGIC_SIZE &&
        memcmp(reader->data + reader->at, CATALOGUE_RECORD.magic, RECORD_MAGIC_SIZE) == 0;
    catalogue->version = is_marked ? CATALOGUE_RECORD.version : 1;
    return !is_marked || record_get_start(reader, &CATALOGUE_RECORD, error);
}

static bool read_pages(Catalogue *catalogue, ByteReader *reader, Error *error)
{
    catalogue->page_count = record_get_count(reader, PAGE_ENTRY_SIZE);
    if (catalogue->page_count > GROUP_PAGE_LIMIT) {
        return error_set(error, "more than %d atlas pages", GROUP_PAGE_LIMIT);
    }
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        CataloguePage *page = &catalogue->pages[i];
        page->width = bytes_get_u16(reader);
        page->height = bytes_get_u16(reader);
        if (page->width == 0 || page->width > TEXTURE_SIZE_LIMIT || page->height == 0 ||
            page->height > TEXTURE_SIZE_LIMIT) {
            return error_set(error, "an atlas page of %ux%u", page->width, page->height);
        }
    }
    return true;
}

static bool fits_padded(int at, int size, int room)
{
    return size > 0 && at >= FRAME_PADDING && at + size + FRAME_PADDING <= room;
}

static bool read_pictures(Catalogue *catalogue, ByteReader *reader, Error *error)
{
    catalogue->picture_count = record_get_count(reader, PICTURE_ENTRY_SIZE);
    catalogue->pictures = memory_new(catalogue->picture_count, sizeof *catalogue->pictures);
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        CataloguePicture *picture = &catalogue->pictures[i];
        picture->page = bytes_get_u16(reader);
        picture->x = bytes_get_u16(reader);
        picture->y = bytes_get_u16(reader);
        picture->width = bytes_get_u16(reader);
        picture->height = bytes_get_u16(reader);
        picture->channels = bytes_get_u8(reader);
        if (picture->channels != 3 && picture->channels != 4) {
            return error_set(error, "picture %u has %u channels", i, picture->channels);
        }
        if (picture->page >= catalogue->page_count ||
            !fits_padded(picture->x, picture->width, catalogue->pages[picture->page].width) ||
            !fits_padded(picture->y, picture->height, catalogue->pages[picture->page].height)) {
            return error_set(error, "picture %u lies outside its page", i);
        }
    }
    return true;
}

/* Names become paths when a pack is taken apart. */
static bool read_name(ByteReader *reader, char **out, Error *error)
{
    *out = memory_copy_string(record_get_name(reader).text);
    return catalogue_name_is_safe(*out) ||
           error_set(error, "'%s' is not a name within the group", *out);
}

static bool read_frame(const Catalogue *catalogue, CatalogueFrame *frame, ByteReader *reader,
                       Error *error)
{
    if (!read_name(reader, &frame->name, error)) {
        return false;
    }
    frame->picture = bytes_get_u32(reader);
    frame->left = bytes_get_u16(reader);
    frame->top = bytes_get_u16(reader);
    frame->width = bytes_get_u16(reader);
    frame->height = bytes_get_u16(reader);
    frame->milliseconds = bytes_get_u32(reader);
    if (frame->width == 0 || frame->width > FRAME_SIZE_LIMIT || frame->height == 0 ||
        frame->height > FRAME_SIZE_LIMIT) {
        return error_set(error, "'%s' has %ux%u pixels", frame->name, frame->width, frame->height);
    }
    if (frame->picture != NO_PICTURE &&
        (frame->picture >= catalogue->picture_count ||
         frame->left + catalogue->pictures[frame->picture].width > frame->width ||
         frame->top + catalogue->pictures[frame->picture].height > frame->height)) {
        return error_set(error, "the picture of '%s' is missing or lies outside it", frame->name);
    }
    return true;
}

static bool read_sprite(const Catalogue *catalogue, CatalogueEntry *entry, bool pivoted,
                        ByteReader *reader, Error *error)
{
    entry->count = record_get_count(reader, FRAME_ENTRY_LEAST);
    entry->frames = memory_new(entry->count, sizeof *entry->frames);
    for (uint32_t i = 0; i < entry->count; i++) {
        if (!read_frame(catalogue, &entry->frames[i], reader, error)) {
            return false;
        }
        if (pivoted) {
            entry->frames[i].pivot_x = (int32_t)bytes_get_u32(reader);
            entry->frames[i].pivot_y = (int32_t)bytes_get_u32(reader);
        }
    }
    return entry->count > 0 || error_set(error, "the sprite '%s' has no frames", entry->name);
}

static bool read_sound(CatalogueEntry *entry, uint8_t kind, ByteReader *reader, Error *error)
{
    entry->count = bytes_get_u32(reader);
    entry->rate = bytes_get_u32(reader);
    entry->channels = bytes_get_u8(reader);
    if (kind == STORED_OGG_SOUND || kind == STORED_LOOPED_OGG_SOUND) {
        entry->ogg_size = bytes_get_u32(reader);
    }
    if (kind >= STORED_LOOPED_SOUND) {
        entry->loop_start = bytes_get_u32(reader);
        entry->loop_end = bytes_get_u32(reader);
        if ((uint64_t)entry->loop_start + SOUND_LOOP_LEAST > entry->loop_end ||
            entry->loop_end > entry->count) {
            return error_set(error, "the loop of the sound '%s' lies outside it", entry->name);
        }
    }
    if (entry->count == 0 || entry->rate < SOUND_RATE_LEAST || entry->rate > SOUND_RATE_LIMIT ||
        entry->channels < 1 || entry->channels > 2) {
        return error_set(error, "the sound '%s' has %u frames of %u channels at %u Hz", entry->name,
                         entry->count, entry->channels, entry->rate);
    }
    return true;
}

static bool read_entry(const Catalogue *catalogue, CatalogueEntry *entry, ByteReader *reader,
                       Error *error)
{
    if (!read_name(reader, &entry->name, error)) {
        return false;
    }
    uint8_t kind = bytes_get_u8(reader);
    switch (kind) {
    case ASSET_SPRITE:
    case STORED_PIVOTED_SPRITE:
        entry->kind = ASSET_SPRITE;
        return read_sprite(catalogue, entry, kind == STORED_PIVOTED_SPRITE, reader, error);
    case ASSET_SOUND:
    case STORED_OGG_SOUND:
    case STORED_LOOPED_SOUND:
    case STORED_LOOPED_OGG_SOUND:
        entry->kind = ASSET_SOUND;
        return read_sound(entry, kind, reader, error);
    case ASSET_DATA:
        entry->kind = ASSET_DATA;
        entry->count = bytes_get_u32(reader);
        return true;
    default:
        return error_set(error, "'%s' is of an unknown kind", entry->name);
    }
}

static bool read_entries(Catalogue *catalogue, ByteReader *reader, Error *error)
{
    catalogue->entry_count = record_get_count(reader, ASSET_ENTRY_LEAST);
    catalogue->entries = memory_new(catalogue->entry_count, sizeof *catalogue->entries);
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        if (!read_entry(catalogue, entry, reader, error)) {
            return false;
        }
        /* Assets are found by bisection, which needs this order and no duplicates. */
        if (i > 0 &&
            catalogue_compare(entry[-1].name, entry[-1].kind, entry->name, entry->kind) >= 0) {
            return error_set(error, "'%s' is out of order", entry->name);
        }
    }
    return true;
}

static bool check_total(const Catalogue *catalogue, const ByteReader *reader, Error *error)
{
    uint64_t total = reader->at;
    uint64_t loaded = 0;
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        total += catalogue_picture_size(&catalogue->pictures[i]);
    }
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        total += catalogue_entry_size(&catalogue->entries[i]);
        loaded += catalogue_loaded_size(&catalogue->entries[i]);
    }
    /* A small Ogg file can decode to far more than the group stores. */
    if (loaded > GROUP_PLAIN_LIMIT) {
        return error_set(error, "its sounds and data are over %d MiB", GROUP_PLAIN_LIMIT >> 20);
    }
    return (!reader->failed && total == reader->size) ||
           error_set(error, "it does not describe the group's %zu bytes", reader->size);
}

bool catalogue_read(Catalogue *catalogue, ByteReader *reader, Error *error)
{
    *catalogue = (Catalogue){0};
    if (read_version(catalogue, reader, error) && read_pages(catalogue, reader, error) &&
        read_pictures(catalogue, reader, error) && read_entries(catalogue, reader, error) &&
        check_total(catalogue, reader, error)) {
        return true;
    }
    catalogue_free(catalogue);
    return error_wrap(error, "catalogue, at byte %zu", reader->at);
}
