#include "assets_packer/project/build_group.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/data_import.h"
#include "assets_packer/project/layers_data.h"
#include "common/base/memory.h"

static bool read_data(OwnSource *source, Importer *importer, Error *error)
{
    Buffer content = {0};
    const bool ok = file_read(source->items->file->path, SOURCE_FILE_LIMIT, &content, error) &&
                    data_import(&source->data, source->items, buffer_bytes(&content),
                                importer->encoding, &importer->notes, error);
    buffer_free(&content);
    return ok;
}

/* An asset's items stand together in the plan. Its data is read now, since layering needs it. */
static bool list_own(ProjectGroup *group, Importer *importer, Error *error)
{
    group->layers.own = group->own = memory_new(group->item_count, sizeof *group->own);
    group->sources = memory_new(group->item_count, sizeof *group->sources);
    for (size_t i = 0; i < group->item_count; i++) {
        const PlanItem *item = &group->items[i];
        if (i > 0 && plan_same_asset(item - 1, item)) {
            group->sources[group->layers.own_count - 1].count++;
            continue;
        }
        OwnSource *source = &group->sources[group->layers.own_count];
        OwnAsset *own = &group->own[group->layers.own_count++];
        *source = (OwnSource){item, .count = 1};
        if (item->kind == ASSET_DATA && !read_data(source, importer, error)) {
            return false;
        }
        *own =
            (OwnAsset){item->asset.text, item->kind, item->file->path, buffer_bytes(&source->data)};
    }
    return true;
}

static bool add_own_data(const ProjectGroup *group, const MergedAsset *asset, Builder *builder,
                         Error *error)
{
    Buffer layered = {0};
    bool ok = !asset->is_layered || layers_data(&group->layers, asset, &layered, error);
    const Bytes data = asset->is_layered ? buffer_bytes(&layered) : asset->own->data;
    ok = ok && (builder_add_data(builder, asset->name, data, error) ||
                error_wrap(error, "%s", asset->own->path));
    buffer_free(&layered);
    return ok;
}

static bool add_own(const ProjectGroup *group, const MergedAsset *asset, Build *build,
                    Importer *importer, Error *error)
{
    const OwnSource *source = &group->sources[asset->own - group->own];
    bool ok = true;
    for (size_t i = 0; ok && i < source->count; i++) {
        /* It takes the base's spelling of its name, and so keeps its place in the catalogue. */
        PlanItem item = source->items[i];
        memcpy(item.asset.text, asset->name, strlen(asset->name) + 1);
        ok = build_count_item(build, &item, error) &&
             (item.kind == ASSET_DATA ? add_own_data(group, asset, &importer->builder, error)
                                      : importer_add(importer, &item, error));
    }
    return ok;
}

static bool add_base_frame(GroupContents *base, const char *sprite, const CatalogueFrame *frame,
                           Builder *builder, Error *error)
{
    if (frame->picture == NO_PICTURE) {
        return builder_add_frame(builder, sprite, frame, &(CataloguePicture){0}, (Bytes){0}, error);
    }
    const Bytes rows = base->rows[frame->picture];
    return contents_fetch(base, rows, error) &&
           builder_add_frame(builder, sprite, frame, &base->catalogue.pictures[frame->picture],
                             rows, error);
}

static bool add_base(const ProjectGroup *group, const CatalogueEntry *entry, Builder *builder,
                     Error *error)
{
    if (entry->kind != ASSET_SPRITE) {
        const Bytes payload = layers_base_payload(&group->layers, entry);
        return (entry->kind == ASSET_DATA || contents_fetch(group->base, payload, error)) &&
               builder_add_stored(builder, entry, payload, error);
    }
    bool ok = true;
    for (uint32_t i = 0; ok && i < entry->count; i++) {
        ok = add_base_frame(group->base, entry->name, &entry->frames[i], builder, error);
    }
    return ok;
}

static bool make_anew(const ProjectGroup *group, const MergedAsset *merged, size_t count,
                      Build *build, Importer *importer, Error *error)
{
    const BuildOptions *options = build->options;
    previous_enter(&build->previous, group->name);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        if (merged[i].own) {
            ok = add_own(group, &merged[i], build, importer, error);
        } else if (!pack_watcher_progress(&options->watcher, "Reading", build->items_read,
                                          build->plan.count)) {
            ok = error_set(error, "%s: " PACK_WORK_CANCELLED, options->source);
        } else if (!add_base(group, merged[i].base, &importer->builder, error)) {
            ok = error_wrap(error, "%s/%s", options->source, group->name);
        }
    }
    return ok && build_finish_group(build, importer, group->base,
                                    build_add_group(build, group->name), error);
}

/* The pack's head needs the digest of the group's plain bytes, and only the first build has to
 * inflate them for it. */
static bool digest_kept(PlainGroup *out, PreviousPack *previous, Error *error)
{
    const Bytes name = {(const uint8_t *)out->name.text, strlen(out->name.text) + 1};
    if (!previous_recall(previous, name, &out->kept_digest)) {
        const Bytes plain = buffer_bytes(&out->kept->plain);
        if (!contents_fetch(out->kept, plain, error)) {
            return false;
        }
        out->kept_digest = digest_of(plain);
    }
    previous_remember(previous, name, out->kept_digest);
    return true;
}

/* Its chunks only change their keys. */
static bool keep(const ProjectGroup *group, Build *build, Error *error)
{
    const PackFile *pack = group->base->pack;
    const PackGroup *packed = group->base->group;
    PlainGroup *out = build_add_group(build, group->name);
    out->kept = group->base;
    out->known = memory_new(packed->chunk_count, sizeof *out->known);
    for (uint32_t i = 0; i < packed->chunk_count; i++) {
        const PackChunk *chunk = &pack->index.chunks[packed->first_chunk + i];
        const Bytes sealed = {pack->content.data + chunk->offset, chunk->size};
        /* Only what the base's publisher signed may get the new one's signature. */
        if (!pack_index_check_chunk(&pack->index, packed->first_chunk + i, sealed.data, error)) {
            return error_wrap(error, "%s", pack->path.text);
        }
        out->known[i] = (KnownChunk){sealed, group->base->keys};
    }
    build->report.chunks.total += packed->chunk_count;
    build->report.chunks.reused += packed->chunk_count;
    return digest_kept(out, &build->previous, error);
}

bool project_group_build(ProjectGroup *group, Build *build, const Removals *removals, Error *error)
{
    Importer importer = {.previous = &build->previous, .encoding = build->options->encoding};
    group->layers = (GroupLayers){group->name, group->base, .removals = removals};
    bool ok = list_own(group, &importer, error);
    size_t count = 0;
    MergedAsset *merged = ok ? layers_merge(&group->layers, &count) : NULL;
    if (count > 0) {
        const bool is_untouched =
            group->item_count == 0 && count == group->base->catalogue.entry_count;
        ok = is_untouched ? keep(group, build, error)
                          : make_anew(group, merged, count, build, &importer, error);
    }
    free(merged);
    build_tell(build, &importer.notes);
    importer_free(&importer);
    return ok;
}

void project_group_free(ProjectGroup *group)
{
    for (size_t i = 0; i < group->layers.own_count; i++) {
        buffer_free(&group->sources[i].data);
    }
    free(group->sources);
    free(group->own);
}
