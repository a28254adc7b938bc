/* One group of a pack, opened and ready to use. A group is a top-level folder of the pack's source,
 * and is loaded and freed as a whole. It never changes, so any thread may read it. */
#pragma once

#include "assets_packer/format/asset.h"

typedef struct Assets Assets;

/* Every asset, sorted by name. */
size_t assets_count(const Assets *assets);
const Asset *assets_at(const Assets *assets, size_t index);

/* Names are compared by text_is(), and of two that match the very spelling wins. NULL if the group
 * has none of that name and kind. What is returned lasts as long as the group. */
const Sprite *assets_sprite(const Assets *assets, const char *name);
const Sound *assets_sound(const Assets *assets, const char *name);
const Bytes *assets_data(const Assets *assets, const char *name);

/* The group's own atlas pages, without those that it borrows. */
const Texture *assets_pages(const Assets *assets, size_t *count);

/* The memory in which the group's Sprite and Sound records lie, to tell its own from others. */
Bytes assets_span(const Assets *assets);

/* Gives the group one more owner. Each owner frees it, on any thread, and it goes with the last. */
Assets *assets_share(Assets *assets);

void assets_free(Assets *assets);

/* The rest is for whoever fills a group. It starts with blank pages, and room for `capacity`
 * assets. */
Assets *assets_new(uint32_t page_count, size_t capacity);
Texture *assets_page(Assets *assets, uint32_t page);

/* Assets must come in the order of their names. The group will free `block`, which holds the
 * asset's name and all that it points to. */
void assets_add(Assets *assets, Asset asset, void *block);

/* The group will free `block` too, which may be NULL. */
void assets_keep(Assets *assets, void *block);

/* Makes `assets` one more owner of `lender`, so that its own assets may point into that. */
void assets_borrow(Assets *assets, Assets *lender);
