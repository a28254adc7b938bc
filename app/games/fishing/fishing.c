#include "app/games/fishing/fishing.h"

#include <stdlib.h>
#include <string.h>

#include "app/games/fishing/burn_in.h"
#include "app/games/fishing/draw.h"
#include "app/games/fishing/schema.h"
#include "app/games/fishing/shows.h"
#include "app/games/fishing/state.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

static void fishing_destroy(void *state)
{
    Fishing *game = state;
    if (game) {
        fishing_presentation_free(&game->presentation);
        fishing_world_free(&game->world);
        fishing_rules_free(&game->rules);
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
    if (!check_setup(setup, error) || !fishing_rules_load(&game->rules, setup->assets, error) ||
        !fishing_world_find_start(&game->rules, setup, &(uint32_t){0}, error) ||
        (setup->load > 0 && !burn_in_check(&game->rules, error))) {
        error_prepend(error, "fishing");
        fishing_destroy(game);
        return NULL;
    }
    fishing_rules_set_difficulty(&game->rules, setup->difficulty);
    fishing_world_init(&game->world, &game->rules, setup);
    fishing_presentation_init(&game->presentation, &game->world, setup);
    return game;
}

/* Beyond the game's own group, it looks into each group that a scene names. */
static bool fishing_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    FishingRules *rules = memory_new(1, sizeof *rules);
    bool ok =
        fishing_rules_load(rules, assets, error) && scenery_check(rules, open, context, error);
    fishing_rules_free(rules);
    free(rules);
    return ok;
}

static const char *fishing_wanted_group(const void *state, uint8_t slot)
{
    const Fishing *game = state;
    return scene_cycle_wanted_group(&game->world.sea.cycle, &game->rules, slot);
}

static void fishing_hand_over(void *state, uint8_t slot, const Assets *group)
{
    Fishing *game = state;
    game->presentation.scenery.slots[slot] = backdrop_of(group);
}

static uint32_t fishing_rules_version(const void *state)
{
    const Fishing *game = state;
    return game->rules.version;
}

static void fishing_save(const void *state, ByteWriter *out)
{
    const Fishing *game = state;
    records_write(&game->world.records, out);
}

static bool fishing_is_busy(const void *state)
{
    const Fishing *game = state;
    return records_are_being_signed(&game->world.records);
}

static const char *fishing_occasion(const void *state)
{
    const FishingWorld *world = &((const Fishing *)state)->world;
    if (world->sea.cycle.wave > 0) {
        return "scene_change";
    }
    if (world->fight.stage != FIGHT_NONE) {
        return "boss";
    }
    return world->bonus.stage != BONUS_NONE ? "bonus_round" : NULL;
}

static uint32_t fishing_shots_per_credit(const void *state)
{
    const Fishing *game = state;
    return game->rules.tuning.shots_per_credit;
}

static void fishing_tick(void *state, const TickInput *input, GameEvents *to_cabinet)
{
    Fishing *game = state;
    /* The panels follow the purses even while the game is paused. */
    fishing_presentation_read_input(&game->presentation, &game->world, input);
    if (!input->paused) {
        fishing_world_tick(&game->world, input, to_cabinet);
        fishing_presentation_tick(&game->presentation, &game->world, to_cabinet);
        shows_tick(&game->presentation, &game->world, to_cabinet);
    }
}

static void fishing_draw(const void *state, DrawList *out)
{
    const Fishing *game = state;
    const FishingWorld *world = &game->world;
    const FishingPresentation *presentation = &game->presentation;
    scenery_draw_ground(&presentation->scenery, world, out);
    if (!presentation->low_quality) {
        scenery_draw_light(world, out);
        draw_gloom(world, out);
    }
    draw_fish(world, presentation, out);
    scenery_draw_wave(&presentation->scenery, world, out);
    draw_shots(world, presentation, out);
    draw_held(world, presentation, out);
    draw_catches(world, presentation, out);
    /* All that lies below is drawn at half the resolution, and the text above stays sharp. */
    if (presentation->low_quality) {
        draw_list_coarsen(out);
    }
    draw_marks(world, presentation, out);
    draw_attacks(world, presentation, out);
    draw_panels(world, presentation, out);
    draw_prizes(world, presentation, out);
    draw_fight(world, presentation, out);
    draw_rounds(world, presentation, out);
    draw_goals(world, presentation, out);
    draw_victory(world, presentation, out);
    draw_prompts(world, presentation, out);
    draw_attract(world, presentation, out);
}

static void fishing_draw_debug(const void *state, DrawList *out)
{
    const Fishing *game = state;
    draw_debug(&game->world, &game->presentation, out);
}

static void fishing_hash(const void *state, Hash *hash)
{
    const Fishing *game = state;
    fishing_world_hash(&game->world, hash);
}

static uint8_t fishing_bot(const void *state, uint8_t seat, BotState *bot)
{
    const Fishing *game = state;
    return fishing_world_bot(&game->world, seat, bot);
}

static void fishing_list_named_words(const void *state, WordVisitor visit, void *context)
{
    const Fishing *game = state;
    list_captions(&game->rules, visit, context);
}

static uint32_t fishing_particle_limit(const char *file_name)
{
    const bool is_ambience = strncmp(file_name, "ambience-", strlen("ambience-")) == 0;
    return is_ambience ? PARTICLES_BELOW_LIMIT : PARTICLES_ABOVE_LIMIT;
}

static const char *const NAMED_KINDS[] = {"species", "weapon", "round", NULL};

const GameType fishing_game = {
    .name = "fishing",
    .difficulty_help = "How many hits a fish takes",
    .create = fishing_create,
    .destroy = fishing_destroy,
    .schema = &FISHING_SCHEMA,
    .check = fishing_check,
    .rules_version = fishing_rules_version,
    .wanted_group = fishing_wanted_group,
    .hand_over = fishing_hand_over,
    .saves_ranking = true,
    .save = fishing_save,
    .is_busy = fishing_is_busy,
    .occasion = fishing_occasion,
    .shots_per_credit = fishing_shots_per_credit,
    .tick = fishing_tick,
    .draw = fishing_draw,
    .draw_debug = fishing_draw_debug,
    .hash = fishing_hash,
    .bot = fishing_bot,
    .start_kind = "scene",
    .named_kinds = NAMED_KINDS,
    .list_named_words = fishing_list_named_words,
    .particle_limit = fishing_particle_limit,
};
