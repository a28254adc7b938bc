#include "app/games/bubbles/bubbles.h"

#include <stdlib.h>

#include "app/games/bubbles/bot.h"
#include "app/games/bubbles/draw.h"
#include "app/games/bubbles/lights.h"
#include "app/games/bubbles/proof.h"
#include "app/games/bubbles/schema.h"
#include "app/games/bubbles/sounds.h"
#include "app/games/bubbles/state.h"
#include "app/games/shared/data.h"
#include "app/games/shared/start.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

static void *bubbles_create(const GameSetup *setup, Error *error)
{
    Bubbles *game = memory_new(1, sizeof *game);
    if (!table_check(setup->seat_count, error) ||
        !data_load(&BUBBLES_SCHEMA, setup->assets, &game->rules, error) ||
        !bubbles_world_find_start(&game->rules, setup, &(uint32_t){0}, error)) {
        error_prepend(error, "bubbles");
        free(game);
        return NULL;
    }
    bubbles_world_init(&game->world, &game->rules, setup);
    bubbles_presentation_init(&game->presentation, &game->rules, setup);
    return game;
}

static void bubbles_destroy(void *state)
{
    Bubbles *game = state;
    if (game) {
        bubbles_presentation_free(&game->presentation);
        free(game);
    }
}

static bool bubbles_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    BubblesRules *rules = memory_new(1, sizeof *rules);
    /* Release 0.1.0 took any level that it could read. */
    const bool ok = data_load(&BUBBLES_SCHEMA, assets, rules, error) &&
                    (rules->version == 1 || proof_check_levels(rules, assets, error));
    free(rules);
    return ok;
}

static uint32_t bubbles_rules_version(const void *state)
{
    const Bubbles *game = state;
    return game->rules.version;
}

static void bubbles_save(const void *state, ByteWriter *out)
{
    const Bubbles *game = state;
    ranking_write(&game->world.context.ranking, out);
    day_best_write(&game->world.context.today, out);
}

static uint32_t bubbles_shots_per_credit(const void *state)
{
    const Bubbles *game = state;
    return game->rules.tuning.shots_per_credit;
}

static void bubbles_tick(void *state, const TickInput *input, GameEvents *to_cabinet)
{
    Bubbles *game = state;
    /* The panels follow the purses even while the game is paused. */
    game->presentation.input = *input;
    if (!input->paused) {
        bubbles_world_tick(&game->world, input, to_cabinet);
        bubbles_presentation_tick(&game->presentation, &game->world);
        bubbles_sounds_tick(&game->presentation, &game->world, to_cabinet);
        bubbles_lights_tick(&game->world, &game->presentation.rules->lights, to_cabinet);
    }
}

static Transform stage_of(const Bubbles *game, DrawList *out)
{
    const BubblesPresentation *presentation = &game->presentation;
    return transform_stage(out, presentation->fonts, presentation->words, presentation->looks,
                           presentation->tick);
}

/* One layer of every lane, so that effects can lie between two layers of them all. */
static void draw_lanes(const Bubbles *game, const Transform *stage,
                       void (*layer)(const LaneView *view))
{
    const BubblesWorld *world = &game->world;
    for (uint8_t i = 0; i < world->lanes.count; i++) {
        const Lane *lane = &world->lanes.items[i];
        if (!lane_shows(lane)) {
            continue;
        }
        const Transform whole = lane_ui_lane(stage, lane);
        const Transform transform = transform_within(&whole, lane_shift(lane), 1, 1);
        layer(&(LaneView){world, &game->presentation, &game->rules.art, &game->rules.colours,
                          stage->looks, lane, &world->matches[i], match_round(&world->matches[i]),
                          &game->presentation.lanes[i], transform,
                          transform_within(&transform, BOARD_ORIGIN, 1, 1)});
    }
}

static void bubbles_draw(const void *state, DrawList *out)
{
    const Bubbles *game = state;
    const BubblesArt *art = &game->rules.art;
    const Transform stage = stage_of(game, out);
    draw_frame(out, art->sky->frames, placed_at(STAGE_CENTRE));
    particles_draw(game->presentation.behind, out);
    draw_margins(&stage, &game->world);
    draw_lanes(game, &stage, draw_board);
    /* All that lies below is drawn at half the resolution, and the text above stays sharp. */
    if (game->presentation.input.low_quality) {
        draw_list_coarsen(out);
    }
    draw_lanes(game, &stage, draw_hud);
    draw_lanes(game, &stage, draw_launcher);
    particles_draw(game->presentation.above, out);
    draw_lanes(game, &stage, draw_messages);
    lane_ui_purses(&stage, &game->world.lanes, &game->presentation.input, art->panel,
                   words_say(stage.words, "bubbles.shots"));
}

static void bubbles_draw_debug(const void *state, DrawList *out)
{
    const Transform stage = stage_of(state, out);
    draw_lanes(state, &stage, draw_debug_lane);
}

static void bubbles_hash(const void *state, Hash *hash)
{
    const Bubbles *game = state;
    bubbles_world_hash(&game->world, hash);
}

static uint8_t bubbles_bot(const void *state, uint8_t seat, BotState *bot)
{
    const Bubbles *game = state;
    return bubbles_bot_buttons(&game->world, seat, bot);
}

static void bubbles_list_named_words(const void *state, WordVisitor visit, void *context)
{
    const BubblesRules *rules = &((const Bubbles *)state)->rules;
    for (const BubblesLevel *level = rules->levels; level < rules->levels + rules->level_count;
         level++) {
        visit(context, words_key("bubbles.level.%s", start_short_name(level->name)).text,
              level->title);
    }
}

static const char *const NAMED_KINDS[] = {"level", NULL};

static bool place_card(const void *state, uint8_t seat, Pose *pose)
{
    const Bubbles *game = state;
    return lanes_place_card(&game->world.lanes, seat, pose);
}

const GameType bubbles_game = {
    .name = "bubbles",
    .difficulty_help = "How long the guide and a turn are, and how soon rows push in",
    .create = bubbles_create,
    .destroy = bubbles_destroy,
    .schema = &BUBBLES_SCHEMA,
    .check = bubbles_check,
    .rules_version = bubbles_rules_version,
    .saves_ranking = true,
    .place_card = place_card,
    .save = bubbles_save,
    .shots_per_credit = bubbles_shots_per_credit,
    .tick = bubbles_tick,
    .draw = bubbles_draw,
    .draw_debug = bubbles_draw_debug,
    .hash = bubbles_hash,
    .bot = bubbles_bot,
    .start_kind = "level",
    .named_kinds = NAMED_KINDS,
    .list_named_words = bubbles_list_named_words,
    .particle_limit = bubbles_particle_limit,
};
