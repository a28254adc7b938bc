#include "app/assets/reload/loose_admit.h"

#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/loose_trial.h"
#include "assets_packer/import/names.h"
#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"

/* Leaving out one change at a time takes a trial for each. */
enum { SUSPECT_LIMIT = 24 };

typedef struct Admission {
    Loose *loose;
    Revision *revision;
    size_t admitted;
    const char *last_file;
    const LooseAsset *first_refused;
} Admission;

static Bytes last_good_data(Loose *loose, const LooseAsset *asset)
{
    const Bytes *data = asset->good ? &imported_asset(asset->good)->data
                                    : base_pack_data(&loose->overlay.base, asset->group->name.text,
                                                     asset->name.text);
    return data ? *data : (Bytes){0};
}

/* Returns whether any file of paths is being tried. */
static bool collect_boosted_paths(const Admission *admission, PathBoost *path_boost)
{
    Loose *loose = admission->loose;
    /* A project starts as its pack would. */
    const bool is_wanted = loose->options.path_boost && (loose->looked || !loose->is_project);
    bool any = false;
    for (size_t i = 0; is_wanted && i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->being_tried && text_is(asset->group->name.text, loose->options.game) &&
            asset->kind == ASSET_DATA && name_has_extension(asset->name.text, ".path")) {
            any = true;
            if (asset->next) {
                path_boost_add_changes(path_boost, asset->name.text, last_good_data(loose, asset),
                                       imported_asset(asset->next)->data);
            }
        }
    }
    return any;
}

static void settle(Admission *admission, LooseAsset *asset, bool admitted)
{
    if (admitted) {
        imported_asset_free(asset->good);
        asset->good = asset->next;
        if (asset->good) {
            asset->stamp = asset->good->stamp;
        }
        admission->admitted++;
        admission->last_file = asset->file;
    } else {
        imported_asset_free(asset->next);
    }
    asset->next = NULL;
    asset->pending = false;
}

/* Lets in all that is pending in the range, or none of it. */
static bool admit_together(Admission *admission, size_t from, size_t to, Refusal *refusal)
{
    Loose *loose = admission->loose;
    for (size_t i = from; i < to; i++) {
        loose->assets[i].being_tried = loose->assets[i].pending && !loose->assets[i].set_aside;
    }
    PathBoost path_boost = {0};
    /* The boost is tried with the changes, and the earlier one comes back if they are refused. */
    ImportedAsset *earlier = loose->path_boost;
    if (collect_boosted_paths(admission, &path_boost)) {
        loose->path_boost = path_boost_asset(&path_boost);
    }
    path_boost_clear(&path_boost);
    const bool ok = loose_trial_passes(loose, refusal);
    if (!ok && loose->is_project && refusal->group) {
        loose_trial_trace(loose, refusal);
    }
    if (loose->path_boost != earlier) {
        imported_asset_free(ok ? earlier : loose->path_boost);
        loose->path_boost = ok ? loose->path_boost : earlier;
    }
    for (size_t i = from; i < to; i++) {
        if (ok && loose->assets[i].being_tried) {
            settle(admission, &loose->assets[i], true);
        }
        loose->assets[i].being_tried = false;
    }
    return ok;
}

/* A game names a file within its group, and all else names it by its path. */
static bool is_blamed(const LooseAsset *asset, const Refusal *refusal)
{
    return refusal->group ? asset->group == refusal->group &&
                                problem_begins_with(refusal->cause.text, asset->name.text)
                          : problem_begins_with(refusal->cause.text, asset->file);
}

static Error complaint_about(const Loose *loose, const LooseAsset *asset, const Refusal *refusal)
{
    const char *cause = refusal->cause.text;
    const Problem traced = problem_of(&refusal->cause, loose->options.folder);
    Error problem;
    if (is_blamed(asset, refusal)) {
        const char *place = refusal->group ? asset->name.text : asset->file;
        error_write(&problem, "%s%s", asset->file, cause + strlen(place));
    } else if (loose->is_project && traced.line > 0) {
        /* Another file's line no longer holds, and that is where the packer would point too. */
        error_write(&problem, "%s; so the change to %s is held back", cause, asset->file);
    } else {
        error_write(&problem, "%s: %s: %s", asset->file,
                    asset->next ? "the game cannot take it" : "the game still needs it",
                    cause + (loose->is_project && !traced.file.text[0] ? traced.cause_at : 0));
    }
    return problem;
}

