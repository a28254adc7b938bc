#include "tools/editors/studio/scene_offer.h"

enum {
    MEASURED_TICKS = 20 * 60 * TICKS_PER_SECOND, /* or one run, of a scene that is longer */
    SAMPLE_TICKS = 10,
    SAMPLES_A_STEP = 70,
};

void scene_offer_free(SceneOffer *offer)
{
    scene_reel_close(&offer->reel);
}

static uint32_t run_count(const SceneOffer *offer)
{
    return MEASURED_TICKS / offer->reel.length + 1;
}

float scene_offer_progress(const SceneOffer *offer)
{
    if (offer->reel.length == 0) {
        return 0;
    }
    return fminf(1,
                 ((float)offer->runs_done + (float)offer->reel.tick / (float)offer->reel.length) /
                     (float)run_count(offer));
}

static void add_sample(Heat *heat, const FishList *list, uint8_t seat_count)
{
    for (const Fish *fish = list->items; fish < list->items + list->count; fish++) {
        /* All share a boss, wherever it swims. */
        if (!fish_is_in_play(fish) || list->rules->species[fish->species].size == SIZE_BOSS) {
            continue;
        }
        const Vec2 at = fish->pose.at;
        heat->cells[(int)at.y / HEAT_CELL][(int)at.x / HEAT_CELL] += (float)fish->worth;
        for (uint8_t seat = 0; seat < seat_count; seat++) {
            const Vec2 away = vec2_subtract(at, seat_water(seat_count, seat));
            heat->seats[seat] +=
                vec2_dot(away, away) <= SEAT_REACH * SEAT_REACH ? (float)fish->worth : 0;
        }
    }
}

bool scene_offer_step(SceneOffer *offer, const Preview *preview)
{
    SceneReel *reel = &offer->reel;
    ReelSetup setup = {preview_scene(preview), preview_seats(preview), .seed = 1};
    if (offer->revision != preview_revision(preview) || reel->setup.scene != setup.scene ||
        reel->setup.seat_count != setup.seat_count) {
        offer->revision = preview_revision(preview);
        offer->runs_done = 0;
        offer->heat = (Heat){0};
        scene_reel_open(reel, preview_rules(preview), setup);
    }
    for (int sample = 0; sample < SAMPLES_A_STEP && offer->runs_done < run_count(offer); sample++) {
        scene_reel_seek(reel, reel->tick + SAMPLE_TICKS);
        add_sample(&offer->heat, &reel->world.sea.fish, setup.seat_count);
        if (reel->tick < reel->length) {
            continue;
        }
        setup.seed += ++offer->runs_done;
        scene_reel_open(reel, preview_rules(preview), setup);
        return true;
    }
    return false;
}
