#include "app/games/ski/ski.h"

#include <stdlib.h>

#include "app/games/shared/data.h"
#include "app/games/shared/lane_ui.h"
#include "app/games/shared/table.h"
#include "app/games/ski/bot.h"
#include "app/games/ski/draw.h"
#include "app/games/ski/schema.h"
#include "app/games/ski/state.h"
#include "common/base/memory.h"

static void ski_destroy(void *state)
{
    Ski *game = state;
    if (game) {
        ski_presentation_free(&game->presentation);
        free(game);
    }
}

static void *ski_create(const GameSetup *setup, Error *error)
{
    Ski *game = memory_new(1, sizeof *game);
    if (!table_check(setup->seat_count, error) ||
        !data_load(&SKI_SCHEMA, setup->assets, &game->rules, error) ||
        !ski_world_init(&game->world, &game->rules, setup, error)) {
        error_prepend(error, "ski");
        ski_destroy(game);
        return NULL;
    }
    ski_presentation_init(&game->presentation, &game->world, setup);
    return game;
}

static bool ski_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    return data_check(&SKI_SCHEMA, assets, error);
}

static uint32_t ski_rules_version(const void *state)
{
    const Ski *game = state;
    return game->rules.version;
}

static void ski_save(const void *state, ByteWriter *out)
{
    const Ski *game = state;
    ranking_write(&game->world.records.ranking, out);
    sky_write(&game->world.records.sky, out);
    if (ski_has_races(&game->rules)) {
        ghosts_write(&game->world.records.ghosts, out);
        day_best_write(&game->world.records.today, out);
    }
}

static uint32_t ski_shots_per_credit(const void *state)
{
    const Ski *game = state;
    return game->rules.tuning.tries_per_credit;
}

static void ski_tick(void *state, const TickInput *input, GameEvents *to_cabinet)
{
    Ski *game = state;
    /* Both see a pause too, since a run comes back from one through a countdown. */
    ski_world_tick(&game->world, input, to_cabinet);
    ski_presentation_tick(&game->presentation, &game->world, input, to_cabinet);
}

static Transform stage_of(const Ski *game, DrawList *out)
{
    const SkiPresentation *presentation = &game->presentation;
    return transform_stage(out, presentation->fonts, presentation->words, presentation->looks,
                           presentation->tick);
}

static void ski_draw(const void *state, DrawList *out)
{
    const Ski *game = state;
    const SkiWorld *world = &game->world;
    const SkiPresentation *presentation = &game->presentation;
    const Transform stage = stage_of(game, out);
    Transform lanes[LANE_LIMIT];
    transform_sprite(&stage, game->rules.art.backdrop, 0, STAGE_CENTRE, 1);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        lanes[i] = lane_ui_lane(&stage, &world->lanes.items[i]);
        if (lane_shows(&world->lanes.items[i])) {
            ski_draw_slope(world, presentation, i, &lanes[i]);
            ski_draw_rivals(world, presentation, i, &lanes[i]);
            ski_draw_skier(&world->slopes[i], &presentation->slopes[i], &lanes[i]);
        }
    }
    particles_draw(presentation->particles, out);
    /* All that lies below is drawn at half the resolution, and the text above stays sharp. */
    if (presentation->input.low_quality) {
        draw_list_coarsen(out);
    }
    ski_draw_margins(world, &stage);
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        if (!lane_shows(&world->lanes.items[i])) {
            continue;
        }
        ski_draw_overlay(world, presentation, i, &lanes[i]);
        /* A burn-in is to show the slopes at their busiest, so no card covers them. */
        if (!presentation->burn_in) {
            ski_draw_cards(world, presentation, i, &lanes[i]);
        }
    }
    particles_draw(presentation->fireworks, out);
    lane_ui_purses(&stage, &world->lanes, &presentation->input, game->rules.art.panel, NULL);
}

static void ski_draw_debug(const void *state, DrawList *out)
{
    const Ski *game = state;
    const Transform stage = stage_of(game, out);
    for (uint8_t i = 0; i < game->world.lanes.count; i++) {
        const Transform lane = lane_ui_lane(&stage, &game->world.lanes.items[i]);
        ski_draw_boxes(&game->world.slopes[i].descent, game->presentation.slopes[i].form, &lane);
    }
}

static void ski_hash(const void *state, Hash *hash)
{
    const Ski *game = state;
    ski_world_hash(&game->world, hash);
}

static uint8_t ski_bot(const void *state, uint8_t seat, BotState *bot)
{
    const Ski *game = state;
    return ski_bot_buttons(&game->world, seat, bot);
}

static void ski_list_named_words(const void *state, WordVisitor visit, void *context)
{
    const SkiRules *rules = &((const Ski *)state)->rules;
    for (const SkiLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        visit(context, words_key("ski.level.%s", level->name).text, level->name);
    }
}

static const char *const NAMED_KINDS[] = {"level", NULL};

static bool place_card(const void *state, uint8_t seat, Pose *pose)
{
    const Ski *game = state;
    return lanes_place_card(&game->world.lanes, seat, pose);
}

const GameType ski_game = {
    .name = "ski",
    .difficulty_help = "How fast the slopes are",
    .create = ski_create,
    .destroy = ski_destroy,
    .schema = &SKI_SCHEMA,
    .check = ski_check,
    .rules_version = ski_rules_version,
    .place_card = place_card,
    .save = ski_save,
    .shots_per_credit = ski_shots_per_credit,
    .tick = ski_tick,
    .draw = ski_draw,
    .draw_debug = ski_draw_debug,
    .hash = ski_hash,
    .bot = ski_bot,
    .start_kind = "level",
    .named_kinds = NAMED_KINDS,
    .list_named_words = ski_list_named_words,
    .particle_limit = ski_particle_limit,
};