static void reject(Admission *admission, LooseAsset *asset, const Refusal *refusal)
{
    const Loose *loose = admission->loose;
    Error problem = complaint_about(loose, asset, refusal);
    const LooseAsset *first = admission->first_refused;
    /* A project's files lean on each other, so one mistake may hold back several. */
    if (loose->is_project && first &&
        (first->group == asset->group || loose_is_removals_file(loose, first) ||
         loose_is_removals_file(loose, asset))) {
        const Error said = problem;
        error_write(&problem, "%s (perhaps only because %s is held back)", said.text,
                    first->name.text);
    }
    revision_add_problem(admission->revision, loose->options.folder, &problem);
    admission->first_refused = first ? first : asset;
    settle(admission, asset, false);
}

/* Halving would part a project's data from the art that it names. So it first looks for one change,
 * to data or by deleting, without which all the rest go in. Returns its place, or `to`. */
static size_t admit_all_but_one(Admission *admission, size_t from, size_t to)
{
    LooseAsset *assets = admission->loose->assets;
    size_t trials = 0;
    for (size_t i = from; i < to && trials < SUSPECT_LIMIT; i++) {
        if (assets[i].pending && (assets[i].kind == ASSET_DATA || !assets[i].next)) {
            Refusal ignored;
            trials++;
            assets[i].set_aside = true;
            const bool ok = admit_together(admission, from, to, &ignored);
            assets[i].set_aside = false;
            if (ok) {
                return i;
            }
        }
    }
    return to;
}

/* Changes are tried together, since one may need another. If the game's error names none of them,
 * halving finds the culprit. */
static void admit(Admission *admission, size_t from, size_t to)
{
    LooseAsset *assets = admission->loose->assets;
    for (;;) {
        /* Narrow the range to what is still pending. */
        while (from < to && !assets[from].pending) {
            from++;
        }
        while (from < to && !assets[to - 1].pending) {
            to--;
        }
        Refusal refusal;
        if (from == to || admit_together(admission, from, to, &refusal)) {
            return;
        }
        /* A change that is alone in the range is to blame. `to` means that none is known to be. */
        size_t culprit = from + 1 == to ? from : to;
        for (size_t i = from; i < to; i++) {
            if (assets[i].pending && is_blamed(&assets[i], &refusal)) {
                culprit = i;
            }
        }
        if (culprit == to && admission->loose->is_project) {
            culprit = admit_all_but_one(admission, from, to);
        }
        if (culprit < to) {
            reject(admission, &assets[culprit], &refusal);
        } else {
            admit(admission, from, (from + to) / 2);
            from = (from + to) / 2;
        }
    }
}

static void give_groups(Loose *loose, Revision *revision)
{
    PackOverlay *overlay = &loose->overlay;
    loose_read_removals(loose, NULL);
    revision->groups = memory_new(overlay->count, sizeof(LooseGroup));
    for (size_t i = 0; i < overlay->count; i++) {
        GroupChanges changes = loose_changes_of(loose, overlay->groups[i]);
        LooseGroup *out = &revision->groups[revision->group_count];
        out->name = overlay->groups[i]->name;
        revision->group_count +=
            pack_overlay_give(overlay, overlay->groups[i], &changes, &out->assets);
        group_changes_free(&changes);
    }
}

/* Of the names, and of the data, which is what rules are made of. */
static uint64_t digest_in_use(const Loose *loose)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->good) {
            Hash hash = {0};
            hash_add_bytes(&hash,
                           (Bytes){(const uint8_t *)asset->name.text, strlen(asset->name.text)});
            if (asset->kind == ASSET_DATA) {
                hash_add_bytes(&hash, imported_asset(asset->good)->data);
            }
            /* A sum is the same in whatever order the files were found. */
            digest += hash.value;
        }
    }
    return digest;
}

void loose_admit(Loose *loose, Revision *revision)
{
    Admission admission = {loose, .revision = revision};
    admit(&admission, 0, loose->count);
    give_groups(loose, revision);
    revision->digest = digest_in_use(loose);
    const char *verb = loose->looked ? "reloaded" : "loaded";
    const char *aside = loose->path_boost ? "; more fish take the paths that changed last" : "";
    if (admission.admitted == 1) {
        error_write(&revision->news, "%s %s%s", verb, admission.last_file, aside);
    } else if (admission.admitted > 1 || !loose->looked) {
        error_write(&revision->news, "%s %zu assets from %s%s", verb, admission.admitted,
                    loose->options.folder, aside);
    }
}
