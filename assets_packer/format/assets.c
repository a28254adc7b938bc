#include "assets_packer/format/assets.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "assets_packer/format/catalogue.h"
#include "common/base/memory.h"
#include "common/base/text.h"

struct Assets {
    Texture pages[GROUP_PAGE_LIMIT];
    uint32_t page_count;
    Asset *items;
    void **blocks; /* for each item, its frames, samples or bytes, followed by its name */
    size_t count;
    void **kept;
    size_t kept_count;
    size_t kept_capacity;
    atomic_uint sharers; /* owners beside the first */
    Assets **lenders;
    size_t lender_count;
    size_t lender_capacity;
};

size_t assets_count(const Assets *assets)
{
    return assets->count;
}

const Asset *assets_at(const Assets *assets, size_t index)
{
    assert(index < assets->count);
    return &assets->items[index];
}

static int compare_assets(const void *left, const void *right)
{
    const Asset *a = left;
    const Asset *b = right;
    return catalogue_compare(a->name, a->kind, b->name, b->kind);
}

static const Asset *find(const Assets *assets, const char *name, AssetKind kind)
{
    Asset wanted = {.name = name, .kind = kind};
    const Asset *found =
        bsearch(&wanted, assets->items, assets->count, sizeof wanted, compare_assets);
    /* The items are sorted by their bytes, so any other spelling of the name takes a search of
     * all. */
    for (size_t i = 0; !found && i < assets->count; i++) {
        if (assets->items[i].kind == kind && text_is(assets->items[i].name, name)) {
            found = &assets->items[i];
        }
    }
    return found;
}

const Sprite *assets_sprite(const Assets *assets, const char *name)
{
    const Asset *asset = find(assets, name, ASSET_SPRITE);
    return asset ? &asset->sprite : NULL;
}

const Sound *assets_sound(const Assets *assets, const char *name)
{
    const Asset *asset = find(assets, name, ASSET_SOUND);
    return asset ? &asset->sound : NULL;
}

const Bytes *assets_data(const Assets *assets, const char *name)
{
    const Asset *asset = find(assets, name, ASSET_DATA);
    return asset ? &asset->data : NULL;
}

const Texture *assets_pages(const Assets *assets, size_t *count)
{
    *count = assets->page_count;
    return assets->pages;
}

Bytes assets_span(const Assets *assets)
{
    return (Bytes){(const uint8_t *)assets->items, assets->count * sizeof *assets->items};
}

Assets *assets_share(Assets *assets)
{
    atomic_fetch_add(&assets->sharers, 1);
    return assets;
}

void assets_free(Assets *assets)
{
    if (!assets || atomic_fetch_sub(&assets->sharers, 1) > 0) {
        return;
    }
    for (uint32_t i = 0; i < assets->page_count; i++) {
        texture_free(&assets->pages[i]);
    }
    for (size_t i = 0; i < assets->count; i++) {
        free(assets->blocks[i]);
    }
    for (size_t i = 0; i < assets->lender_count; i++) {
        assets_free(assets->lenders[i]);
    }
    for (size_t i = 0; i < assets->kept_count; i++) {
        free(assets->kept[i]);
    }
    free(assets->kept);
    free(assets->lenders);
    free(assets->blocks);
    free(assets->items);
    free(assets);
}

Assets *assets_new(uint32_t page_count, size_t capacity)
{
    Assets *assets = memory_new(1, sizeof *assets);
    assets->items = memory_new(capacity, sizeof *assets->items);
    assets->blocks = memory_new(capacity, sizeof *assets->blocks);
    assets->page_count = page_count;
    return assets;
}

Texture *assets_page(Assets *assets, uint32_t page)
{
    assert(page < assets->page_count);
    return &assets->pages[page];
}

void assets_add(Assets *assets, Asset asset, void *block)
{
    assets->blocks[assets->count] = block;
    assets->items[assets->count++] = asset;
}

void assets_keep(Assets *assets, void *block)
{
    assets->kept =
        memory_reserve(assets->kept, &assets->kept_capacity, assets->kept_count + 1, sizeof block);
    assets->kept[assets->kept_count++] = block;
}

void assets_borrow(Assets *assets, Assets *lender)
{
    assets->lenders = memory_reserve(assets->lenders, &assets->lender_capacity,
                                     assets->lender_count + 1, sizeof(void *));
    assets->lenders[assets->lender_count++] = assets_share(lender);
}
