#include "app/games/fishing/fishing.h"

#include <stdlib.h>

#include "app/games/fishing/bot.h"
#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/draw.h"
#include "app/games/fishing/state.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

static void fishing_destroy(void *state)
{
    Fishing *game = state;
    if (game) {
        looks_free(&game->looks);
        rules_free(&game->rules);
        design_free(&game->design);
        free(game);
    }
}

static bool check_setup(const GameSetup *setup, Error *error)
{
    return table_check(setup->seat_count, error) &&
           (setup->load <= BURN_IN_LOAD_LIMIT ||
            error_set(error, "the load can be at most %d", BURN_IN_LOAD_LIMIT));
}

static void *fishing_create(const GameSetup *setup, Error *error)
{
    Fishing *game = memory_new(1, sizeof *game);
    if (!check_setup(setup, error) || !design_load(&game->design, setup->assets, error) ||
        (setup->load > 0 && !burn_in_check(&game->design, error))) {
        error_prepend(error, "fishing");
        fishing_destroy(game);
        return NULL;
    }
    design_set_difficulty(&game->design, setup->difficulty);
    rules_init(&game->rules, &game->design, setup);
    looks_init(&game->looks, &game->rules, setup);
    return game;
}

static bool fishing_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    Design *design = memory_new(1, sizeof *design);
    bool ok = design_load(design, assets, error) && scenery_check(design, open, context, error);
    design_free(design);
    free(design);
    return ok;
}

static const char *fishing_wanted_group(const void *state, uint8_t slot)
{
    const Fishing *game = state;
    return tide_wanted_group(&game->rules.sea.tide, &game->design, slot);
}

static void fishing_hand_over(void *state, uint8_t slot, const Assets *group)
{
    Fishing *game = state;
    game->looks.scenery.slots[slot] = backdrop_of(group);
}

static void fishing_save(const void *state, ByteWriter *out)
{
    const Fishing *game = state;
    ranking_write(&game->looks.ranking, out);
}

static uint32_t fishing_shots_per_credit(const void *state)
{
    const Fishing *game = state;
    return game->design.tuning.shots_per_credit;
}

static void fishing_tick(void *state, const TickInput *input, GameEvents *events)
{
    Fishing *game = state;
    looks_read_input(&game->looks, &game->rules, input);
    if (!input->paused) {
        rules_tick(&game->rules, input, events);
        looks_tick(&game->looks, &game->rules, events);
    }
}

static void fishing_draw(const void *state, DrawList *out)
{
    const Fishing *game = state;
    const Rules *rules = &game->rules;
    const Looks *looks = &game->looks;
    scenery_draw_ground(&looks->scenery, rules, out);
    if (!looks->low_quality) {
        scenery_draw_light(rules, out);
    }
    draw_fish(rules, looks, out);
    scenery_draw_wave(&looks->scenery, rules, out);
    draw_weapons(rules, looks, out);
    draw_catches(rules, looks, out);
    if (looks->low_quality) {
        draw_list_coarsen(out);
    }
    draw_panels(rules, looks, out);
    draw_prizes(rules, looks, out);
    draw_signs(rules, looks, out);
    draw_attract(rules, looks, out);
}

static void fishing_draw_debug(const void *state, DrawList *out)
{
    const Fishing *game = state;
    draw_debug(&game->rules, &game->looks, out);
}

static void fishing_hash(const void *state, Hash *hash)
{
    const Fishing *game = state;
    rules_hash(&game->rules, hash);
}

static uint8_t fishing_bot(const void *state, uint8_t seat, BotMind *mind)
{
    const Fishing *game = state;
    return bot_play(&game->rules, seat, mind);
}

const GameType fishing_game = {
    .name = "fishing",
    .resumable = true,
    .difficulty_help = "How many hits a fish takes",
    .create = fishing_create,
    .destroy = fishing_destroy,
    .check = fishing_check,
    .wanted_group = fishing_wanted_group,
    .hand_over = fishing_hand_over,
    .save = fishing_save,
    .shots_per_credit = fishing_shots_per_credit,
    .tick = fishing_tick,
    .draw = fishing_draw,
    .draw_debug = fishing_draw_debug,
    .hash = fishing_hash,
    .bot = fishing_bot,
};
