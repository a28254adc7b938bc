#include "tests/io_board/eeprom.h"

#include "common/base/random.h"

enum { RING_SLOTS = 512 };

typedef struct Life {
    TestEeprom *chip;
    Journal journal;
    Random random;
} Life;

/* What happens during one write of 3.4 ms at a table that is busier than any can be. The token
 * counts up, and the settings that go with it follow from it. */
static void be_busy(Life *life)
{
    Journal *journal = &life->journal;
    IoCounts *counts = &journal->live.counts;
    uint32_t *seats = random_chance(&life->random, 0.5F) ? counts->coins : counts->tickets;
    seats[random_below(&life->random, SEAT_LIMIT)] += random_chance(&life->random, 0.02F) ? 5 : 1;
    journal->counts_changed = true;
    if (random_chance(&life->random, 0.0002F)) {
        journal->live.token++;
        journal->live.settings.jam_ms++;
        journal->checkpoint_wanted = true;
    }
}

/* What is loaded holds all that could have been reported, and nothing that did not happen. */
static void assert_between(const Journal *loaded, const Journal *before)
{
    const IoCounts *counts = &loaded->live.counts;
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_in_range(counts->coins[seat], before->safe_counts.coins[seat],
                        before->live.counts.coins[seat]);
        assert_in_range(counts->tickets[seat], before->safe_counts.tickets[seat],
                        before->live.counts.tickets[seat]);
    }
    assert_in_range(loaded->live.token, before->safe_token, before->live.token);
    assert_int_equal(loaded->live.settings.jam_ms,
                     io_settings_default().jam_ms + loaded->live.token);
}

/* Cuts the power in the write that has just begun, once for each thing that it might leave. */
static unsigned try_every_tear(Life *life)
{
    TestEeprom *chip = life->chip;
    uint8_t *byte = &chip->bytes[chip->last_address];
    const uint8_t whole = *byte;
    const uint8_t chance = (uint8_t)random_u32(&life->random);
    const uint8_t tears[] = {chip->last_replaced,  0xFF,   0x00, whole | chance,
                             (uint8_t)(whole + 1), chance, whole};
    for (size_t i = 0; i < COUNT_OF(tears); i++) {
        *byte = tears[i];
        Journal loaded;
        test_eeprom_load(chip, &loaded);
        assert_between(&loaded, &life->journal);
    }
    return COUNT_OF(tears);
}

static Life life_new(uint64_t seed, bool garbage)
{
    Life life = {.chip = test_eeprom_new(), .random = random_seeded(seed, 0)};
    for (size_t i = 0; garbage && i < IO_EEPROM_SIZE; i++) {
        /* Low values look like the first laps of the ring. */
        life.chip->bytes[i] = (uint8_t)random_below(&life.random, i % 3 ? 3 : 256);
    }
    test_eeprom_load(life.chip, &life.journal);
    assert_memory_equal(&life.journal.live.counts, &(IoCounts){0}, sizeof(IoCounts));
    return life;
}

static void life_end(Life *life)
{
    test_eeprom_settle(life->chip, &life->journal);
    Journal loaded;
    test_eeprom_load(life->chip, &loaded);
    assert_memory_equal(&loaded.live.counts, &life->journal.live.counts, sizeof(IoCounts));
    assert_int_equal(loaded.live.token, life->journal.live.token);
    free(life->chip);
}

static void test_power_is_cut_at_every_byte(void **state)
{
    (void)state;
    unsigned cuts = 0;
    for (unsigned garbage = 0; garbage < 2; garbage++) {
        Life life = life_new(garbage, garbage);
        while (life.journal.next_record < (garbage ? 1 : 2) * RING_SLOTS + 100) {
            be_busy(&life);
            cuts += test_eeprom_step(life.chip, &life.journal) ? try_every_tear(&life) : 0;
        }
        assert_true(life.journal.generation > (garbage ? 2 : 4));
        life_end(&life);
    }
    print_message("%u power cuts\n", cuts);
}

