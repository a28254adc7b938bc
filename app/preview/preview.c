#include "app/preview/preview.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/fishing/draw.h"
#include "app/games/fishing/schema.h"
#include "app/games/games.h"
#include "app/words/built_in.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"

enum { FIRST_SEATS = 6 };

struct Preview {
    FilePath pack;
    FilePath keys;
    Fonts *fonts;
    Translations *words;
    Theme theme;
    GroupOpener open; /* or NULL */
    void *context;
    uint32_t revision;
    GameStill *stills;   /* one for each of games_at() */
    Error *still_errors; /* why one could not be made, so that it is not tried in every frame */
    Assets *cabinet_group;
    Assets *game_group;
    Assets *scene_group;
    uint32_t scene;
    FishingRules rules;
    FishingRules solo; /* the same, but that its first path is the one being swum */
    FishingWorld world;
    FishingPresentation presentation;
    uint32_t species;
    uint32_t swum; /* ticks */
};

static Assets *load_group(const Preview *preview, const char *name, Error *error)
{
    const Assets *given = preview->open ? preview->open(preview->context, name) : NULL;
    /* Sharing changes only the count of owners. */
    return given ? assets_share((Assets *)given)
                 : pack_load_group(preview->pack.text, preview->keys.text, name, error);
}

static void show_scene(Preview *preview)
{
    SceneCycle *cycle = &preview->world.sea.cycle;
    *cycle = (SceneCycle){.changes = preview->scene};
    preview->presentation.scenery.slots[scene_cycle_slot(cycle, 0)] =
        backdrop_of(preview->scene_group);
}

void preview_set_seats(Preview *preview, uint8_t seat_count)
{
    GameSetup setup = {preview->game_group, .seat_count = seat_count};
    theme_fill_setup(&preview->theme, &setup);
    fishing_presentation_free(&preview->presentation);
    fishing_world_free(&preview->world);
    preview->solo = preview->rules;
    fishing_world_init(&preview->world, &preview->solo, &setup);
    fishing_presentation_init(&preview->presentation, &preview->world, &setup);

    /* The scene's bubbles would hang still. */
    particles_free(preview->presentation.below);
    preview->presentation.below = particles_new(1, 1, 0);
    preview_send(preview, NULL, 0);
    show_scene(preview);
}

bool preview_set_scene(Preview *preview, uint32_t scene, Error *error)
{
    Assets *group = load_group(preview, preview->rules.scenes[scene].group, error);
    if (!group) {
        return false;
    }
    assets_free(preview->scene_group);
    preview->scene_group = group;
    preview->scene = scene;
    show_scene(preview);
    return true;
}

/* A pack may have no such group. If it is wrong, the built-in looks will do for an editor. */
static void load_theme(Preview *preview)
{
    Assets *group = load_group(preview, CABINET_GROUP, NULL);
    theme_follow(&preview->theme, group, NULL);
    assets_free(preview->cabinet_group);
    preview->cabinet_group = group;
}

/* Rules are large, and point into themselves, so the new ones are tried apart first. */
static bool load_fishing(Preview *preview, Error *error)
{
    Assets *group = load_group(preview, "fishing", error);
    FishingRules *trial = memory_new(1, sizeof *trial);
    const bool is_read = group && fishing_rules_load(trial, group, error);
    const uint32_t scene = preview->scene < trial->scene_count ? preview->scene : 0;
    Assets *scene_group = is_read ? load_group(preview, trial->scenes[scene].group, error) : NULL;
    fishing_rules_free(trial);
    free(trial);
    if (!scene_group) {
        assets_free(group);
        return false;
    }
    fishing_rules_free(&preview->rules);
    memset(&preview->rules, 0, sizeof preview->rules);
    fishing_rules_load(&preview->rules, group, NULL);
    assets_free(preview->game_group);
    assets_free(preview->scene_group);
    preview->game_group = group;
    preview->scene_group = scene_group;
    preview->scene = scene;
    preview_set_seats(preview, preview->world.seat_count ? preview->world.seat_count : FIRST_SEATS);
    return true;
}

static void close_stills(Preview *preview)
{
    for (size_t i = 0; i < games_count(); i++) {
        game_still_close(&preview->stills[i]);
        preview->still_errors[i].text[0] = '\0';
    }
}

bool preview_use_groups(Preview *preview, GroupOpener open, void *context, Error *error)
{
    preview->open = open;
    preview->context = context;
    preview->revision++;
    close_stills(preview);
    load_theme(preview);
    return load_fishing(preview, error);
}

