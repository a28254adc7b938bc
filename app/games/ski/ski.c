#include "app/games/ski/ski.h"

#include <stdlib.h>

#include "app/games/shared/placards.h"
#include "app/games/shared/table.h"
#include "app/games/ski/pilot.h"
#include "app/games/ski/state.h"
#include "common/base/memory.h"

static void ski_destroy(void *state)
{
    Ski *game = state;
    if (game) {
        ski_looks_free(&game->looks);
        free(game);
    }
}

static void *ski_create(const GameSetup *setup, Error *error)
{
    Ski *game = memory_new(1, sizeof *game);
    if (!table_check(setup->seat_count, error) ||
        !ski_design_load(&game->design, setup->assets, error)) {
        error_prepend(error, "ski");
        ski_destroy(game);
        return NULL;
    }
    race_init(&game->race, &game->design, setup);
    ski_looks_init(&game->looks, &game->race, setup);
    return game;
}

static bool ski_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    SkiDesign *design = memory_new(1, sizeof *design);
    const bool ok = ski_design_load(design, assets, error);
    free(design);
    return ok;
}

static void ski_save(const void *state, ByteWriter *out)
{
    const Ski *game = state;
    ranking_write(&game->race.honours.ranking, out);
    sky_write(&game->race.honours.sky, out);
}

static uint32_t ski_shots_per_credit(const void *state)
{
    const Ski *game = state;
    return game->design.tuning.tries_per_credit;
}

static void ski_tick(void *state, const TickInput *input, GameEvents *events)
{
    Ski *game = state;
    race_tick(&game->race, input, events);
    ski_looks_tick(&game->looks, &game->race, input, events);
}

static Easel stage_of(const Ski *game, DrawList *out)
{
    return (Easel){out,        game->looks.fonts, game->looks.words, game->looks.tick,
                   .scale = 1, .opacity = 1};
}

static void ski_draw(const void *state, DrawList *out)
{
    const Ski *game = state;
    const Race *race = &game->race;
    const SkiLooks *looks = &game->looks;
    const Easel stage = stage_of(game, out);
    Easel lanes[LANE_LIMIT];
    easel_sprite(&stage, game->design.art.backdrop, 0, STAGE_CENTRE, 1);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        lanes[i] = placard_lane(&stage, &race->lanes.items[i]);
        ski_draw_slope(race, looks, i, &lanes[i]);
        ski_draw_skier(&race->slopes[i], &looks->slopes[i], &lanes[i]);
    }
    particles_draw(looks->particles, out);
    if (looks->input.low_quality) {
        draw_list_coarsen(out);
    }
    ski_draw_wings(race, &stage);
    for (uint8_t i = 0; i < race->lanes.count; i++) {
        ski_draw_overlay(race, looks, i, &lanes[i]);
        if (!looks->burning) {
            ski_draw_cards(race, looks, i, &lanes[i]);
        }
    }
    particles_draw(looks->fireworks, out);
    placard_purses(&stage, &race->lanes, &looks->input, game->design.art.panel, NULL);
}

/* The boxes that touch: the skier's takes in both lanes during a turn. */
static void ski_draw_debug(const void *state, DrawList *out)
{
    const Ski *game = state;
    const Easel stage = stage_of(game, out);
    for (uint8_t i = 0; i < game->race.lanes.count; i++) {
        const Easel lane = placard_lane(&stage, &game->race.lanes.items[i]);
        const Descent *descent = &game->race.slopes[i].descent;
        const float both = descent->turn > 0 ? RIGHT_LANE_X - LEFT_LANE_X : 0;
        easel_box(&lane, (Vec2){both > 0 ? 0 : ski_x(descent_x(descent)), SKIER_Y},
                  (Vec2){SKIER_BOX + both, SKIER_BOX}, colour_fade(EASEL_GREEN, 0.5F));
        for (uint32_t k = 0; k < descent->count; k++) {
            const Item *item = descent_item(descent, k);
            easel_box(&lane,
                      (Vec2){ski_x(item->lane ? RIGHT_LANE_X : LEFT_LANE_X),
                             ski_y(item->cell * CELL_STEPS, descent->travelled)},
                      (Vec2){ITEM_BOX, ITEM_BOX},
                      colour_fade(EASEL_RED, item->thing == THING_NONE ? 0 : 0.4F));
        }
    }
}

static void ski_hash(const void *state, Hash *hash)
{
    const Ski *game = state;
    race_hash(&game->race, hash);
}

static uint8_t ski_bot(const void *state, uint8_t seat, BotState *mind)
{
    const Race *race = &((const Ski *)state)->race;
    const Lane *lane = lanes_of_seat(&race->lanes, seat);
    const Slope *slope =
        lane && lane->tenure == LANE_TAKEN ? &race->slopes[lane - race->lanes.items] : NULL;
    const uint32_t whim = random_below(&mind->random, 40);
    if (slope && slope->phase != PHASE_OVER) {
        return (uint8_t)(pilot_steer(&slope->descent, mind, true) | (whim == 0   ? BUTTON_POWER
                                                                     : whim == 1 ? BUTTON_FIRE
                                                                                 : 0));
    }
    if (slope && slope->aftermath == AFTER_SIGNING) {
        return whim == 0 ? BUTTON_FIRE : whim < 10 ? BUTTON_UP : 0;
    }
    return whim < 2 ? BUTTON_FIRE : 0;
}

const GameType ski_game = {
    .name = "ski",
    .difficulty_help = "How fast the slopes are",
    .create = ski_create,
    .destroy = ski_destroy,
    .check = ski_check,
    .save = ski_save,
    .shots_per_credit = ski_shots_per_credit,
    .tick = ski_tick,
    .draw = ski_draw,
    .draw_debug = ski_draw_debug,
    .hash = ski_hash,
    .bot = ski_bot,
};
