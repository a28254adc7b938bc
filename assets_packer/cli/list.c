#include "assets_packer/cli/list.h"

#include <inttypes.h>
#include <stdio.h>

#include "assets_packer/format/contents.h"

static void list_sprite(const Catalogue *catalogue, const CatalogueEntry *entry)
{
    double seconds = 0;
    double texels = 0;
    bool uniform = true;
    for (const CatalogueFrame *frame = entry->frames; frame < entry->frames + entry->count;
         frame++) {
        seconds += frame->milliseconds / 1000.0;
        uniform = uniform && frame->width == entry->frames->width &&
                  frame->height == entry->frames->height;
        if (frame->picture != NO_PICTURE) {
            const CataloguePicture *picture = &catalogue->pictures[frame->picture];
            texels += picture->width * picture->height;
        }
    }
    printf("  sprite  %-40s %ux%u%s, %u frame%s", entry->name, entry->frames->width,
           entry->frames->height, uniform ? "" : " and others", entry->count,
           entry->count == 1 ? "" : "s");
    if (seconds > 0) {
        printf(", %.2f s", seconds);
    }
    printf(", %.0f KiB trimmed\n", ceil(texels * 4 / 1024));
}

static void list_entry(const Catalogue *catalogue, const CatalogueEntry *entry)
{
    switch (entry->kind) {
    case ASSET_SPRITE:
        list_sprite(catalogue, entry);
        break;
    case ASSET_SOUND:
        printf("  sound   %-40s %.2f s, %u Hz, %s, %" PRIu64 " bytes%s\n", entry->name,
               (double)entry->count / entry->rate, entry->rate,
               entry->channels == 1 ? "mono" : "stereo", catalogue_entry_size(entry),
               entry->ogg_size > 0 ? " of Ogg" : "");
        if (entry->loop_end > 0) {
            printf("          loops from %.2f s to %.2f s\n",
                   (double)entry->loop_start / entry->rate, (double)entry->loop_end / entry->rate);
        }
        break;
    case ASSET_DATA:
        printf("  data    %-40s %u bytes\n", entry->name, entry->count);
        break;
    }
}

static bool list_group(const PackFile *pack, const PackGroup *group, const Secret *content,
                       Error *error)
{
    GroupContents contents;
    if (!contents_open(&contents, pack, group, content, error)) {
        return false;
    }
    const Catalogue *catalogue = &contents.catalogue;
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        printf("  page    %-40u %ux%u, %.1f%% full\n", i, catalogue->pages[i].width,
               catalogue->pages[i].height, 100 * catalogue_page_fill(catalogue, i));
    }
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        list_entry(catalogue, &catalogue->entries[i]);
    }
    contents_close(&contents);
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
        ok = !content || list_group(pack, group, content, error);
    }
    return ok;
}
