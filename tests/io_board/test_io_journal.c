#include "tests/io_board/eeprom.h"

#include "common/base/random.h"
#include "common/link/crc32.h"

enum { RING_START = 512, RING_SLOTS = 512 };

typedef struct JournalRun {
    TestEeprom *chip;
    Journal journal;
    Random random;
} JournalRun;

/* What happens during one write of 3.4 ms at a table that is busier than any can be. The token
 * counts up, and the settings that go with it follow from it. */
static void be_busy(JournalRun *run)
{
    Journal *journal = &run->journal;
    IoCounts *counts = &journal->live.counts;
    uint32_t *const kinds[] = {counts->coins, counts->tickets, counts->coins + IO_LINE_2};
    uint32_t *seats = kinds[random_below(&run->random, COUNT_OF(kinds))];
    seats[random_below(&run->random, SEAT_LIMIT)] += random_chance(&run->random, 0.02F) ? 5 : 1;
    journal->counts_changed = true;
    if (random_chance(&run->random, 0.02F)) {
        io_audit_add(&journal->live.notes[random_below(&run->random, SEAT_LIMIT)].audits,
                     AUDIT_TICKETS_TEST, 1);
        journal->notes_changed = true;
    }
    if (random_chance(&run->random, 0.0002F)) {
        journal->live.token++;
        journal->live.settings.jam_ms++;
        journal->checkpoint_wanted = true;
    }
}

/* What is loaded holds all that could have been reported, and nothing that did not happen. */
static void assert_between(const Journal *loaded, const Journal *before)
{
    const IoCounts *counts = &loaded->live.counts;
    for (size_t line = 0; line < IO_MONEY_LINES; line++) {
        assert_in_range(counts->coins[line], before->safe_counts.coins[line],
                        before->live.counts.coins[line]);
    }
    for (size_t seat = 0; seat < SEAT_LIMIT; seat++) {
        assert_in_range(counts->tickets[seat], before->safe_counts.tickets[seat],
                        before->live.counts.tickets[seat]);
        assert_in_range(io_audit(&loaded->live.notes[seat].audits, AUDIT_TICKETS_TEST),
                        io_audit(&before->safe_notes[seat].audits, AUDIT_TICKETS_TEST),
                        io_audit(&before->live.notes[seat].audits, AUDIT_TICKETS_TEST));
    }
    assert_in_range(loaded->live.token, before->safe_token, before->live.token);
    assert_int_equal(loaded->live.settings.jam_ms,
                     io_settings_default().jam_ms + loaded->live.token);
}

/* Cuts the power in the write that has just begun, once for each thing that it might leave. */
static unsigned try_every_tear(JournalRun *run)
{
    TestEeprom *chip = run->chip;
    uint8_t *byte = &chip->bytes[chip->last_address];
    const uint8_t whole = *byte;
    const uint8_t chance = (uint8_t)random_u32(&run->random);
    const uint8_t tears[] = {chip->last_replaced,  0xFF,   0x00, whole | chance,
                             (uint8_t)(whole + 1), chance, whole};
    for (size_t i = 0; i < COUNT_OF(tears); i++) {
        *byte = tears[i];
        Journal loaded;
        test_eeprom_load(chip, &loaded);
        assert_between(&loaded, &run->journal);
    }
    return COUNT_OF(tears);
}

static JournalRun life_new(uint64_t seed, bool garbage)
{
    JournalRun run = {.chip = test_eeprom_new(), .random = random_seeded(seed, 0)};
    for (size_t i = 0; garbage && i < IO_EEPROM_SIZE; i++) {
        /* Low values look like the first laps of the ring. */
        run.chip->bytes[i] = (uint8_t)random_below(&run.random, i % 3 ? 3 : 256);
    }
    test_eeprom_load(run.chip, &run.journal);
    assert_memory_equal(&run.journal.live.counts, &(IoCounts){0}, sizeof(IoCounts));
    return run;
}

static void life_end(JournalRun *run)
{
    test_eeprom_settle(run->chip, &run->journal);
    Journal loaded;
    test_eeprom_load(run->chip, &loaded);
    assert_memory_equal(&loaded.live.counts, &run->journal.live.counts, sizeof(IoCounts));
    assert_memory_equal(loaded.live.notes, run->journal.live.notes, sizeof loaded.live.notes);
    assert_int_equal(loaded.live.token, run->journal.live.token);
    free(run->chip);
}

static void test_power_is_cut_at_every_byte(void **state)
{
    (void)state;
    unsigned cuts = 0;
    for (unsigned garbage = 0; garbage < 2; garbage++) {
        JournalRun run = life_new(garbage, garbage);
        while (run.journal.next_record < (garbage ? 1 : 2) * RING_SLOTS + 100) {
            be_busy(&run);
            cuts += test_eeprom_step(run.chip, &run.journal) ? try_every_tear(&run) : 0;
        }
        assert_true(run.journal.generation > (garbage ? 2 : 4));
        life_end(&run);
    }
    print_message("%u power cuts\n", cuts);
}

/* Each life goes on from what the cut before it left, and some are too short for a checkpoint. */
static void test_power_is_cut_again_and_again(void **state)
{
    (void)state;
    unsigned cuts = 0;
    for (unsigned round = 0; round < 6; round++) {
        JournalRun run = life_new(10 + round, round % 2);
        for (; run.journal.next_record < 3 * RING_SLOTS; cuts++) {
            uint32_t writes = 1 + random_below(&run.random, cuts % 64 ? 12 : 400);
            while (writes > 0) {
                be_busy(&run);
                writes -= test_eeprom_step(run.chip, &run.journal);
            }
            run.chip->bytes[run.chip->last_address] =
                (uint8_t)random_below(&run.random, cuts % 2 ? 4 : 256);
            const Journal before = run.journal;
            test_eeprom_load(run.chip, &run.journal);
            assert_between(&run.journal, &before);
        }
        life_end(&run);
    }
    print_message("%u power cuts\n", cuts);
}

