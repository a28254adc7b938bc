/* Many coins through a JVS chain on a bad line, with crashes, unpluggings and restarts.
 *
 * The run is in spells, and after each it waits until all is booked. A seat's coins must then be
 * exact, unless one of the windows of docs/jvs.md opened in that spell. */
#include "tests/io_board/jvs_fixture.h"

enum { BOARDS = 2, SEATS = 2 * BOARDS, SPELL_COINS = 250, BACKLOG_LIMIT = 50 };

static const Micros SLICE = MILLISECONDS(5);

typedef enum Mishap { CRASH, UNPLUG, CUT, RESTART, RESET, MISHAP_COUNT } Mishap;

typedef struct Soak {
    JvsTable *table;
    Random random;
    Micros next_coin[SEATS];
    Micros mend_at[MISHAP_COUNT];
    unsigned wipes[BOARDS];

    uint32_t at_risk[SEATS]; /* in this spell's windows */
    uint32_t lost[SEATS];
    unsigned coins;
    unsigned mishaps[MISHAP_COUNT];
    unsigned windows;
    unsigned all_at_risk;
    unsigned all_lost;
} Soak;

static uint32_t unbooked(const Soak *soak, unsigned seat)
{
    const JvsTable *table = soak->table;
    const int32_t coins =
        count_lead(table->dropped[seat] - soak->lost[seat], table->booked.taken[seat]);
    if (coins < 0) {
        fail_test("seat %u has %d coins too many, after %u", seat + 1, -coins, soak->coins);
    }
    return (uint32_t)coins;
}

/* The window: a board forgets coins that the books do not have yet. */
static void watch_wipes(Soak *soak)
{
    for (unsigned board = 0; board < BOARDS; board++) {
        const unsigned wipes = soak->table->chain.boards[board].wipes;
        for (unsigned seat = 2 * board; wipes != soak->wipes[board] && seat < 2 * board + 2;
             seat++) {
            soak->at_risk[seat] = unbooked(soak, seat);
        }
        soak->windows += wipes != soak->wipes[board];
        soak->wipes[board] = wipes;
    }
}

static void begin_mishap(Soak *soak, Mishap mishap)
{
    JvsTable *table = soak->table;
    SimJvsChain *chain = &table->chain;
    soak->mishaps[mishap]++;
    soak->mend_at[mishap] = chain->now + MILLISECONDS(1 + random_below(&soak->random, 2000));
    if (mishap == CRASH) {
        jvs_table_crash(table);
    } else if (mishap == UNPLUG) {
        chain->unplugged = true;
    } else if (mishap == CUT) {
        chain->cut_off = 1 + random_below(&soak->random, BOARDS);
    } else if (mishap == RESTART) {
        sim_jvs_board_restart(&chain->boards[random_below(&soak->random, BOARDS)]);
    }
    for (unsigned board = 0; mishap == RESET && board < BOARDS; board++) {
        sim_jvs_board_reset(&chain->boards[board]);
    }
    watch_wipes(soak);
}

static void mend(Soak *soak, Mishap mishap)
{
    soak->mend_at[mishap] = 0;
    if (mishap == CRASH) {
        jvs_table_start(soak->table);
    } else if (mishap == UNPLUG) {
        soak->table->chain.unplugged = false;
    } else if (mishap == CUT) {
        soak->table->chain.cut_off = 0;
    }
}

static void run_slice(Soak *soak, bool is_busy)
{
    static const float CHANCES[MISHAP_COUNT] = {6e-4F, 2e-4F, 1e-4F, 4e-5F, 4e-5F};
    JvsTable *table = soak->table;
    const Micros now = table->chain.now;
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) {
        if (soak->mend_at[mishap] != 0 && now >= soak->mend_at[mishap]) {
            mend(soak, mishap);
        } else if (is_busy && soak->mend_at[mishap] == 0 &&
                   random_chance(&soak->random, CHANCES[mishap])) {
            begin_mishap(soak, mishap);
        }
    }
    /* There is no lockout, and the players go on paying a dead table for a while. */
    for (unsigned seat = 0; is_busy && seat < SEATS; seat++) {
        if (now >= soak->next_coin[seat] && unbooked(soak, seat) < BACKLOG_LIMIT) {
            soak->next_coin[seat] = now + MILLISECONDS(50 + random_below(&soak->random, 250));
            jvs_table_drop(table, seat, 1);
            soak->coins++;
            is_busy = soak->coins % SPELL_COINS != 0;
        }
    }
    table->commit_time = MILLISECONDS(random_below(&soak->random, 100));
    jvs_table_run(table, SLICE);
    watch_wipes(soak);
}

