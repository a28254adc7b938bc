#include "app/preview/scene_reel.h"

#include <stdlib.h>
#include <string.h>

static void keep_key(SceneReel *reel)
{
    const FishList *fish = &reel->world.sea.fish;
    Sea *key = &reel->keys[reel->key_count++];
    *key = reel->world.sea;
    key->fish.items = memory_new(fish->count + 1, sizeof(Fish));
    memcpy(key->fish.items, fish->items, fish->count * sizeof(Fish));
}

static void go_to_key(SceneReel *reel, uint32_t index)
{
    Sea *sea = &reel->world.sea;
    Fish *items = sea->fish.items;
    *sea = reel->keys[index];
    sea->fish.items = memcpy(items, sea->fish.items, sea->fish.count * sizeof(Fish));
    reel->tick = index * reel->key_ticks;
}

static void leave_only_waves(FishList *fish_list)
{
    for (Fish *fish = fish_list->items; fish < fish_list->items + fish_list->count; fish++) {
        fish->gone |= !fish->wave;
    }
    fish_list_sweep(fish_list);
}

void scene_reel_open(SceneReel *reel, const FishingRules *rules, ReelSetup setup)
{
    scene_reel_close(reel);
    const FishingScene *scene = &rules->scenes[setup.scene];
    reel->setup = setup;
    reel->length = scene->time;
    reel->key_ticks = scene->time / REEL_KEY_LIMIT + 1;
    reel->world.rules = rules;
    reel->world.seat_count = setup.seat_count;
    Sea *sea = &reel->world.sea;
    sea_init(sea, rules, spawner_capacity(rules), random_seeded(setup.seed, STREAM_WORLD),
             setup.seat_count);
    sea->cycle.changes = setup.scene;
    sea->formation_run = spawner_open_scene(&sea->spawner, &sea->fish, scene);
    if (setup.only_waves) {
        leave_only_waves(&sea->fish);
    }
    keep_key(reel);
}

void scene_reel_close(SceneReel *reel)
{
    for (uint32_t i = 0; i < reel->key_count; i++) {
        free(reel->keys[i].fish.items);
    }
    sea_free(&reel->world.sea);
    memset(reel, 0, sizeof *reel);
}

static void step(SceneReel *reel)
{
    Sea *sea = &reel->world.sea;
    reel->world.events.count = 0;
    /* With no further scene loaded, this one never ends. */
    sea_tick(sea, 0, &reel->world.events);
    sea->called_boss = NULL;
    if (reel->setup.only_waves) {
        leave_only_waves(&sea->fish);
    }
    if (++reel->tick == reel->key_count * reel->key_ticks) {
        keep_key(reel);
    }
}

void scene_reel_seek(SceneReel *reel, uint32_t tick)
{
    tick = tick < reel->length ? tick : reel->length;
    const uint32_t nearest = tick / reel->key_ticks;
    const uint32_t key = nearest < reel->key_count ? nearest : reel->key_count - 1;
    if (tick < reel->tick || key * reel->key_ticks > reel->tick) {
        go_to_key(reel, key);
    }
    while (reel->tick < tick) {
        step(reel);
    }
    reel->world.tick = tick;
}
