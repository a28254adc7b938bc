#include "tests/app/games/simulation.h"

#include <stdio.h>

#include "app/words/built_in.h"
#include "assets_packer/format/pack_file.h"
#include "common/gfx/font_load.h"

typedef struct LoadedGame {
    GameSetup setup;
    Assets *assets;
    Fonts *fonts;
    Translations *words;
} LoadedGame;

/* Loading is slow, so each group is kept for all the tests of a program. */
static struct {
    char name[64];
    Assets *assets;
} groups[16];

static FilePath other_pack;
static FilePath other_keys;

void game_sim_use_pack(const char *pack, const char *keys)
{
    other_pack = file_path("%s", pack);
    other_keys = file_path("%s", keys);
}

static Assets *load_group(const char *name)
{
    const FilePath pack = other_pack.text[0] ? other_pack : file_shipped(DEMO_PACK);
    const FilePath keys = other_pack.text[0] ? other_keys : file_shipped(DEMO_KEYS);
    Error error;
    Assets *assets = pack_load_group(pack.text, keys.text, name, &error);
    assert_done(assets, error);
    return assets;
}

static const Assets *group_named(const char *name)
{
    size_t i = 0;
    while (groups[i].assets && strcmp(groups[i].name, name) != 0) {
        assert_true(++i < COUNT_OF(groups));
    }
    if (!groups[i].assets) {
        snprintf(groups[i].name, sizeof groups[i].name, "%s", name);
        groups[i].assets = load_group(name);
    }
    return groups[i].assets;
}

static void serve_slots(GameSim *sim)
{
    for (uint8_t slot = 0; sim->type->wanted_group && slot < GAME_SLOTS; slot++) {
        const char *wanted = sim->type->wanted_group(sim->game, slot);
        if (wanted != sim->held[slot] && !(wanted && sim->loader_stalled)) {
            const uint8_t bit = (uint8_t)(1U << slot);
            sim->held[slot] = wanted;
            sim->input.loaded =
                wanted ? sim->input.loaded | bit : sim->input.loaded & (uint8_t)~bit;
            sim->type->hand_over(sim->game, slot,
                                 wanted && sim->real_groups ? group_named(wanted) : NULL);
        }
    }
}

void game_sim_load_groups(GameSim *sim)
{
    sim->real_groups = true;
    memset(sim->held, 0, sizeof sim->held);
    serve_slots(sim);
}

int game_sim_load(void **state, const GameType *type)
{
    Error error;
    LoadedGame *loaded = memory_new(1, sizeof *loaded);
    *state = loaded;
    loaded->assets = load_group(type->name);
    loaded->fonts = fonts_load(&error);
    assert_done(loaded->fonts, error);
    loaded->words = words_load(&error);
    assert_done(loaded->words, error);
    loaded->setup = (GameSetup){.assets = loaded->assets,
                                .fonts = loaded->fonts,
                                .seed = 1,
                                .seat_count = 6,
                                .words = loaded->words};
    return 0;
}

int game_sim_unload(void **state)
{
    LoadedGame *loaded = *state;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        assets_free(groups[i].assets);
        groups[i].assets = NULL;
    }
    words_free(loaded->words);
    fonts_free(loaded->fonts);
    assets_free(loaded->assets);
    free(loaded);
    return 0;
}

GameSim game_sim_open(const GameType *type, const GameSetup *setup)
{
    Error error;
    GameSim sim = {.type = type, .game = type->create(setup, &error)};
    assert_done(sim.game, error);
    return sim;
}

void game_sim_close(GameSim *sim)
{
    sim->type->destroy(sim->game);
}

void game_sim_seat_bots(GameSim *sim, uint8_t count)
{
    sim->bot_count = count;
    for (uint8_t seat = 0; seat < count; seat++) {
        sim->bots[seat].random = random_seeded(seat, 0);
        sim->input.seats[seat].purse.credits = 99;
    }
}

