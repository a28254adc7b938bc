#include "assets_packer/import/build.h"

#include <stdlib.h>
#include <string.h>

#include "assets_packer/import/import.h"
#include "common/base/memory.h"
#include "common/base/output.h"

typedef struct Build {
    const BuildOptions *options;
    Keys keys;
    ImportPlan plan;
    PreviousPack previous;
    PlainGroup *groups;
    size_t group_count;
    size_t group_capacity;
    BuildReport report;
} Build;

static void tell(const BuildOptions *options, const Buffer *notes)
{
    if (options->note && notes->size > 0) {
        options->note(buffer_text(notes));
    }
}

static void note_first_frames(ImportPlan *plan)
{
    for (const PlanItem *item = plan->items; item + 1 < plan->items + plan->count; item++) {
        if (item->numbering.digit_count == 0 && item->animation == 0 &&
            plan_same_asset(item, item + 1)) {
            buffer_print(&plan->notes, "%s: taken as the first frame of '%s', before %s\n",
                         plan_item_place(item).text, item->asset.text, item[1].frame.name.text);
        }
    }
}

static bool finish_group(Build *build, Importer *importer, PlainGroup *group, Error *error)
{
    BuildReport *report = &build->report;
    report->frames.reused += importer->frames_reused;
    if (importer->builder.catalogue.picture_count > 0) {
        report->atlases.total++;
        report->atlases.reused +=
            builder_copy_layout(&importer->builder, &build->previous.contents.catalogue);
    }
    if (!builder_finish(&importer->builder, &group->parts, error)) {
        return error_wrap(error, "%s/%s", build->options->source, group->name.text);
    }
    size_t count;
    report->chunks.reused += previous_find_chunks(&build->previous, group, &count);
    report->chunks.total += count;
    return true;
}

/* Reads the items of one group, from item `*next` on. */
static bool read_group(Build *build, size_t *next, Error *error)
{
    const ImportPlan *plan = &build->plan;
    build->groups = memory_reserve(build->groups, &build->group_capacity, build->group_count + 1,
                                   sizeof(PlainGroup));
    PlainGroup *group = &build->groups[build->group_count++];
    *group = (PlainGroup){.name = plan->items[*next].file->group};
    previous_enter(&build->previous, group->name.text);
    Importer importer = {.previous = &build->previous, .encoding = build->options->encoding};
    bool ok = true;
    while (ok && *next < plan->count &&
           strcmp(plan->items[*next].file->group.text, group->name.text) == 0) {
        const PlanItem *item = &plan->items[(*next)++];
        progress_tell(build->options->progress, "Reading", *next, plan->count);
        build->report.frames.total += item->kind == ASSET_SPRITE;
        ok = importer_add(&importer, item, error);
    }
    ok = ok && finish_group(build, &importer, group, error);
    tell(build->options, &importer.notes);
    importer_free(&importer);
    return ok;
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

static bool save(Build *build, Error *error)
{
    const BuildOptions *options = build->options;
    const char *label = options->label ? options->label : "";
    Buffer pack = {0};
    bool ok = (seal_pack(build->groups, build->group_count, &build->keys, label, options->progress,
                         &pack, error) ||
               error_wrap(error, "%s", options->source)) &&
              (replaces_earlier_build(build, label) ||
               output_make_way(options->output, OUTPUT_PACK, error)) &&
              file_save(options->output, buffer_bytes(&pack), error);
    /* Without stamps the pack is as good, and the next build only slower. */
    Error problem;
    if (ok && !previous_save_stamps(&build->previous, buffer_bytes(&pack), &problem) &&
        options->note) {
        options->note(problem.text);
    }
    build->report.size = pack.size;
    buffer_free(&pack);
    return ok;
}

static bool build_from_plan(Build *build, Error *error)
{
    const BuildOptions *options = build->options;
    if (build->plan.count == 0) {
        tell(options, &build->plan.notes);
        return error_set(error, "%s: holds no file that can be packed", options->source);
    }
    note_first_frames(&build->plan);
    tell(options, &build->plan.notes);
    previous_open(&build->previous, options->output, &build->keys);
    bool ok = true;
    for (size_t next = 0; ok && next < build->plan.count;) {
        ok = read_group(build, &next, error);
    }
    /* The games check their data before anything is written, so a bad build leaves the old pack. */
    const Draft draft = {options->source, build->groups, build->group_count};
    ok = ok && (!options->check || options->check(&draft, error)) && save(build, error);
    for (size_t i = 0; i < build->group_count; i++) {
        parts_free(&build->groups[i].parts);
        free(build->groups[i].sealed);
    }
    free(build->groups);
    previous_close(&build->previous);
    return ok;
}

bool pack_build(const BuildOptions *options, Error *error)
{
    Build build = {.options = options};
    if (!output_check(options->output, OUTPUT_PACK, error) ||
        !keys_load(&build.keys, options->keys, error)) {
        return false;
    }
    FilePath stamps = file_path("%s" STAMPS_SUFFIX, options->output);
    FilePath signing = file_path("%s/" KEYS_SIGNING_FILE, options->keys);
    FilePath content = file_path("%s/" KEYS_CONTENT_FILE, options->keys);
    FilePath publisher = file_path("%s/" KEYS_PUBLIC_FILE, options->keys);
    /* The keys and the output may lie within the source, and must never be packed. */
    const char *const skipped[] = {options->output, stamps.text,    options->keys, signing.text,
                                   content.text,    publisher.text, NULL};
    SourceTree source;
    bool ok = source_scan(&source, options->source, skipped, error);
    source.encoding = options->encoding;
    ok = ok && plan_make(&build.plan, &source, error) && build_from_plan(&build, error);
    if (ok && options->report) {
        *options->report = build.report;
    }
    plan_free(&build.plan);
    source_free(&source);
    keys_free(&build.keys);
    return ok;
}