Preview *preview_open(const char *pack, const char *keys, Error *error)
{
    return preview_open_groups(pack, keys, NULL, NULL, error);
}

Preview *preview_open_groups(const char *pack, const char *keys, GroupOpener open, void *context,
                             Error *error)
{
    Preview *preview = memory_new(1, sizeof *preview);
    preview->pack = pack ? file_path("%s", pack) : file_shipped(DEMO_PACK);
    preview->keys = keys ? file_path("%s", keys) : file_shipped(DEMO_KEYS);
    preview->stills = memory_new(games_count(), sizeof *preview->stills);
    preview->still_errors = memory_new(games_count(), sizeof *preview->still_errors);
    preview->fonts = fonts_load(error);
    preview->words = preview->fonts ? words_load(error) : NULL;
    if (preview->words) {
        theme_init(&preview->theme, preview->fonts, preview->words);
    }
    if (!preview->words || !preview_use_groups(preview, open, context, error)) {
        preview_close(preview);
        return NULL;
    }
    return preview;
}

void preview_close(Preview *preview)
{
    if (preview) {
        close_stills(preview);
        fishing_presentation_free(&preview->presentation);
        fishing_world_free(&preview->world);
        fishing_rules_free(&preview->rules);
        theme_free(&preview->theme);
        assets_free(preview->scene_group);
        assets_free(preview->game_group);
        assets_free(preview->cabinet_group);
        words_free(preview->words);
        fonts_free(preview->fonts);
        free(preview->stills);
        free(preview->still_errors);
        free(preview);
    }
}

uint32_t preview_revision(const Preview *preview)
{
    return preview->revision;
}

const GameStill *preview_still(Preview *preview, const GameType *type, Error *error)
{
    GameStill *still = &preview->stills[games_index(type)];
    Error *cause = &preview->still_errors[games_index(type)];
    Assets *group = still->game || cause->text[0] ? NULL : load_group(preview, type->name, cause);
    if (group) {
        game_still_open(still, type, group, &preview->theme, cause);
    }
    if (!still->game) {
        error_write(error, "%s", cause->text);
    }
    return still->game ? still : NULL;
}

const FishingRules *preview_rules(const Preview *preview)
{
    return &preview->rules;
}

uint32_t preview_scene(const Preview *preview)
{
    return preview->scene;
}

uint8_t preview_seats(const Preview *preview)
{
    return preview->world.seat_count;
}

void preview_send(Preview *preview, BakedPath *path, uint32_t species)
{
    Sea *sea = &preview->world.sea;
    /* The game finds a path by its index, so this one stands in as the first. */
    preview->solo.baked = path;
    preview->species = species;
    preview->swum = 0;
    sea->fish.count = sea->fish.last_serial = 0;
    if (path) {
        sea->spawner = spawner_new(random_seeded(0, STREAM_WORLD), preview->world.seat_count);
        spawner_send_along(&sea->spawner, &sea->fish, species, 0);
    }
}

void preview_swim_to(Preview *preview, float seconds)
{
    BakedPath *path = preview->solo.baked;
    if (!path) {
        return;
    }
    /* Beyond its end a boss would look for another path. */
    const float last =
        path->span / step_at_pace(path, preview->rules.species[preview->species].pace) - 2;
    const uint32_t wanted = (uint32_t)clamp(seconds * TICKS_PER_SECOND, 0, fmaxf(last, 0));
    /* Fish cannot swim backwards, so they set out again. */
    if (wanted < preview->swum) {
        preview_send(preview, path, preview->species);
    }
    for (; preview->swum < wanted; preview->swum++) {
        sea_swim(&preview->world.sea);
    }
}

void preview_draw_ground(Preview *preview, uint64_t tick, DrawList *out)
{
    preview->world.tick = tick;
    scenery_draw_ground(&preview->presentation.scenery, &preview->world, out);
    scenery_draw_light(&preview->world, out);
}

void preview_draw_fish(const Preview *preview, DrawList *out)
{
    draw_fish(&preview->world, &preview->presentation, out);
}

void preview_draw_seats(const Preview *preview, DrawList *out)
{
    draw_panels(&preview->world, &preview->presentation, out);
}

void preview_draw_world(const Preview *preview, const FishingWorld *world, DrawList *out)
{
    draw_fish(world, &preview->presentation, out);
}
