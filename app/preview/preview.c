#include "app/preview/preview.h"

#include <stdlib.h>

#include "app/games/fishing/draw.h"
#include "app/games/fishing/schema.h"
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

static void show_scene(Preview *preview)
{
    SceneCycle *cycle = &preview->world.sea.cycle;
    *cycle = (SceneCycle){.changes = preview->scene};
    preview->presentation.scenery.slots[scene_cycle_slot(cycle, 0)] =
        backdrop_of(preview->scene_group);
}

void preview_set_seats(Preview *preview, uint8_t seat_count)
{
    const GameSetup setup = {preview->game_group, preview->fonts, .seat_count = seat_count,
                             .words = preview->words};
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
    Assets *group = pack_load_group(preview->pack.text, preview->keys.text,
                                    preview->rules.scenes[scene].group, error);
    if (!group) {
        return false;
    }
    assets_free(preview->scene_group);
    preview->scene_group = group;
    preview->scene = scene;
    show_scene(preview);
    return true;
}

Preview *preview_open(const char *pack, const char *keys, Error *error)
{
    Preview *preview = memory_new(1, sizeof *preview);
    preview->pack = pack ? file_path("%s", pack) : file_shipped(DEMO_PACK);
    preview->keys = keys ? file_path("%s", keys) : file_shipped(DEMO_KEYS);
    preview->game_group = pack_load_group(preview->pack.text, preview->keys.text, "fishing", error);
    preview->fonts = preview->game_group ? fonts_load(error) : NULL;
    preview->words = preview->fonts ? words_load(error) : NULL;
    if (!preview->words || !fishing_rules_load(&preview->rules, preview->game_group, error) ||
        !preview_set_scene(preview, 0, error)) {
        preview_close(preview);
        return NULL;
    }
    preview_set_seats(preview, FIRST_SEATS);
    return preview;
}

void preview_close(Preview *preview)
{
    if (preview) {
        fishing_presentation_free(&preview->presentation);
        fishing_world_free(&preview->world);
        fishing_rules_free(&preview->rules);
        assets_free(preview->scene_group);
        assets_free(preview->game_group);
        words_free(preview->words);
        fonts_free(preview->fonts);
        free(preview);
    }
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