static bool is_settled(const Soak *soak)
{
    const JvsTable *table = soak->table;
    bool settled = table->status.state == DEVICE_PRESENT;
    for (unsigned seat = 0; seat < SEATS; seat++) {
        settled = settled && table->chain.boards[seat / 2].counts[seat % 2] == 0 &&
                  table->sent.taken[seat] == table->booked.taken[seat];
    }
    return settled;
}

static void run_spell(Soak *soak)
{
    /* It ends early if so many coins have been lost that nobody pays any more. */
    const Micros latest = soak->table->chain.now + SECONDS(60);
    const unsigned end = soak->coins + SPELL_COINS - soak->coins % SPELL_COINS;
    while (soak->coins < end && soak->table->chain.now < latest) {
        run_slice(soak, true);
    }
    /* It is given up for lost only when the driver has had ample time to tell a board of it. */
    const Micros began = soak->table->chain.now;
    for (Micros busy_at = began;;) {
        run_slice(soak, false);
        const Micros now = soak->table->chain.now;
        uint32_t missing = 0;
        for (unsigned seat = 0; seat < SEATS; seat++) {
            missing += unbooked(soak, seat);
        }
        busy_at = is_settled(soak) ? busy_at : now;
        if (now - busy_at > (missing > 0 ? SECONDS(3) : 0)) {
            break;
        }
        assert_true(now - began < SECONDS(60));
    }
    for (unsigned seat = 0; seat < SEATS; seat++) {
        const uint32_t lost = unbooked(soak, seat);
        assert_in_range(lost, 0, soak->at_risk[seat]);
        soak->lost[seat] += lost;
        soak->all_lost += lost;
        soak->all_at_risk += soak->at_risk[seat];
        soak->at_risk[seat] = 0;
    }
}

static void run_soak(const JvsQuirks *far, const JvsQuirks *near, unsigned coins, uint64_t seed)
{
    Soak soak = {jvs_table_new(BOARDS, far, seed), .random = random_seeded(seed, 1)};
    JvsTable *table = soak.table;
    table->chain.boards[1].quirks = *near;
    table->chain.echoes = seed % 2;
    jvs_table_boot(table);
    table->chain.noise = (JvsNoise){
        .lost = 0.004F, .damaged = 0.01F, .forged = 0.01F, .repeated = 0.02F, .late = 0.002F};
    while (soak.coins < coins) {
        run_spell(&soak);
    }
    print_message(
        "%u coins, %u crashes, %u unpluggings, %u cuts, %u restarts, %u resets, %u forgeries; "
        "boards were cleared %u times with %u coins unbooked, and %u were lost\n",
        soak.coins, soak.mishaps[CRASH], soak.mishaps[UNPLUG], soak.mishaps[CUT],
        soak.mishaps[RESTART], soak.mishaps[RESET], table->chain.forgeries, soak.windows,
        soak.all_at_risk, soak.all_lost);
    for (Mishap mishap = 0; mishap < MISHAP_COUNT; mishap++) {
        assert_true(soak.mishaps[mishap] > 0);
    }
    assert_memory_equal(table->switch_presses, (unsigned[SWITCH_COUNT]){0},
                        sizeof table->switch_presses);
    jvs_table_free(table);
}

static void boards_that_keep_their_counts_through_a_reset(void **state)
{
    (void)state;
    run_soak(&JVS_LIKE_MODERNJVS, &JVS_LIKE_OPENJVS, 60000, 1);
}

static void a_board_that_a_reset_clears_beside_one_that_it_does_not(void **state)
{
    (void)state;
    run_soak(&JVS_LIKE_TD_IO, &JVS_LIKE_IONA, 40000, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_that_keep_their_counts_through_a_reset),
        cmocka_unit_test(a_board_that_a_reset_clears_beside_one_that_it_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
