#include "app/games/bubbles/bubbles.h"

#include <stdlib.h>

#include "app/games/bubbles/draw.h"
#include "app/games/bubbles/state.h"
#include "app/games/bubbles/voice.h"
#include "app/games/shared/table.h"
#include "common/base/memory.h"

static void *bubbles_create(const GameSetup *setup, Error *error)
{
    Bubbles *game = memory_new(1, sizeof *game);
    if (!table_check(setup->seat_count, error) ||
        !programme_load(&game->programme, setup->assets, error)) {
        error_prepend(error, "bubbles");
        free(game);
        return NULL;
    }
    festival_init(&game->festival, &game->programme, setup);
    pageant_init(&game->pageant, &game->programme, setup);
    return game;
}

static void bubbles_destroy(void *state)
{
    Bubbles *game = state;
    if (game) {
        pageant_free(&game->pageant);
        free(game);
    }
}

static bool bubbles_check(const Assets *assets, GroupOpener open, void *context, Error *error)
{
    (void)open;
    (void)context;
    Programme *programme = memory_new(1, sizeof *programme);
    const bool ok = programme_load(programme, assets, error);
    free(programme);
    return ok;
}

static void bubbles_save(const void *state, ByteWriter *out)
{
    const Bubbles *game = state;
    ranking_write(&game->festival.house.ranking, out);
}

static uint32_t bubbles_shots_per_credit(const void *state)
{
    const Bubbles *game = state;
    return game->programme.tuning.shots_per_credit;
}

static void bubbles_tick(void *state, const TickInput *input, GameEvents *events)
{
    Bubbles *game = state;
    game->pageant.input = *input;
    if (!input->paused) {
        festival_tick(&game->festival, input, events);
        pageant_tick(&game->pageant, &game->festival);
        voice_tick(&game->pageant, &game->festival, events);
    }
}

static Easel stage_of(const Bubbles *game, DrawList *out)
{
    const Pageant *pageant = &game->pageant;
    return (Easel){out, pageant->fonts, pageant->words, pageant->tick, .scale = 1, .opacity = 1};
}

static void draw_lanes(const Bubbles *game, const Easel *stage, void (*layer)(const View *view))
{
    const Festival *festival = &game->festival;
    for (uint8_t i = 0; i < festival->lanes.count; i++) {
        const Easel easel = placard_lane(stage, &festival->lanes.items[i]);
        layer(&(View){festival, &game->pageant, &game->programme.art, &festival->lanes.items[i],
                      &festival->matches[i], &festival->matches[i].round, &game->pageant.lanes[i],
                      easel, easel_within(&easel, BOARD_ORIGIN, 1, 1)});
    }
}

static void bubbles_draw(const void *state, DrawList *out)
{
    const Bubbles *game = state;
    const Art *art = &game->programme.art;
    const Easel stage = stage_of(game, out);
    draw_frame(out, art->sky->frames, placed_at(STAGE_CENTRE));
    particles_draw(game->pageant.behind, out);
    draw_margins(&stage, &game->festival);
    draw_lanes(game, &stage, draw_board);
    if (game->pageant.input.low_quality) {
        draw_list_coarsen(out);
    }
    draw_lanes(game, &stage, draw_roof);
    draw_lanes(game, &stage, draw_launcher);
    particles_draw(game->pageant.above, out);
    draw_lanes(game, &stage, draw_messages);
    placard_purses(&stage, &game->festival.lanes, &game->pageant.input, art->panel,
                   words_say(stage.words, "bubbles.shots"));
}

static void bubbles_draw_debug(const void *state, DrawList *out)
{
    const Easel stage = stage_of(state, out);
    draw_lanes(state, &stage, draw_workings);
}

static void bubbles_hash(const void *state, Hash *hash)
{
    const Bubbles *game = state;
    festival_hash(&game->festival, hash);
}

static uint8_t bubbles_bot(const void *state, uint8_t seat, BotState *mind)
{
    const Bubbles *game = state;
    return festival_bot(&game->festival, seat, mind);
}

const GameType bubbles_game = {
    .name = "bubbles",
    .resumable = false, /* a board is not saved, so after a restart the credit is given back */
    .difficulty_help = "How long the guide and a turn are, and how soon rows push in",
    .create = bubbles_create,
    .destroy = bubbles_destroy,
    .check = bubbles_check,
    .save = bubbles_save,
    .shots_per_credit = bubbles_shots_per_credit,
    .tick = bubbles_tick,
    .draw = bubbles_draw,
    .draw_debug = bubbles_draw_debug,
    .hash = bubbles_hash,
    .bot = bubbles_bot,
};
