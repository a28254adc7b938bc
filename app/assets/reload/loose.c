#include "app/assets/reload/loose.h"

#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/loose_admit.h"
#include "app/assets/reload/loose_files.h"
#include "common/base/memory.h"
#include "common/base/text.h"

Loose *loose_new(const LooseOptions *options)
{
    Loose *loose = memory_new(1, sizeof *loose);
    loose->options = *options;
    return loose;
}

void loose_free(Loose *loose)
{
    for (size_t i = 0; i < loose->count; i++) {
        imported_asset_free(loose->assets[i].good);
        free(loose->assets[i].file);
    }
    free(loose->assets);
    imported_asset_free(loose->path_boost);
    pack_overlay_close(&loose->overlay);
    free(loose);
}

static LooseAsset *asset_of(Loose *loose, const PlanItem *item)
{
    OverlayGroup *group = pack_overlay_group(&loose->overlay, item->file->group.text);
    for (size_t i = 0; i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        if (asset->group == group && asset->kind == item->kind &&
            strcmp(asset->name.text, item->asset.text) == 0) {
            return asset;
        }
    }
    loose->assets =
        memory_reserve(loose->assets, &loose->capacity, loose->count + 1, sizeof(LooseAsset));
    loose->assets[loose->count] = (LooseAsset){group, item->asset, .kind = item->kind};
    return &loose->assets[loose->count++];
}

/* A loose file replaces the pack's asset even if their names are spelt differently, as a Mac spells
 * an accent. It takes the pack's spelling, by which the two are then matched. */
static void spell_as_packed(Loose *loose, PlanItem *item)
{
    OverlayGroup *group = pack_overlay_group(&loose->overlay, item->file->group.text);
    const GroupContents *packed = pack_overlay_packed(&loose->overlay, group, NULL);
    const char *spelling = NULL;
    for (uint32_t i = 0; packed && i < packed->catalogue.entry_count; i++) {
        const CatalogueEntry *entry = &packed->catalogue.entries[i];
        if (entry->kind == item->kind && text_is(entry->name, item->asset.text) &&
            (!spelling || strcmp(entry->name, item->asset.text) == 0)) {
            spelling = entry->name;
        }
    }
    if (spelling) {
        text_copy(item->asset.text, sizeof item->asset.text, spelling);
    }
}

static void read_asset(Loose *loose, Importer *importer, const PlanItem *items, size_t count,
                       Revision *revision)
{
    LooseAsset *asset = asset_of(loose, items);
    const uint64_t stamp = loose_items_stamp(items, count);
    const bool settled = asset->seen || (asset->good && asset->stamp == stamp);
    asset->seen = true;
    if (settled) {
        return;
    }
    free(asset->file);
    asset->file = memory_copy_string(items->file->path);
    Error problem;
    asset->next = imported_asset_new(importer, items, count, &problem);
    if (!asset->next) {
        revision_add_problem(revision, &problem);
    } else if (asset->good && imported_asset_is_same_data(asset->next, asset->good)) {
        /* Saving again what was saved is no reason to restart the game. */
        imported_asset_free(asset->next);
        asset->next = NULL;
        asset->stamp = stamp;
    } else {
        asset->next->stamp = stamp;
        asset->pending = true;
    }
}

/* A file that spoils the plan, such as a broken sheet, is left out, and what it last gave stays. */
static bool make_plan(Loose *loose, ImportPlan *plan, SourceTree *source, Revision *revision)
{
    for (Error problem; source->count > 0 && !plan_make(plan, source, &problem);) {
        plan_free(plan);
        revision_add_problem(revision, &problem);
        for (size_t i = 0; i < loose->count; i++) {
            LooseAsset *asset = &loose->assets[i];
            asset->seen = asset->seen || loose_is_blamed(asset->file, &problem);
        }
        if (!loose_files_drop_blamed(source, &problem)) {
            return false;
        }
    }
    return true;
}

static void read_changes(Loose *loose, SourceTree *source, Revision *revision)
{
    for (size_t i = 0; i < loose->count; i++) {
        loose->assets[i].seen = false;
    }
    source->encoding = loose->options.encoding;
    ImportPlan plan = {0};
    if (!make_plan(loose, &plan, source, revision)) {
        return;
    }
    for (size_t i = 0; i < plan.count; i++) {
        spell_as_packed(loose, &plan.items[i]);
    }
    Importer importer = {.encoding = source->encoding};
    /* An asset's items, such as a sprite's frames, stand together in the plan. */
    for (size_t start = 0, end = 1; end <= plan.count; end++) {
        if (end == plan.count || !plan_same_asset(&plan.items[start], &plan.items[end])) {
            read_asset(loose, &importer, &plan.items[start], end - start, revision);
            start = end;
        }
    }
    importer_free(&importer);
    plan_free(&plan);
    for (size_t i = 0; i < loose->count; i++) {
        LooseAsset *asset = &loose->assets[i];
        /* A file that has gone is a change too, which the game may refuse. */
        asset->pending = asset->pending || (!asset->seen && asset->good);
    }
}

static bool place_files(Loose *loose, SourceTree *source, Error *error)
{
    const LooseOptions *options = &loose->options;
    PackOverlay *overlay = &loose->overlay;
    /* The pack is opened at the first look, and tried again at each look until that works. */
    if (!overlay->key) {
        pack_overlay_close(overlay);
        if (!pack_overlay_open(
                overlay, options->pack ? options->pack : file_shipped(DEMO_PACK).text,
                options->keys ? options->keys : file_shipped(DEMO_KEYS).text, error)) {
            return false;
        }
    }
    const char *game = options->game;
    const GroupContents *packed =
        pack_overlay_packed(overlay, pack_overlay_group(overlay, game), error);
    if (packed) {
        loose_files_place(source, &(LooseLayout){&overlay->pack.index, game, &packed->catalogue});
    }
    return packed != NULL;
}

Revision *loose_look(Loose *loose)
{
    const LooseOptions *options = &loose->options;
    const char *const skipped[] = {options->data_dir, options->pack, options->keys, NULL};
    SourceTree source;
    Error problem;
    const bool listed = loose_files_scan(&source, options->folder, skipped, &problem);
    const uint64_t stamp = listed ? loose_files_stamp(&source) : 0;
    /* The folder is read only once it has stayed the same for two looks in a row. */
    const bool due = !loose->looked || (stamp != loose->stamp_read && stamp == loose->stamp_seen);
    loose->stamp_seen = stamp;
    Revision *revision = due ? memory_new(1, sizeof *revision) : NULL;
    if (due) {
        if (listed && place_files(loose, &source, &problem)) {
            read_changes(loose, &source, revision);
        } else {
            revision_add_problem(revision, &problem);
        }
        loose_admit(loose, revision);
        loose->stamp_read = stamp;
        loose->looked = true;
    }
    source_free(&source);
    return revision;
}
