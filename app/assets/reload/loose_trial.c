#include "app/assets/reload/loose_trial.h"

#include "assets_packer/project/layers_trace.h"
#include "assets_packer/project/project_files.h"
#include "common/base/text.h"

static const ImportedAsset *import_of(const LooseAsset *asset)
{
    return asset->being_tried ? asset->next : asset->good;
}

bool loose_is_removals_file(const Loose *loose, const LooseAsset *asset)
{
    return loose->is_project && project_is_removals_file(asset->group->name.text, asset->name.text);
}

bool loose_read_removals(Loose *loose, Error *error)
{
    removals_free(&loose->removals);
    for (const LooseAsset *asset = loose->assets; asset < loose->assets + loose->count; asset++) {
        if (import_of(asset) && loose_is_removals_file(loose, asset)) {
            const Bytes text = imported_asset(import_of(asset))->data;
            return removals_read(&loose->removals, asset->file, text, error) &&
                   removals_match(&loose->removals, &loose->overlay.base, error);
        }
    }
    return true;
}

GroupChanges loose_changes_of(const Loose *loose, const OverlayGroup *group)
{
    GroupChanges changes = {.removals = loose->is_project ? &loose->removals : NULL};
    for (const LooseAsset *asset = loose->assets; asset < loose->assets + loose->count; asset++) {
        if (asset->group == group && import_of(asset) && !loose_is_removals_file(loose, asset)) {
            group_changes_add(&changes, asset->name.text, asset->file, import_of(asset));
        }
    }
    if (loose->path_boost && text_is(group->name.text, loose->options.game)) {
        const char *name = imported_asset(loose->path_boost)->name;
        group_changes_add(&changes, name, loose->options.folder, loose->path_boost);
    }
    return changes;
}

static const Assets *try_group(Loose *loose, OverlayGroup *group, Error *error)
{
    GroupChanges changes = loose_changes_of(loose, group);
    const Assets *assets = pack_overlay_try(&loose->overlay, group, &changes, error);
    group_changes_free(&changes);
    return assets;
}

static const Assets *open_group(void *context, const char *name)
{
    Loose *loose = context;
    OverlayGroup *group = pack_overlay_group(&loose->overlay, name);
    GroupChanges changes = loose_changes_of(loose, group);
    const Assets *assets = pack_overlay_peek(&loose->overlay, group, &changes);
    group_changes_free(&changes);
    return assets && assets_count(assets) > 0 ? assets : NULL;
}

static bool is_untouched(Loose *loose, const OverlayGroup *group)
{
    GroupChanges changes = loose_changes_of(loose, group);
    const bool untouched = pack_overlay_is_untouched(&loose->overlay, group, &changes);
    group_changes_free(&changes);
    return untouched;
}

/* Whether something that is being tried may change the group. */
static bool is_on_trial(const Loose *loose, const OverlayGroup *group)
{
    for (const LooseAsset *asset = loose->assets; asset < loose->assets + loose->count; asset++) {
        if (asset->being_tried && (asset->group == group || loose_is_removals_file(loose, asset))) {
            return true;
        }
    }
    return false;
}

static bool run_check(Loose *loose, OverlayGroup *group, DataCheck check, bool is_running,
                      Refusal *refusal)
{
    const Assets *assets = try_group(loose, group, &refusal->cause);
    if (!assets) {
        return false;
    }
    const bool ok = !check || (!is_running && !group_wants_check(assets)) ||
                    check(assets, open_group, loose, &refusal->cause);
    refusal->group = ok ? NULL : group;
    return ok;
}

/* The running game has had its say already. */
static bool run_project_checks(Loose *loose, Refusal *refusal)
{
    const GroupChecks *checks = &loose->options.project_checks;
    for (const GroupCheck *check = checks->items; check < checks->items + checks->count; check++) {
        OverlayGroup *group = pack_overlay_group(&loose->overlay, check->group);
        const bool is_done = loose->options.check && text_is(check->group, loose->options.game);
        const bool may_fail =
            check->opens_others || (is_on_trial(loose, group) && !is_untouched(loose, group));
        if (!is_done && may_fail && !run_check(loose, group, check->check, false, refusal)) {
            return false;
        }
    }
    return true;
}

bool loose_trial_passes(Loose *loose, Refusal *refusal)
{
    *refusal = (Refusal){0};
    if (!loose_read_removals(loose, &refusal->cause)) {
        return false;
    }
    /* Each changed group must first be one that can be built. Then the games have their say. */
    for (size_t i = 0; i < loose->overlay.count; i++) {
        OverlayGroup *group = loose->overlay.groups[i];
        if (is_on_trial(loose, group) && !is_untouched(loose, group) &&
            !try_group(loose, group, &refusal->cause)) {
            return false;
        }
    }
    OverlayGroup *game_group = pack_overlay_group(&loose->overlay, loose->options.game);
    return run_check(loose, game_group, loose->options.check, true, refusal) &&
           (!loose->is_project || run_project_checks(loose, refusal));
}

void loose_trial_trace(Loose *loose, Refusal *refusal)
{
    GroupChanges changes = loose_changes_of(loose, refusal->group);
    GroupLayers layers;
    if (pack_overlay_layers(&loose->overlay, refusal->group, &changes, &layers, NULL)) {
        layers_trace(&layers, loose->options.folder, &refusal->cause);
        refusal->group = NULL;
    }
    group_changes_free(&changes);
}