static void obey(const GameEvent *event, Purse *purse, SeatTotals *totals)
{
    switch (event->kind) {
    case GAME_BUY:
        if (totals->buy_timer == 0 && (purse->credits > 0 || purse->free_play)) {
            totals->buy_timer = BOOKS_DELAY;
        }
        break;
    case GAME_SPEND:
        assert_in_range(event->amount, 1, purse->shots);
        purse->shots -= event->amount;
        totals->spent += event->amount;
        totals->firings++;
        break;
    case GAME_SCORE:
        assert_true(purse->playing);
        purse->score += event->amount;
        purse->tickets_won = purse->score / POINTS_PER_TICKET;
        totals->won += event->amount;
        break;
    case GAME_BOOKMARK:
        totals->bookmark = event->amount;
        purse->bookmark = 0;
        break;
    case GAME_OVER:
        assert_true(purse->playing && totals->buy_timer == 0);
        totals->over_timer = totals->over_timer > 0 ? totals->over_timer : BOOKS_DELAY;
        break;
    default:
        break;
    }
}

static void settle(const GameSim *sim, Purse *purse, SeatTotals *totals)
{
    if (totals->over_timer > 0 && --totals->over_timer == 0) {
        *purse = (Purse){.free_play = purse->free_play,
                         .credits = purse->credits,
                         .tickets_owed = purse->tickets_owed + purse->tickets_won};
        totals->games_over++;
    }
    if (totals->buy_timer > 0 && --totals->buy_timer == 0) {
        purse->credits -= !purse->free_play;
        purse->shots += sim->type->shots_per_credit(sim->game);
        purse->playing = true;
        totals->purchases++;
    }
}

static void run_tick(GameSim *sim)
{
    SeatInput *seats = sim->input.seats;
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        if (seat < sim->bot_count) {
            seats[seat].held = sim->type->bot(sim->game, seat, &sim->bots[seat]);
        }
        seats[seat].pressed = seats[seat].held & (uint8_t)~sim->was_held[seat];
        sim->was_held[seat] = seats[seat].held;
    }
    serve_slots(sim);
    sim->events.count = 0;
    sim->type->tick(sim->game, &sim->input, &sim->events);
    for (uint32_t i = 0; i < sim->events.count; i++) {
        const GameEvent *event = &sim->events.items[i];
        obey(event, &seats[event->seat].purse, &sim->totals[event->seat]);
    }
    for (uint8_t seat = 0; seat < (uint8_t)SEAT_LIMIT; seat++) {
        settle(sim, &seats[seat].purse, &sim->totals[seat]);
    }
}

void game_sim_run(GameSim *sim, uint32_t ticks)
{
    for (uint32_t tick = 0; tick < ticks; tick++) {
        run_tick(sim);
    }
}

void game_sim_restart(GameSim *sim, const GameSetup *setup, uint8_t seat)
{
    Purse purse = sim->input.seats[seat].purse;
    purse.bookmark = sim->totals[seat].bookmark & ~BOOKMARK_SHOT_BEGUN;
    game_sim_close(sim);
    *sim = game_sim_open(sim->type, setup);
    sim->input.seats[seat].purse = purse;
    game_sim_run(sim, 2);
}

void game_sim_tap(GameSim *sim, uint8_t seat, uint8_t buttons)
{
    sim->input.seats[seat].held = buttons;
    run_tick(sim);
    sim->input.seats[seat].held = 0;
    run_tick(sim);
}

uint64_t game_sim_hash(const GameSim *sim)
{
    Hash hash = {0};
    sim->type->hash(sim->game, &hash);
    return hash.value;
}

void assert_translated(const Translations *words, const char *key, const char *english)
{
    const Translation *entry = words_find(words, LANGUAGE_CHINESE, key);
    if (!entry) {
        fail_test("zh_CN.po lacks '%s'", key);
    }
    assert_string_equal(entry->english, english);
    assert_null(words_find(words, LANGUAGE_ENGLISH, key));
}
