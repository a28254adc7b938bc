#include "assets_packer/format/catalogue.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(ASSET_SPRITE == 0 && ASSET_SOUND == 1 && ASSET_DATA == 2, "packs store these");

const RecordType CATALOGUE_RECORD = {"REEFGRUP", 2, "a group"};

int catalogue_compare(const char *name, AssetKind kind, const char *other, AssetKind other_kind)
{
    int order = strcmp(name, other);
    return order != 0 ? order : (int)kind - (int)other_kind;
}

bool catalogue_name_is_safe(const char *name)
{
    for (const char *part = name;; part++) {
        size_t size = strcspn(part, "/");
        /* A part of no more than two characters that is all dots is "", "." or "..". */
        if (size <= 2 && strspn(part, ".") == size) {
            return false;
        }
        part += size;
        if (*part == '\0') {
            return true;
        }
    }
}

size_t catalogue_picture_size(const CataloguePicture *picture)
{
    /* Each row starts with the number of its filter. */
    return (1 + (size_t)picture->width * picture->channels) * picture->height;
}

uint64_t catalogue_loaded_size(const CatalogueEntry *entry)
{
    if (entry->kind == ASSET_SOUND) {
        return (uint64_t)entry->count * entry->channels * sizeof(int16_t);
    }
    return entry->kind == ASSET_DATA ? entry->count : 0;
}

uint64_t catalogue_entry_size(const CatalogueEntry *entry)
{
    return entry->ogg_size > 0 ? entry->ogg_size : catalogue_loaded_size(entry);
}

Sound catalogue_sound(const CatalogueEntry *entry, const int16_t *samples)
{
    return (Sound){samples,         entry->count,      entry->rate,
                   entry->channels, entry->loop_start, entry->loop_end};
}

double catalogue_page_fill(const Catalogue *catalogue, uint32_t page)
{
    double used = 0;
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        const CataloguePicture *picture = &catalogue->pictures[i];
        used += picture->page == page ? picture->width * picture->height : 0;
    }
    return used / (catalogue->pages[page].width * catalogue->pages[page].height);
}

/* Pivots take room in every frame, so only a sprite that has one is stored with them. */
static uint8_t stored_kind(const CatalogueEntry *entry)
{
    for (uint32_t i = 0; entry->kind == ASSET_SPRITE && i < entry->count; i++) {
        if (entry->frames[i].pivot_x != 0 || entry->frames[i].pivot_y != 0) {
            return STORED_PIVOTED_SPRITE;
        }
    }
    if (entry->loop_end > 0) {
        return entry->ogg_size > 0 ? STORED_LOOPED_OGG_SOUND : STORED_LOOPED_SOUND;
    }
    return entry->ogg_size > 0 ? STORED_OGG_SOUND : (uint8_t)entry->kind;
}

static void write_entry(const CatalogueEntry *entry, Buffer *out)
{
    uint8_t kind = stored_kind(entry);
    record_add_name(out, entry->name);
    buffer_add_u8(out, kind);
    buffer_add_u32(out, entry->count);
    if (entry->kind == ASSET_SOUND) {
        buffer_add_u32(out, entry->rate);
        buffer_add_u8(out, entry->channels);
    }
    if (entry->ogg_size > 0) {
        buffer_add_u32(out, entry->ogg_size);
    }
    if (entry->loop_end > 0) {
        buffer_add_u32(out, entry->loop_start);
        buffer_add_u32(out, entry->loop_end);
    }
    for (uint32_t i = 0; entry->kind == ASSET_SPRITE && i < entry->count; i++) {
        const CatalogueFrame *frame = &entry->frames[i];
        record_add_name(out, frame->name);
        buffer_add_u32(out, frame->picture);
        buffer_add_u16(out, frame->left);
        buffer_add_u16(out, frame->top);
        buffer_add_u16(out, frame->width);
        buffer_add_u16(out, frame->height);
        buffer_add_u32(out, frame->milliseconds);
        if (kind == STORED_PIVOTED_SPRITE) {
            buffer_add_u32(out, (uint32_t)frame->pivot_x);
            buffer_add_u32(out, (uint32_t)frame->pivot_y);
        }
    }
}

void catalogue_write(const Catalogue *catalogue, Buffer *out)
{
    ByteWriter start = bytes_writer(buffer_extend(out, RECORD_START_SIZE), RECORD_START_SIZE);
    record_put_start(&start, &CATALOGUE_RECORD);
    buffer_add_u32(out, catalogue->page_count);
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        buffer_add_u16(out, catalogue->pages[i].width);
        buffer_add_u16(out, catalogue->pages[i].height);
    }
    buffer_add_u32(out, catalogue->picture_count);
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        const CataloguePicture *picture = &catalogue->pictures[i];
        buffer_add_u16(out, picture->page);
        buffer_add_u16(out, picture->x);
        buffer_add_u16(out, picture->y);
        buffer_add_u16(out, picture->width);
        buffer_add_u16(out, picture->height);
        buffer_add_u8(out, picture->channels);
    }
    buffer_add_u32(out, catalogue->entry_count);
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        write_entry(&catalogue->entries[i], out);
    }
}

void catalogue_free(Catalogue *catalogue)
{
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        CatalogueEntry *entry = &catalogue->entries[i];
        for (uint32_t frame = 0; entry->frames && frame < entry->count; frame++) {
            free(entry->frames[frame].name);
        }
        free(entry->frames);
        free(entry->name);
    }
    free(catalogue->entries);
    free(catalogue->pictures);
    *catalogue = (Catalogue){0};
}