/* Each life goes on from what the cut before it left, and some are too short for a checkpoint. */
static void test_power_is_cut_again_and_again(void **state)
{
    (void)state;
    unsigned cuts = 0;
    for (unsigned round = 0; round < 6; round++) {
        Life life = life_new(10 + round, round % 2);
        for (; life.journal.next_record < 3 * RING_SLOTS; cuts++) {
            uint32_t writes = 1 + random_below(&life.random, cuts % 64 ? 12 : 400);
            while (writes > 0) {
                be_busy(&life);
                writes -= test_eeprom_step(life.chip, &life.journal);
            }
            life.chip->bytes[life.chip->last_address] =
                (uint8_t)random_below(&life.random, cuts % 2 ? 4 : 256);
            const Journal before = life.journal;
            test_eeprom_load(life.chip, &life.journal);
            assert_between(&life.journal, &before);
        }
        life_end(&life);
    }
    print_message("%u power cuts\n", cuts);
}

static void test_a_spoiled_checkpoint_falls_back_on_the_one_before(void **state)
{
    (void)state;
    Life life = life_new(20, false);
    while (life.journal.next_record < RING_SLOTS + 100) {
        life.journal.live.counts.coins[life.journal.next_record % SEAT_LIMIT]++;
        life.journal.counts_changed = true;
        test_eeprom_settle(life.chip, &life.journal);
    }
    life.chip->bytes[life.journal.generation % 4 * 128 + 20] ^= 1;
    life_end(&life);
}

static void add_coin(Life *life)
{
    life->journal.live.counts.coins[0]++;
    life->journal.counts_changed = true;
    test_eeprom_settle(life->chip, &life->journal);
}

static void test_records_beyond_a_spoiled_one_never_count_again(void **state)
{
    (void)state;
    enum { RING_START = 512, COINS = 9, KEPT = 2 };
    Life life = life_new(21, false);
    for (int coin = 0; coin < COINS; coin++) {
        add_coin(&life);
    }
    life.chip->bytes[RING_START + KEPT * JOURNAL_RECORD_SIZE] ^= 2;
    test_eeprom_load(life.chip, &life.journal);
    add_coin(&life);
    assert_int_equal(life.journal.safe_counts.coins[0], KEPT + 1);
    life_end(&life);
}

/* Long enough for the lap's byte to wrap. */
static void test_the_eeprom_lasts_five_years(void **state)
{
    (void)state;
    enum { DAYS = 8, COINS_A_DAY = 2000, TICKETS_A_DAY = 20000, ENDURANCE = 100000 };
    Life life = life_new(30, false);
    IoCounts *counts = &life.journal.live.counts;
    for (uint32_t i = 0; i < DAYS * (COINS_A_DAY + TICKETS_A_DAY); i++) {
        bool coin = i % (COINS_A_DAY + TICKETS_A_DAY) < COINS_A_DAY;
        (coin ? counts->coins : counts->tickets)[random_below(&life.random, SEAT_LIMIT)]++;
        life.journal.counts_changed = true;
        test_eeprom_settle(life.chip, &life.journal);
    }
    uint32_t most = 0;
    for (size_t i = 0; i < IO_EEPROM_SIZE; i++) {
        most = life.chip->wear[i] > most ? life.chip->wear[i] : most;
    }
    const double years = (double)ENDURANCE * DAYS / most / 365.25;
    print_message("the most worn byte: %.1f writes a day, %.1f years\n", (double)most / DAYS,
                  years);
    assert_true(years >= 5);
    life_end(&life);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_power_is_cut_at_every_byte),
        cmocka_unit_test(test_power_is_cut_again_and_again),
        cmocka_unit_test(test_a_spoiled_checkpoint_falls_back_on_the_one_before),
        cmocka_unit_test(test_records_beyond_a_spoiled_one_never_count_again),
        cmocka_unit_test(test_the_eeprom_lasts_five_years),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