static void test_a_spoiled_checkpoint_falls_back_on_the_one_before(void **state)
{
    (void)state;
    JournalRun run = life_new(20, false);
    while (run.journal.next_record < RING_SLOTS + 100) {
        run.journal.live.counts.coins[run.journal.next_record % SEAT_LIMIT]++;
        run.journal.counts_changed = true;
        test_eeprom_settle(run.chip, &run.journal);
    }
    run.chip->bytes[256 - run.journal.spare_slot + 20] ^= 1;
    life_end(&run);
}

/* As release 1 leaves a chip: a checkpoint in that one of its four slots, and then a record of one
 * coin at seat 1 for each number from `first` up to `end`. */
static void write_version_1(TestEeprom *chip, size_t slot, uint32_t first, uint32_t end)
{
    ByteWriter writer = bytes_writer(chip->bytes + 128 * slot, 128);
    const IoSettings settings = io_settings_default();
    bytes_put_u8(&writer, 1);
    bytes_put_u32(&writer, 7);
    bytes_put_u32(&writer, first);
    bytes_put_u32(&writer, 0);
    io_counts_write(&(IoCounts){.coins = {0}}, &writer);
    io_settings_write_first(&settings, &writer);
    bytes_put_u32(&writer, crc32_add(0, bytes_written(&writer)));
    for (uint32_t number = first; number < end; number++) {
        uint8_t *record =
            chip->bytes + RING_START + (size_t)(number % RING_SLOTS) * JOURNAL_RECORD_SIZE;
        memcpy(record, (const uint8_t[]){1, 0, 0, 0, 0}, 5);
        record[5] = (uint8_t)crc32_add(number - first, (Bytes){record, 5});
        record[6] = (uint8_t)(number / RING_SLOTS);
    }
}

/* Its records lie where the counts of the second lines are to go. */
static void test_the_power_is_cut_at_every_byte_of_an_upgrade(void **state)
{
    (void)state;
    const uint32_t ends[] = {505, RING_SLOTS, RING_SLOTS + 30, 490 + RING_SLOTS};
    for (size_t slot = 0; slot < COUNT_OF(ends); slot++) {
        JournalRun run = life_new(40 + slot, false);
        write_version_1(run.chip, slot, 490, ends[slot]);
        test_eeprom_load(run.chip, &run.journal);
        assert_int_equal(run.journal.safe_counts.coins[0], ends[slot] - 490);
        while (run.journal.generation < 7 + 3) {
            be_busy(&run);
            run.journal.checkpoint_wanted = true;
            if (test_eeprom_step(run.chip, &run.journal)) {
                try_every_tear(&run);
            }
        }
        assert_int_not_equal(run.journal.safe_counts.coins[IO_LINE_2], 0);
        life_end(&run);
    }
}

static void add_coin(JournalRun *run)
{
    run->journal.live.counts.coins[0]++;
    run->journal.counts_changed = true;
    test_eeprom_settle(run->chip, &run->journal);
}

static void test_records_beyond_a_spoiled_one_never_count_again(void **state)
{
    (void)state;
    enum { COINS = 9, KEPT = 2 };
    JournalRun run = life_new(21, false);
    for (int coin = 0; coin < COINS; coin++) {
        add_coin(&run);
    }
    run.chip->bytes[RING_START + KEPT * JOURNAL_RECORD_SIZE] ^= 2;
    test_eeprom_load(run.chip, &run.journal);
    add_coin(&run);
    assert_int_equal(run.journal.safe_counts.coins[0], KEPT + 1);
    life_end(&run);
}

/* Long enough for the lap's byte to wrap. */
static void test_the_eeprom_lasts_five_years(void **state)
{
    (void)state;
    enum { DAYS = 8, COINS_A_DAY = 2000, TICKETS_A_DAY = 20000, ENDURANCE = 100000 };
    JournalRun run = life_new(30, false);
    IoCounts *counts = &run.journal.live.counts;
    for (uint32_t i = 0; i < DAYS * (COINS_A_DAY + TICKETS_A_DAY); i++) {
        bool coin = i % (COINS_A_DAY + TICKETS_A_DAY) < COINS_A_DAY;
        (coin ? counts->coins : counts->tickets)[random_below(&run.random, SEAT_LIMIT)]++;
        run.journal.counts_changed = true;
        test_eeprom_settle(run.chip, &run.journal);
    }
    uint32_t most = 0;
    for (size_t i = 0; i < IO_EEPROM_SIZE; i++) {
        most = run.chip->wear[i] > most ? run.chip->wear[i] : most;
    }
    const double years = (double)ENDURANCE * DAYS / most / 365.25;
    print_message("the most worn byte: %.1f writes a day, %.1f years\n", (double)most / DAYS,
                  years);
    assert_true(years >= 5);
    life_end(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_power_is_cut_at_every_byte),
        cmocka_unit_test(test_power_is_cut_again_and_again),
        cmocka_unit_test(test_a_spoiled_checkpoint_falls_back_on_the_one_before),
        cmocka_unit_test(test_the_power_is_cut_at_every_byte_of_an_upgrade),
        cmocka_unit_test(test_records_beyond_a_spoiled_one_never_count_again),
        cmocka_unit_test(test_the_eeprom_lasts_five_years),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
