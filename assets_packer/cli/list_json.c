#include <jansson.h>
#include <stdio.h>

#include "assets_packer/cli/list.h"
#include "assets_packer/format/contents.h"

/* A label or a name need not be UTF-8, which JSON must be. */
static json_t *describe_text(const char *text)
{
    json_t *string = json_string(text);
    if (string) {
        return string;
    }
    Name plain = {{0}};
    for (size_t i = 0; text[i]; i++) {
        plain.text[i] = (uint8_t)text[i] < 0x80 ? text[i] : '?';
    }
    return json_string(plain.text);
}

static json_t *describe_frame(const Catalogue *catalogue, const CatalogueFrame *frame)
{
    json_t *place = json_null();
    if (frame->picture != NO_PICTURE) {
        const CataloguePicture *picture = &catalogue->pictures[frame->picture];
        place = json_pack("{si si si si si si si}", "page", picture->page, "x", picture->x, "y",
                          picture->y, "width", picture->width, "height", picture->height, "left",
                          frame->left, "top", frame->top);
    }
    return json_pack("{so si si sI s[ff] so}", "name", describe_text(frame->name), "width",
                     frame->width, "height", frame->height, "milliseconds",
                     (json_int_t)frame->milliseconds, "pivot",
                     frame->width / 2.0 + (double)frame->pivot_x / PIVOT_UNIT,
                     frame->height / 2.0 + (double)frame->pivot_y / PIVOT_UNIT, "picture", place);
}

static json_t *describe_entry(const Catalogue *catalogue, const CatalogueEntry *entry)
{
    json_t *name = describe_text(entry->name);
    json_int_t size = (json_int_t)catalogue_entry_size(entry);
    if (entry->kind == ASSET_DATA) {
        return json_pack("{so ss sI}", "name", name, "kind", "data", "bytes", size);
    }
    if (entry->kind == ASSET_SOUND) {
        json_t *loop = entry->loop_end > 0 ? json_pack("[II]", (json_int_t)entry->loop_start,
                                                       (json_int_t)entry->loop_end)
                                           : json_null();
        return json_pack("{so ss sI sf si si sb so}", "name", name, "kind", "sound", "bytes", size,
                         "seconds", (double)entry->count / entry->rate, "rate", (int)entry->rate,
                         "channels", entry->channels, "ogg", entry->ogg_size > 0, "loop", loop);
    }
    json_t *frames = json_array();
    for (uint32_t i = 0; i < entry->count; i++) {
        json_array_append_new(frames, describe_frame(catalogue, &entry->frames[i]));
    }
    return json_pack("{so ss so}", "name", name, "kind", "sprite", "frames", frames);
}

static void add_catalogue(json_t *group, const Catalogue *catalogue)
{
    json_t *pages = json_array();
    for (uint32_t i = 0; i < catalogue->page_count; i++) {
        json_array_append_new(pages, json_pack("{si si sf}", "width", catalogue->pages[i].width,
                                               "height", catalogue->pages[i].height, "full",
                                               catalogue_page_fill(catalogue, i)));
    }
    json_t *assets = json_array();
    for (uint32_t i = 0; i < catalogue->entry_count; i++) {
        json_array_append_new(assets, describe_entry(catalogue, &catalogue->entries[i]));
    }
    json_object_set_new(group, "pages", pages);
    json_object_set_new(group, "assets", assets);
}

bool list_pack_json(const PackFile *pack, const Secret *content, Error *error)
{
    const PackIndex *index = &pack->index;
    json_t *groups = json_array();
    json_t *listing = json_pack("{so ss ss sI so}", "label", describe_text(index->label.text),
                                "publisher", key_fingerprint(&index->publisher).text, "content",
                                digest_text(&index->content).text, "bytes",
                                (json_int_t)pack->content.size, "groups", groups);
    bool ok = true;
    for (const PackGroup *group = index->groups; ok && group < index->groups + index->group_count;
         group++) {
        json_t *entry = json_pack("{so si si si}", "name", describe_text(group->name.text), "bytes",
                                  (int)group->size, "chunks", (int)group->chunk_count,
                                  "inflated_bytes", (int)group->plain_size);
        json_array_append_new(groups, entry);
        GroupContents contents;
        ok = !content || contents_open(&contents, pack, group, content, error);
        if (ok && content) {
            add_catalogue(entry, &contents.catalogue);
            contents_close(&contents);
        }
    }
    if (ok) {
        json_dumpf(listing, stdout, JSON_INDENT(2) | JSON_REAL_PRECISION(8));
        putchar('\n');
    }
    json_decref(listing);
    return ok;
}
