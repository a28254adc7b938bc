#include "assets_packer/import/build_steps.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/output.h"
#include "common/base/text.h"

bool build_begin(Build *build, const char *also_skipped, Error *error)
{
    const BuildOptions *options = build->options;
    if (!output_check(options->output, OUTPUT_PACK, error) ||
        !keys_load(&build->keys, options->keys, error)) {
        return false;
    }
    FilePath stamps = file_path("%s" STAMPS_SUFFIX, options->output);
    FilePath signing = file_path("%s/" KEYS_SIGNING_FILE, options->keys);
    FilePath content = file_path("%s/" KEYS_CONTENT_FILE, options->keys);
    FilePath publisher = file_path("%s/" KEYS_PUBLIC_FILE, options->keys);
    /* The keys and the output may lie within the source, and must never be packed. */
    const char *const skipped[] = {options->output, stamps.text,    options->keys, signing.text,
                                   content.text,    publisher.text, also_skipped,  NULL};
    const bool ok = source_scan(&build->source, options->source, skipped, error);
    build->source.encoding = options->encoding;
    return ok;
}

void build_tell(const Build *build, const Buffer *notes)
{
    pack_watcher_note(&build->options->watcher, buffer_text(notes));
}

static void note_first_frames(ImportPlan *plan)
{
    for (size_t i = 0; i + 1 < plan->count; i++) {
        const PlanItem *item = &plan->items[i];
        if (item->numbering.digit_count == 0 && item->animation == 0 &&
            plan_same_asset(item, item + 1)) {
            buffer_print(&plan->notes, "%s: taken as the first frame of '%s', before %s\n",
                         plan_item_place(item).text, item->asset.text, item[1].frame.name.text);
        }
    }
}

bool build_plan(Build *build, const Digest *base, Error *error)
{
    if (!plan_make(&build->plan, &build->source, error)) {
        return false;
    }
    note_first_frames(&build->plan);
    build_tell(build, &build->plan.notes);
    previous_open(&build->previous, build->options->output, &build->keys, base);
    return true;
}

PlainGroup *build_add_group(Build *build, const char *name)
{
    build->groups = memory_reserve(build->groups, &build->group_capacity, build->group_count + 1,
                                   sizeof(PlainGroup));
    PlainGroup *group = &build->groups[build->group_count++];
    *group = (PlainGroup){0};
    text_copy(group->name.text, sizeof group->name.text, name);
    return group;
}

bool build_count_item(Build *build, const PlanItem *item, Error *error)
{
    const BuildOptions *options = build->options;
    build->report.frames.total += item->kind == ASSET_SPRITE;
    return pack_watcher_progress(&options->watcher, "Reading", ++build->items_read,
                                 build->plan.count) ||
           error_set(error, "%s: " PACK_WORK_CANCELLED, options->source);
}

/* The base comes first, so that the result does not depend on what was built before. */
static KnownChunk find_chunk(const Build *build, const GroupContents *base, Bytes plain)
{
    const PackChunk *chunk = base ? contents_find_chunk(base, plain) : NULL;
    if (chunk) {
        return (KnownChunk){{base->pack->content.data + chunk->offset, chunk->size}, base->keys};
    }
    return (KnownChunk){previous_find_chunk(&build->previous, plain), NULL};
}

bool build_finish_group(Build *build, Importer *importer, const GroupContents *base,
                        PlainGroup *group, Error *error)
{
    BuildReport *report = &build->report;
    Builder *builder = &importer->builder;
    report->frames.reused += importer->frames_reused;
    if (builder->catalogue.picture_count > 0) {
        report->atlases.total++;
        report->atlases.reused += (base && builder_copy_layout(builder, &base->catalogue)) ||
                                  builder_copy_layout(builder, &build->previous.contents.catalogue);
    }
    if (!builder_finish(builder, &group->parts, error)) {
        return error_wrap(error, "%s/%s", build->options->source, group->name.text);
    }
    size_t count;
    Bytes *chunks = parts_chunks(&group->parts, &count);
    group->known = memory_new(count, sizeof *group->known);
    for (size_t i = 0; i < count; i++) {
        group->known[i] = find_chunk(build, base, chunks[i]);
        report->chunks.reused += group->known[i].sealed.data != NULL;
    }
    report->chunks.total += count;
    free(chunks);
    return true;
}

/* Any other pack at the output may be a release that cannot be built again. The old pack is open
 * only if it was built there, with these keys. */
static bool replaces_earlier_build(const Build *build, const char *label)
{
    const PackIndex *old = &build->previous.pack.index;
    bool shares_a_group = false;
    for (size_t i = 0; i < build->group_count; i++) {
        shares_a_group |= pack_index_group(old, build->groups[i].name.text, NULL) != NULL;
    }
    return shares_a_group && strcmp(old->label.text, label) == 0;
}

bool build_save(Build *build, const char *label, Error *error)
{
    const BuildOptions *options = build->options;
    Buffer pack = {0};
    bool ok = (seal_pack(build->groups, build->group_count, &build->keys, label, &options->watcher,
                         &pack, error) ||
               error_wrap(error, "%s", options->source)) &&
              (replaces_earlier_build(build, label) ||
               output_make_way(options->output, OUTPUT_PACK, error)) &&
              file_save(options->output, buffer_bytes(&pack), error);
    /* Without stamps the pack is as good, and the next build only slower. */
    Error problem;
    if (ok && !previous_save_stamps(&build->previous, buffer_bytes(&pack), &problem)) {
        pack_watcher_note(&options->watcher, problem.text);
    }
    build->report.size = pack.size;
    if (ok && options->report) {
        *options->report = build->report;
    }
    buffer_free(&pack);
    return ok;
}

void build_end(Build *build)
{
    for (size_t i = 0; i < build->group_count; i++) {
        parts_free(&build->groups[i].parts);
        free(build->groups[i].known);
    }
    free(build->groups);
    previous_close(&build->previous);
    plan_free(&build->plan);
    source_free(&build->source);
    keys_free(&build->keys);
}
