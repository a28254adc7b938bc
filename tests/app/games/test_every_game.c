/* What game.h promises of every game in the list, whichever they are.
 * Usage: test_every_game [GAME PACK KEYS], to try only that game, from another pack. */
#include "app/games/games.h"
#include "app/games/shared/schema.h"
#include "app/games/shared/table.h"
#include "tests/app/games/simulation.h"

enum { DRAW_LIMIT = 1 << 14, DRAW_EVERY = 50, PLAY_TICKS = 30 * TICKS_PER_SECOND };

static const GameType *type;

static GameSetup setup_for(void **state, uint8_t seat_count)
{
    GameSetup setup = *(const GameSetup *)*state;
    setup.seat_count = seat_count;
    /* Any value that a setting allows will do, and a choice's lowest is 0. */
    for (size_t i = 0; i < GAME_SETTING_LIMIT; i++) {
        setup.settings[i] = type->settings[i].low;
    }
    return setup;
}

/* The first seat is a bot's, and the others press buttons at random. The simulation fails the test
 * if the game spends or scores what it may not. */
static void play(GameSim *sim, uint8_t seat_count, uint32_t ticks, DrawList *list)
{
    Random random = random_seeded(seat_count, 0);
    game_sim_seat_bots(sim, 1);
    for (uint8_t seat = 1; seat < seat_count; seat++) {
        sim->input.seats[seat].purse.credits = 2;
    }
    for (uint32_t tick = 0; tick < ticks; tick++) {
        /* They start later, so that the bot is not left waiting for a lane. */
        const bool changing = tick > 3 * TICKS_PER_SECOND && tick % 8 == 0;
        for (uint8_t seat = 1; seat < seat_count && changing; seat++) {
            sim->input.seats[seat].held = (uint8_t)(random_u32(&random) & BUTTON_ALL);
        }
        game_sim_run(sim, 1);
        if (list && tick % DRAW_EVERY == 0) {
            draw_list_clear(list);
            type->draw(sim->game, list);
            assert_true(draw_list_count(list) > 0);
            assert_int_equal(draw_list_dropped(list), 0);
            type->draw_debug(sim->game, list);
        }
    }
}

static void its_bot_buys_and_scores_on_every_layout(void **state)
{
    DrawList *list = draw_list_new(DRAW_LIMIT);
    for (uint8_t seats = 1; seats <= (uint8_t)SEAT_LIMIT; seats++) {
        const GameSetup setup = setup_for(state, seats);
        if (!table_has_layout(seats)) {
            assert_null(type->create(&setup, NULL));
            continue;
        }
        GameSim sim = game_sim_open(type, &setup);
        assert_in_range(type->rules_version(sim.game), 1, type->schema->newest_version);
        play(&sim, seats, PLAY_TICKS, list);
        assert_true(sim.totals[0].purchases > 0 && sim.totals[0].won > 0);
        game_sim_close(&sim);
    }
    draw_list_free(list);
}

static uint64_t hash_after_play(void **state, uint64_t seed, bool low_quality, DrawList *list)
{
    GameSetup setup = setup_for(state, 4);
    setup.seed = seed;
    GameSim sim = game_sim_open(type, &setup);
    sim.input.low_quality = low_quality;
    play(&sim, setup.seat_count, PLAY_TICKS, list);
    const uint64_t hash = game_sim_hash(&sim);
    game_sim_close(&sim);
    return hash;
}

static void its_world_follows_the_seed_and_not_the_drawing(void **state)
{
    DrawList *list = draw_list_new(DRAW_LIMIT);
    const uint64_t undrawn = hash_after_play(state, 1, false, NULL);
    assert_int_equal(hash_after_play(state, 1, true, list), undrawn);
    assert_int_not_equal(hash_after_play(state, 2, false, NULL), undrawn);
    draw_list_free(list);
}

static void it_stands_still_while_paused(void **state)
{
    const GameSetup setup = setup_for(state, 2);
    GameSim sim = game_sim_open(type, &setup);
    play(&sim, setup.seat_count, PLAY_TICKS / 3, NULL);
    sim.input.paused = true;
    game_sim_run(&sim, 1); /* in which it may note the pause */
    const uint64_t hash = game_sim_hash(&sim);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        game_sim_run(&sim, 1);
        assert_int_equal(sim.events.count, 0);
    }
    assert_int_equal(game_sim_hash(&sim), hash);
    game_sim_close(&sim);
}

static Bytes save(const GameSim *sim, uint8_t room[GAME_SAVE_LIMIT])
{
    ByteWriter writer = bytes_writer(room, GAME_SAVE_LIMIT);
    type->save(sim->game, &writer);
    assert_false(writer.failed);
    return bytes_written(&writer);
}

static bool same_bytes(Bytes one, Bytes other)
{
    return one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
}

/* The game is never drawn, so nothing that is saved can come from its drawing. */
static void its_memory_changes_only_when_it_says_so_and_reads_back(void **state)
{
    GameSetup setup = setup_for(state, 1);
    GameSim sim = game_sim_open(type, &setup);
    uint8_t rooms[2][GAME_SAVE_LIMIT];
    Bytes kept = save(&sim, rooms[0]);
    unsigned saves = 0;
    game_sim_seat_bots(&sim, 1);
    for (uint32_t tick = 1; saves == 0; tick++) {
        assert_true(tick < 20 * PLAY_TICKS);
        /* Now and then the cabinet ends the game, as it does one that is abandoned. */
        SeatTotals *totals = &sim.totals[0];
        if (tick % PLAY_TICKS == 0 && totals->buy_timer == 0) {
            totals->over_timer = 1;
        }
        game_sim_run(&sim, 1);
        for (uint32_t i = 0; i < sim.events.count; i++) {
            saves += sim.events.items[i].kind == GAME_SAVE;
        }
        assert_int_equal(same_bytes(save(&sim, rooms[1]), kept), saves == 0);
    }
    kept = setup.save_data = save(&sim, rooms[0]);
    game_sim_close(&sim);
    sim = game_sim_open(type, &setup);
    assert_true(same_bytes(save(&sim, rooms[1]), kept));
    game_sim_close(&sim);
}

static int load(void **state)
{
    return game_sim_load(state, type);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_bot_buys_and_scores_on_every_layout),
        cmocka_unit_test(its_world_follows_the_seed_and_not_the_drawing),
        cmocka_unit_test(it_stands_still_while_paused),
        cmocka_unit_test(its_memory_changes_only_when_it_says_so_and_reads_back),
    };
    if (argc == 4) {
        game_sim_use_pack(argv[2], argv[3]);
        type = games_find(argv[1], NULL);
        return type ? cmocka_run_group_tests(tests, load, game_sim_unload) : 1;
    }
    int failures = 0;
    for (size_t i = 0; i < games_count(); i++) {
        type = games_at(i);
        print_message("%s\n", type->name);
        failures += cmocka_run_group_tests(tests, load, game_sim_unload);
    }
    return failures;
}
