#include "tools/editors/studio/creature_edits.h"

#include <string.h>

#include "app/theme/player_words.h"
#include "common/base/number.h"
#include "common/base/text.h"
#include "tools/editors/studio/form_assets.h"

/* Lengths on the stage. */
enum {
    SMALL_BELOW = 110,
    MEDIUM_BELOW = 220,
    LONGEST = 420,
    SHRUNK_LENGTH = 180,
    SHORTEST = 32,
    GROWN_LENGTH = 72
};

static Size size_of(float length)
{
    if (length < SMALL_BELOW) {
        return SIZE_SMALL;
    }
    return length < MEDIUM_BELOW ? SIZE_MEDIUM : SIZE_LARGE;
}

/* Of the species that have no power and that scenes cast, the one nearest in size and length. */
static const Species *find_model(const FishingRules *rules, float length)
{
    const Species *best = rules->species;
    float least = INFINITY;
    for (const Species *kind = rules->species; kind < rules->species + rules->species_count;
         kind++) {
        const bool is_plain = kind->power == POWER_NONE && kind->grows == GROWS_NEVER &&
                              !kind->is_prop && kind->size != SIZE_BOSS;
        const float unlikeness = fabsf(kind->art.items[0].length * kind->scale - length) +
                                 (kind->size != size_of(length) ? 1e3F : 0) + (is_plain ? 0 : 1e4F);
        if (unlikeness < least) {
            least = unlikeness;
            best = kind;
        }
    }
    return best;
}

Art creature_art(Studio *studio, const FileList *files)
{
    const Item item =
        item_with_free_name(&studio->data, &SPECIES_ITEM, import_suggest_name(files).text);
    return art_of_sprites(files, file_path("fish/%s", item.name).text);
}

bool creature_add(Studio *studio, const Art *art, const char *scene, Item *added, Error *error)
{
    DataFiles *data = &studio->data;
    const Preview *preview = live_pack_preview(&studio->pack, error);
    Item item = item_with_free_name(data, &SPECIES_ITEM, import_suggest_name(&art->paths).text);
    ArtSprite sprite = art->sprite;
    if (!preview || !import_sprites(&studio->workspace, art, studio_group(studio, item.group),
                                    item.group, &sprite.name, error)) {
        return false;
    }
    /* A creature is longer than it is wide, so a tall picture is likely to have its head at the
     * top. */
    const bool is_upright = sprite.size.y > 1.2F * sprite.size.x;
    const float drawn = is_upright ? sprite.size.y : sprite.size.x;
    float scale = drawn > LONGEST ? SHRUNK_LENGTH / drawn : 1;
    scale = drawn < SHORTEST ? GROWN_LENGTH / drawn : scale;
    scale = clamp(roundf(scale * 100) / 100, 0.05F, 4);
    const Item model = item_named(&item, find_model(preview_rules(preview), drawn * scale)->name);
    form_cut_pose(sprite.name.text, "swim");
    const Item home = item_named(&SCENE_ITEM, scene);
    if (!item_add(data, &item, &model, error) ||
        !item_set(data, &item, "art", sprite.name.text, error) ||
        !item_set(data, &item, "scale", scale == 1 ? "" : number_text(scale).text, error) ||
        !item_set(data, &item, "pace", "1", error) ||
        !item_set(data, &item, "facing", is_upright ? "up" : "", error) ||
        !item_set(data, &item, "stroke",
                  number_text(clamp(roundf(0.7F * drawn * scale), 10, 2000)).text, error) ||
        !creature_cast(data, &item, &home, true, error)) {
        return false;
    }
    *added = item;
    if (sprite.sprite_count > 1) {
        ui_tell(studio->ui,
                "Those files hold %zu sprites, and '%s' swims with %s. Choose another under Art.",
                sprite.sprite_count, item.name, sprite.name.text);
    } else {
        ui_tell(studio->ui, "'%s' has %u frame%s, and swims in the scene '%s'.", item.name,
                sprite.frame_count, sprite.frame_count > 1 ? "s" : "", scene);
    }
    return true;
}

static bool follow_words(DataFiles *data, const Item *old, const Item *now, Error *error)
{
    bool ok = true;
    for (Language language = 0; ok && language < LANGUAGE_COUNT; language++) {
        const Item words = {CABINET_GROUP, THEME_WORDS_FILE, LANGUAGE_HEADINGS[language],
                            .number = 0};
        const Phrase key = words_key("fishing.species.%s", old->name);
        const char *word = item_value(data, &words, key.text);
        ok = !*word || (item_set(data, &words, words_key("fishing.species.%s", now->name).text,
                                 word, error) &&
                        item_set(data, &words, key.text, "", error));
    }
    return ok;
}

bool creature_follow_name(DataFiles *data, const Item *old, const Item *now, Error *error)
{
    const Item boss = item_named(&BOSS_ITEM, old->name);
    if (!now) {
        return !item_section(data, &boss) || item_remove(data, &boss, error);
    }
    return (!item_section(data, &boss) || item_rename(data, &boss, now->name, error)) &&
           follow_words(data, old, now, error);
}

bool creature_is_cast(DataFiles *data, const Item *species, const Item *scene)
{
    const NameList cast = links_read(data, scene, "species", species->kind);
    return name_list_find(&cast, species->name) < cast.count;
}

bool creature_cast(DataFiles *data, const Item *species, const Item *scene, bool is_cast,
                   Error *error)
{
    NameList cast = links_read(data, scene, "species", species->kind);
    for (size_t at; (at = name_list_find(&cast, species->name)) < cast.count;) {
        name_list_remove(&cast, at);
    }
    if (is_cast) {
        name_list_add(&cast, species->name);
    }
    return !item_section(data, scene) || links_write(data, scene, "species", &cast, error);
}

void creature_complete(Studio *studio, const Item *species)
{
    static const struct {
        const char *key;
        const char *choice;
        const char *needed;
        const char *value;
    } NEEDS[] = {
        {"power", "bomb", "power_reach", "350"},      {"power", "bomb", "power_damage", "30"},
        {"power", "lightning", "power_reach", "400"}, {"power", "lightning", "power_damage", "20"},
        {"power", "lightning", "power_jumps", "6"},   {"power", "freeze", "power_time", "5"},
        {"grows", "hits", "growth", "0.05"},          {"grows", "hits", "growth_limit", "2"},
        {"grows", "eating", "growth", "0.1"},         {"grows", "eating", "growth_limit", "2"},
    };
    DataFiles *data = &studio->data;
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        if (text_is(item_value(data, species, NEEDS[i].key), NEEDS[i].choice) &&
            !*item_value(data, species, NEEDS[i].needed)) {
            studio_set(studio, species, NEEDS[i].needed, NEEDS[i].value);
        }
    }
}
