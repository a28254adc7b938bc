#include "assets_packer/cli/list.h"

#include <stdio.h>

#include "assets_packer/format/catalogue.h"

static void list_page(const Catalogue *catalogue, uint32_t number)
{
    const CataloguePage *page = &catalogue->pages[number];
    double used = 0;
    for (uint32_t i = 0; i < catalogue->picture_count; i++) {
        const CataloguePicture *picture = &catalogue->pictures[i];
        used += picture->page == number ? picture->width * picture->height : 0;
    }
    printf("  page    %-40u %ux%u, %.1f%% full\n", number, page->width, page->height,
           100 * used / (page->width * page->height));
}

static void list_entry(const CatalogueEntry *entry)
{
    switch (entry->kind) {
    case ASSET_SPRITE:
        printf("  sprite  %-40s %ux%u, %u frame%s\n", entry->name, entry->frames[0].width,
               entry->frames[0].height, entry->count, entry->count == 1 ? "" : "s");
        break;
    case ASSET_SOUND:
        printf("  sound   %-40s %.2f s, %u Hz, %s\n", entry->name,
               (double)entry->count / entry->rate, entry->rate,
               entry->channels == 1 ? "mono" : "stereo");
        break;
    case ASSET_DATA:
        printf("  data    %-40s %u bytes\n", entry->name, entry->count);
        break;
    }
}

static bool list_catalogue(Bytes plain, Error *error)
{
    Catalogue catalogue;
    ByteReader reader = bytes_reader(plain);
    if (!catalogue_read(&catalogue, &reader, error)) {
        return false;
    }
    for (uint32_t i = 0; i < catalogue.page_count; i++) {
        list_page(&catalogue, i);
    }
    for (uint32_t i = 0; i < catalogue.entry_count; i++) {
        list_entry(&catalogue.entries[i]);
    }
    catalogue_free(&catalogue);
    return true;
}

bool list_pack(const PackFile *pack, const Secret *content, Error *error)
{
    const PackIndex *index = &pack->index;
    printf("label      %s\npublisher  %s\ncontent    %s\nsize       %zu bytes\n",
           index->label.text[0] ? index->label.text : "(none)",
           key_fingerprint(&index->publisher).text, digest_text(&index->content).text,
           pack->content.size);
    bool ok = true;
    for (uint32_t i = 0; ok && i < index->group_count; i++) {
        const PackGroup *group = &index->groups[i];
        printf("\ngroup '%s': %u bytes in %u chunks, %u when inflated\n", group->name.text,
               group->size, group->chunk_count, group->plain_size);
        Buffer plain = {0};
        ok = !content || (pack_file_read_group(pack, group, content, &plain, error) &&
                          (list_catalogue(buffer_bytes(&plain), error) ||
                           error_wrap(error, "%s: group '%s'", pack->path.text, group->name.text)));
        buffer_free(&plain);
    }
    return ok;
}
