#include "app/preview/preview.h"

#include <stdlib.h>

#include "app/games/fishing/draw.h"
#include "assets_packer/format/pack_file.h"
#include "common/base/memory.h"
#include "common/gfx/font_load.h"

enum { FIRST_SEATS = 6 };

struct Preview {
    FilePath pack;
    FilePath keys;
    Fonts *fonts;
    Phrasebook *words;
    Assets *game_group;
    Assets *scene_group;
    uint32_t scene;
    Design design;
    Design solo; /* the same, but that its first path is the one being swum */
    Rules rules;
    Looks looks;
    uint32_t species;
    uint32_t swum; /* ticks */
};

static void show_scene(Preview *preview)
{
    Tide *tide = &preview->rules.sea.tide;
    *tide = (Tide){.changes = preview->scene};
    preview->looks.scenery.slots[tide_slot(tide, 0)] = backdrop_of(preview->scene_group);
}

void preview_set_seats(Preview *preview, uint8_t seat_count)
{
    const GameSetup setup = {preview->game_group, preview->fonts, .seat_count = seat_count,
                             .words = preview->words};
    looks_free(&preview->looks);
    rules_free(&preview->rules);
    preview->solo = preview->design;
    rules_init(&preview->rules, &preview->solo, &setup);
    looks_init(&preview->looks, &preview->rules, &setup);

    /* The scene's bubbles would hang still. */
    particles_free(preview->looks.below);
    preview->looks.below = particles_new(1, 1, 0);
    preview_send(preview, NULL, 0);
    show_scene(preview);
}

bool preview_set_scene(Preview *preview, uint32_t scene, Error *error)
{
    Assets *group = pack_load_group(preview->pack.text, preview->keys.text,
                                    preview->design.scenes[scene].group, error);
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
    if (!preview->words || !design_load(&preview->design, preview->game_group, error) ||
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
        looks_free(&preview->looks);
        rules_free(&preview->rules);
        design_free(&preview->design);
        assets_free(preview->scene_group);
        assets_free(preview->game_group);
        words_free(preview->words);
        fonts_free(preview->fonts);
        free(preview);
    }
}

const Design *preview_design(const Preview *preview)
{
    return &preview->design;
}

uint32_t preview_scene(const Preview *preview)
{
    return preview->scene;
}

uint8_t preview_seats(const Preview *preview)
{
    return preview->rules.seat_count;
}

void preview_send(Preview *preview, BakedPath *path, uint32_t species)
{
    Sea *sea = &preview->rules.sea;
    preview->solo.baked = path;
    preview->species = species;
    preview->swum = 0;
    sea->shoal.count = sea->shoal.last_serial = 0;
    if (path) {
        sea->spawner = spawner_new(random_seeded(0, STREAM_RULES), preview->rules.seat_count);
        spawner_send_along(&sea->spawner, &sea->shoal, species, 0);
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
        path->span / step_at_pace(path, preview->design.species[preview->species].pace) - 2;
    const uint32_t wanted = (uint32_t)clamp(seconds * TICKS_PER_SECOND, 0, fmaxf(last, 0));
    if (wanted < preview->swum) {
        preview_send(preview, path, preview->species);
    }
    for (; preview->swum < wanted; preview->swum++) {
        sea_swim(&preview->rules.sea);
    }
}

void preview_draw_ground(Preview *preview, uint64_t tick, DrawList *out)
{
    preview->rules.tick = tick;
    scenery_draw_ground(&preview->looks.scenery, &preview->rules, out);
    scenery_draw_light(&preview->rules, out);
}

void preview_draw_fish(const Preview *preview, DrawList *out)
{
    draw_fish(&preview->rules, &preview->looks, out);
}

void preview_draw_seats(const Preview *preview, DrawList *out)
{
    draw_panels(&preview->rules, &preview->looks, out);
}
