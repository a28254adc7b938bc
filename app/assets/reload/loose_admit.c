#include <stdlib.h>
#include <string.h>

#include "app/assets/reload/loose_files.h"
#include "app/assets/reload/loose_state.h"
#include "common/base/hash.h"
#include "common/base/memory.h"

typedef struct Admission {
    Loose *loose;
    Edition *edition;
    ShelfGroup *game_group;
    size_t admitted;
    const char *last_file;
} Admission;

static void add_piece(Pieces *pieces, const Piece *piece)
{
    if (piece) {
        pieces->items =
            memory_reserve(pieces->items, &pieces->capacity, pieces->count + 1, sizeof(void *));
        pieces->items[pieces->count++] = piece;
    }
}

/* Free its items. */
static Pieces pieces_of(const Admission *admission, const ShelfGroup *group)
{
    const Loose *loose = admission->loose;
    Pieces pieces = {0};
    for (size_t i = 0; i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->group == group) {
            add_piece(&pieces, asset->on_trial ? asset->next : asset->good);
        }
    }
    if (group == admission->game_group) {
        add_piece(&pieces, loose->spotlight);
    }
    return pieces;
}

static const Assets *try_group(const Admission *admission, ShelfGroup *group, Error *error)
{
    Pieces pieces = pieces_of(admission, group);
    const Assets *assets = shelf_try(&admission->loose->shelf, group, pieces, error);
    free(pieces.items);
    return assets;
}

static const Assets *open_group(void *context, const char *name)
{
    const Admission *admission = context;
    const Assets *assets = try_group(admission, shelf_group(&admission->loose->shelf, name), NULL);
    return assets && assets_count(assets) > 0 ? assets : NULL;
}

static bool is_accepted(Admission *admission, Error *error)
{
    const Loose *loose = admission->loose;
    const ShelfGroup *tried = NULL;
    for (size_t i = 0; i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->on_trial && asset->group != tried) {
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
    const Contents *packed = &asset->group->packed;
    for (uint32_t i = 0; !asset->good && i < packed->catalogue.entry_count; i++) {
        if (strcmp(packed->catalogue.entries[i].name, asset->name.text) == 0) {
            return packed->payloads[i];
        }
    }
    return asset->good ? piece_payload(asset->good) : (Bytes){0};
}

/* Returns whether any file of paths is on trial. */
static bool aim_spotlight(const Admission *admission, Spotlight *spotlight)
{
    const Loose *loose = admission->loose;
    bool any = false;
    for (size_t i = 0; loose->options.spotlight && i < loose->count; i++) {
        const LooseAsset *asset = &loose->assets[i];
        if (asset->on_trial && asset->group == admission->game_group && asset->kind == ASSET_DATA &&
            name_has_extension(asset->name.text, ".path")) {
            any = true;
            if (asset->next) {
                spotlight_add_changes(spotlight, asset->name.text, last_good_data(asset),
                                      piece_payload(asset->next));
            }
        }
    }
    return any;
}

static void settle(Admission *admission, LooseAsset *asset, bool admitted)
{
    piece_free(admitted ? asset->good : asset->next);
    asset->good = admitted ? asset->next : asset->good;
    asset->stamp = admitted && asset->good ? asset->good->stamp : asset->stamp;
    asset->next = NULL;
    asset->pending = false;
    admission->admitted += admitted;
    admission->last_file = admitted ? asset->file : admission->last_file;
}

/* Lets in all that is pending in the range, or none of it. */
static bool admit_together(Admission *admission, size_t from, size_t to, Error *error)
{
    Loose *loose = admission->loose;
    for (size_t i = from; i < to; i++) {
        loose->assets[i].on_trial = loose->assets[i].pending;
    }
    Spotlight spotlight = {0};
    Piece *earlier = loose->spotlight;
    if (aim_spotlight(admission, &spotlight)) {
        loose->spotlight = spotlight_piece(&spotlight);
    }
    spotlight_clear(&spotlight);
    const bool ok = is_accepted(admission, error);
    if (loose->spotlight != earlier) {
        piece_free(ok ? earlier : loose->spotlight);
        loose->spotlight = ok ? loose->spotlight : earlier;
    }
    for (size_t i = from; i < to; i++) {
        if (ok && loose->assets[i].on_trial) {
            settle(admission, &loose->assets[i], true);
        }
        loose->assets[i].on_trial = false;
    }
    return ok;
}

/* The game names a file within its group, and the artist knows it by its path. */
static void turn_away(Admission *admission, LooseAsset *asset, const Error *cause)
{
    Error problem;
    if (loose_is_blamed(asset->name.text, cause)) {
        error_write(&problem, "%s%s", asset->file, cause->text + strlen(asset->name.text));
    } else {
        error_write(&problem, "%s: %s: %s", asset->file,
                    asset->next ? "the game cannot take it" : "the game still needs it",
                    cause->text);
    }
    edition_add_problem(admission->edition, &problem);
    settle(admission, asset, false);
}

/* Changes are tried together, since one may need another. If the game's error names none of them,
 * halving finds the culprit. */
static void admit(Admission *admission, size_t from, size_t to)
{
    LooseAsset *assets = admission->loose->assets;
    for (;;) {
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
        size_t culprit = from + 1 == to ? from : to;
        for (size_t i = from; i < to; i++) {
            const bool named = assets[i].pending && loose_is_blamed(assets[i].name.text, &cause);
            culprit = named ? i : culprit;
        }
        if (culprit < to) {
            turn_away(admission, &assets[culprit], &cause);
        } else {
            admit(admission, from, (from + to) / 2);
            from = (from + to) / 2;
        }
    }
}

static void give_groups(const Admission *admission)
{
    const Shelf *shelf = &admission->loose->shelf;
    Edition *edition = admission->edition;
    edition->groups = memory_new(shelf->count, sizeof(LooseGroup));
    for (size_t i = 0; i < shelf->count; i++) {
        Pieces pieces = pieces_of(admission, shelf->groups[i]);
        LooseGroup *out = &edition->groups[edition->group_count];
        out->name = shelf->groups[i]->name;
        edition->group_count += shelf_give(shelf, shelf->groups[i], pieces, &out->assets);
        free(pieces.items);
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
                hash_add_bytes(&hash, piece_payload(asset->good));
            }
            digest += hash.value;
        }
    }
    return digest;
}

void loose_admit(Loose *loose, Edition *edition)
{
    Admission admission = {loose, edition,
                           .game_group = shelf_group(&loose->shelf, loose->options.game)};
    admit(&admission, 0, loose->count);
    give_groups(&admission);
    edition->digest = digest_in_use(loose);
    const char *verb = loose->looked ? "reloaded" : "loaded";
    const char *aside = loose->spotlight ? "; more fish take the paths that changed last" : "";
    if (admission.admitted == 1) {
        error_write(&edition->news, "%s %s%s", verb, admission.last_file, aside);
    } else if (admission.admitted > 1 || !loose->looked) {
        error_write(&edition->news, "%s %zu assets from %s%s", verb, admission.admitted,
                    loose->options.folder, aside);
    }
}
