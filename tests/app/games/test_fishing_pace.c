/* That something is always going on, and that a beginner catches something.
 * `test_fishing_pace N` plays N seeds in place of one. docs/fishing.md has the figures. */
#include "app/payout/players.h"
#include "tests/app/games/fishing_simulation.h"

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND, SEATS = 6 };

static uint64_t seed_count = 1;

/* The longest time for which something has not happened. */
typedef struct Gap {
    uint32_t now;
    uint32_t longest;
} Gap;

static void gap_tick(Gap *gap, bool has_happened)
{
    gap->now = has_happened ? 0 : gap->now + 1;
    gap->longest = gap->now > gap->longest ? gap->now : gap->longest;
}

static bool has_event(const GameSim *sim, FishingEventKind kind)
{
    const FishingEvents *events = &world_of(sim)->events;
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Not counting the marks, which are always there. */
static bool offers_a_prize(const Sea *sea)
{
    for (const Fish *fish = sea->fish.items; fish < sea->fish.items + sea->fish.count; fish++) {
        const Species *species = &sea->rules->species[fish->species];
        if (fish_is_in_play(fish) &&
            (fish->cargo || fish->on_disc || fish->role != ROLE_NONE ||
             species->size >= SIZE_LARGE || species->power != POWER_NONE)) {
            return true;
        }
    }
    return false;
}

static void play_tick(GameSim *sim, SimulatedPlayer *players, uint8_t count)
{
    for (uint8_t seat = 0; seat < count; seat++) {
        Purse *purse = &sim->input.seats[seat].purse;
        purse->credits = 1;
        const PlayerSight sight = {&fishing_game, sim->game, seat, purse, world_of(sim)->tick};
        sim->input.seats[seat].held = player_buttons(&players[seat], &sight);
    }
    game_sim_run(sim, 1);
}

static void watch_table(void **state, Skill skill, uint64_t seed)
{
    GameSim sim = open_fishing(state, SEATS, seed, 0);
    SimulatedPlayer players[SEATS];
    for (uint8_t seat = 0; seat < SEATS; seat++) {
        players[seat] = player_new(skill, blind_plain_way(), seed, seat);
    }
    Gap shows = {0};
    Gap prizes = {0};
    uint32_t counts[3] = {0};
    const FishingEventKind kinds[] = {FISHING_EVENT_DEFEAT, FISHING_EVENT_BONUS_START,
                                      FISHING_EVENT_ARMED};
    for (uint32_t tick = 0; tick < 15 * MINUTE; tick++) {
        play_tick(&sim, players, SEATS);
        const FishingWorld *world = world_of(&sim);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            counts[i] += has_event(&sim, kinds[i]);
        }
        gap_tick(&shows, world->fight.stage != FIGHT_NONE || world->bonus.stage != BONUS_NONE ||
                             has_event(&sim, FISHING_EVENT_ARMED));
        gap_tick(&prizes, offers_a_prize(&world->sea));
    }
    print_message(
        "%s: %u bosses beaten, %u rounds, %u weapons; at most %u s with none, %u s with no prize\n",
        SKILL_NAMES[skill], counts[0], counts[1], counts[2], shows.longest / SECOND,
        prizes.longest / SECOND);
    assert_true(counts[0] > 0 && counts[1] > 0 && counts[2] > 0);
    assert_true(shows.longest < 3 * MINUTE);
    assert_true(prizes.longest < 20 * SECOND);
    game_sim_close(&sim);
}

static void a_table_of_six_is_never_long_without_a_show_or_a_prize(void **state)
{
    for (uint64_t seed = 1; seed <= seed_count; seed++) {
        watch_table(state, SKILL_NOVICE, seed);
        watch_table(state, SKILL_STRONG, seed);
    }
}

static void a_lone_novice_catches_something_at_once_and_then_often(void **state)
{
    uint32_t games = 0;
    uint32_t quick_starts = 0;
    uint32_t wins = 0;
    uint32_t ticks = 0;
    Gap gap = {0};
    for (uint64_t seed = 1; seed <= 12 * seed_count; seed++, games++) {
        GameSim sim = open_fishing(state, SEATS, seed, 0);
        /* The player walks up at any moment of the attract mode. */
        game_sim_run(&sim, (uint32_t)(seed * 7 % 150) * SECOND);
        SimulatedPlayer player = player_new(SKILL_NOVICE, blind_plain_way(), seed, 0);
        gap.now = 0;
        for (uint32_t tick = 1; tick <= MINUTE; tick++, ticks++) {
            const uint32_t before = sim.totals[0].won;
            play_tick(&sim, &player, 1);
            wins += sim.totals[0].won > before;
            gap_tick(&gap, sim.totals[0].won > before);
            quick_starts += tick == 5 * SECOND && sim.totals[0].won > 0;
        }
        game_sim_close(&sim);
    }
    print_message(
        "%u of %u games catch within 5 s; then one every %.1f s, and at worst after %.1f s\n",
        quick_starts, games, (double)ticks / wins / SECOND, (double)gap.longest / SECOND);
    assert_true(quick_starts * 100 >= games * 90);
    assert_true(ticks < 3 * SECOND * wins);
    assert_true(gap.longest < 20 * SECOND);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        seed_count = strtoull(argv[1], NULL, 10);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_novice_catches_something_at_once_and_then_often),
        cmocka_unit_test(a_table_of_six_is_never_long_without_a_show_or_a_prize),
    };
    return cmocka_run_group_tests(tests, load_fishing, game_sim_unload);
}
