#include "tools/editors/studio/boss_edits.h"

#include "common/base/number.h"
#include "common/base/text.h"

static bool copy_phase(DataFiles *data, const Item *boss, const char *model_name, size_t place,
                       Item *phase, Error *error)
{
    const Item model = item_named(&PHASE_ITEM, model_name);
    *phase =
        item_with_free_name(data, &PHASE_ITEM, file_path("%.18s-%zu", boss->name, place + 1).text);
    return item_add(data, phase, &model, error);
}

/* It leaves every cast and wave, since a boss enters by itself. */
static bool make_boss_sized(DataFiles *data, const Item *species, const Item *model, Error *error)
{
    static const char *const TAKEN[] = {"size", "hit_points", "points", "group", "keep",
                                        "rest", "coins",      "effect", "sound"};
    bool ok = links_release(data, species, error);
    for (size_t i = 0; ok && i < COUNT_OF(TAKEN); i++) {
        ok = item_set(data, species, TAKEN[i], item_value(data, model, TAKEN[i]), error);
    }
    return ok;
}

bool boss_add(Studio *studio, const char *species_name, Item *boss, Error *error)
{
    DataFiles *data = &studio->data;
    const Item model = *boss;
    const Item species = item_named(&SPECIES_ITEM, species_name);
    const Item model_species = item_named(&SPECIES_ITEM, model.name);
    if (!item_section(data, &model)) {
        return error_set(error,
                         "there is no fight to start from. Write the first on the page Files, as "
                         "the manual shows");
    }
    Item added = item_named(&BOSS_ITEM, species_name);
    NameList phases = links_read(data, &model, "phases", "phase");
    bool ok = text_is(item_value(data, &species, "size"), "boss") ||
              make_boss_sized(data, &species, &model_species, error);
    for (size_t i = 0; ok && i < phases.count; i++) {
        Item phase;
        ok = copy_phase(data, &added, phases.names[i], i, &phase, error);
        text_copy(phases.names[i], ITEM_NAME_SIZE, phase.name);
    }
    ok = ok && item_add(data, &added, &model, error) &&
         links_write(data, &added, "phases", &phases, error) &&
         item_set(data, &added, "facing", "", error);
    *boss = ok ? added : model;
    return ok;
}

bool boss_add_phase(Studio *studio, const Item *boss, Item *phase, Error *error)
{
    DataFiles *data = &studio->data;
    NameList phases = links_read(data, boss, "phases", "phase");
    const Item last =
        item_named(&PHASE_ITEM, phases.count > 0 ? phases.names[phases.count - 1] : "");
    const float health = floorf(item_number(data, &last, "health") / 2);
    if (health < 1) {
        return error_set(error, "its last phase leaves no health for another");
    }
    if (!copy_phase(data, boss, last.name, phases.count, phase, error)) {
        return false;
    }
    name_list_add(&phases, phase->name);
    return item_set(data, phase, "health", number_text(health).text, error) &&
           links_write(data, boss, "phases", &phases, error);
}

void show_complete(Studio *studio, const Preview *preview, const Item *item)
{
    const char *any_path = preview_rules(preview)->paths.paths[0].name;
    const struct {
        const char *key;
        const char *choice;
        const char *needed;
        const char *value;
    } needs[] = {{"pattern", "outline", "path", any_path},
                 {"route", "path", "path", any_path},
                 {"kind", "shield", "count", "8"},
                 {"kind", "race", "points", "40"}};
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (text_is(item_value(&studio->data, item, needs[i].key), needs[i].choice) &&
            !*item_value(&studio->data, item, needs[i].needed)) {
            studio_set(studio, item, needs[i].needed, needs[i].value);
        }
    }
}
