#include "app/assets/reload/loose_admit.h"

#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/import_message.h"
#include "assets_packer/import/names.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

typedef struct Admission {
    Loose *loose;
    Revision *revision;
    OverlayGroup *game_group;
    size_t admitted;
    const char *last_file;
} Admission;

static void add_import(ImportedAssets *imports, const ImportedAsset *import)
{
    if (import) {
        imports->items =
            memory_reserve(imports->items, &imports->capacity, imports->count + 1, sizeof(void *));
        imports->items[imports->count++] = import;
    }
}

/* Free its items. */
static ImportedAssets imports_of(const Admission *admission, const OverlayGroup *group)
{
    const Loose *loose = admission->loose;
    ImportedAssets imports = {0};
    for (size_t i = 0; i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->group == group) {
            add_import(&imports, asset->being_tried ? asset->next : asset->good);
        }
    }
    if (group == admission->game_group) {
        add_import(&imports, loose->path_boost);
    }
    return imports;
}

static const Assets *try_group(const Admission *admission, OverlayGroup *group, Error *error)
{
    ImportedAssets imports = imports_of(admission, group);
    const Assets *assets = pack_overlay_try(&admission->loose->overlay, group, imports, error);
    free(imports.items);
    return assets;
}

static const Assets *open_group(void *context, const char *name)
{
    const Admission *admission = context;
    const Assets *assets =
        try_group(admission, pack_overlay_group(&admission->loose->overlay, name), NULL);
    return assets && assets_count(assets) > 0 ? assets : NULL;
}

static bool is_accepted(Admission *admission, Error *error)
{
    const Loose *loose = admission->loose;
    /* Each changed group must first be one that can be built. Then the game has its say. */
    const OverlayGroup *tried = NULL;
    for (size_t i = 0; i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->being_tried && asset->group != tried) {
            tried = asset->group;
            if (!try_group(admission, asset->group, error)) {
                return false;
            }
        }
    }
    const DataCheck check = loose->options.check;
    const Assets *assets = try_group(admission, admission->game_group, error);
    return assets && (!check || check(assets, open_group, admission, error));
}

static Bytes last_good_data(const LooseAsset *asset)
{
    const GroupContents *packed = &asset->group->packed;
    for (uint32_t i = 0; !asset->good && i < packed->catalogue.entry_count; i++) {
        if (strcmp(packed->catalogue.entries[i].name, asset->name.text) == 0) {
            return packed->payloads[i];
        }
    }
    return asset->good ? imported_asset_payload(asset->good) : (Bytes){0};
}

/* Returns whether any file of paths is being tried. */
static bool collect_boosted_paths(const Admission *admission, PathBoost *path_boost)
{
    const Loose *loose = admission->loose;
    bool any = false;
    for (size_t i = 0; loose->options.path_boost && i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->being_tried && asset->group == admission->game_group &&
            asset->kind == ASSET_DATA && name_has_extension(asset->name.text, ".path")) {
            any = true;
            if (asset->next) {
                path_boost_add_changes(path_boost, asset->name.text, last_good_data(asset),
                                       imported_asset_payload(asset->next));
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
static bool admit_together(Admission *admission, size_t from, size_t to, Error *error)
{
    Loose *loose = admission->loose;
    for (size_t i = from; i < to; i++) {
        loose->assets[i].being_tried = loose->assets[i].pending;
    }
    PathBoost path_boost = {0};
    /* The boost is tried with the changes, and the earlier one comes back if they are refused. */
    ImportedAsset *earlier = loose->path_boost;
    if (collect_boosted_paths(admission, &path_boost)) {
        loose->path_boost = path_boost_asset(&path_boost);
    }
    path_boost_clear(&path_boost);
    const bool ok = is_accepted(admission, error);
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

/* The game names a file within its group, and the artist knows it by its path. */
static void reject(Admission *admission, LooseAsset *asset, const Error *cause)
{
    Error problem;
    if (loose_is_blamed(asset->name.text, cause->text)) {
        error_write(&problem, "%s%s", asset->file, cause->text + strlen(asset->name.text));
    } else {
        error_write(&problem, "%s: %s: %s", asset->file,
                    asset->next ? "the game cannot take it" : "the game still needs it",
                    cause->text);
    }
    revision_add_problem(admission->revision, &problem);
    settle(admission, asset, false);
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
        Error cause;
        if (from == to || admit_together(admission, from, to, &cause)) {
            return;
        }
        /* A change that is alone in the range is to blame. `to` means that none is known to be. */
        size_t culprit = from + 1 == to ? from : to;
        for (size_t i = from; i < to; i++) {
            if (assets[i].pending && loose_is_blamed(assets[i].name.text, cause.text)) {
                culprit = i;
            }
        }
        if (culprit < to) {
            reject(admission, &assets[culprit], &cause);
        } else {
            admit(admission, from, (from + to) / 2);
            from = (from + to) / 2;
        }
    }
}

static void give_groups(const Admission *admission)
{
    const PackOverlay *overlay = &admission->loose->overlay;
    Revision *revision = admission->revision;
    revision->groups = memory_new(overlay->count, sizeof(LooseGroup));
    for (size_t i = 0; i < overlay->count; i++) {
        ImportedAssets imports = imports_of(admission, overlay->groups[i]);
        LooseGroup *out = &revision->groups[revision->group_count];
        out->name = overlay->groups[i]->name;
        revision->group_count +=
            pack_overlay_give(overlay, overlay->groups[i], imports, &out->assets);
        free(imports.items);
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
                hash_add_bytes(&hash, imported_asset_payload(asset->good));
            }
            /* A sum is the same in whatever order the files were found. */
            digest += hash.value;
        }
    }
    return digest;
}

void loose_admit(Loose *loose, Revision *revision)
{
    Admission admission = {loose, revision,
                           .game_group = pack_overlay_group(&loose->overlay, loose->options.game)};
    admit(&admission, 0, loose->count);
    give_groups(&admission);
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
