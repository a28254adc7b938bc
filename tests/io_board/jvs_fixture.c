#include "tests/io_board/jvs_fixture.h"

#include "common/base/tick.h"

static const Micros STEP = MILLISECONDS(1);

JvsTable *jvs_table_new(unsigned boards, const JvsQuirks *quirks, uint64_t seed)
{
    JvsTable *table = memory_new(1, sizeof *table);
    sim_jvs_chain_init(&table->chain, boards, quirks, seed);
    table->config.seats = (uint16_t)((1U << 2 * boards) - 1);
    table->outputs.accept = table->config.seats;
    table->has_books = true;
    table->commit_time = MILLISECONDS(20);
    jvs_table_set(table, "port", "/simulated");
    jvs_table_set(table, "boards", file_path("%u", boards).text);
    return table;
}

void jvs_table_free(JvsTable *table)
{
    if (table->device) {
        jvs_table_stop(table);
    }
    free(table);
}

void jvs_table_set(JvsTable *table, const char *key, const char *value)
{
    device_config_add(&table->config, key, value, 0);
}

void jvs_table_start(JvsTable *table)
{
    const DeviceSetup setup = {&table->config, .virtual_clock = true,
                               .simulated_line = &table->chain.port};
    Error error;
    table->device = jvs_driver.open(&setup, &error);
    assert_done(table->device, error);
    table->sent = (Counts){0};
}

void jvs_table_boot(JvsTable *table)
{
    jvs_table_start(table);
    const Micros deadline = table->chain.now + SECONDS(4);
    while (table->sent.identity == 0 || table->booked.identity != table->sent.identity) {
        if (table->chain.now > deadline) {
            fail_test("it has not booted: %s", table->status.problem.text);
        }
        jvs_table_run(table, STEP);
    }
}

void jvs_table_stop(JvsTable *table)
{
    jvs_driver.close(table->device);
    table->device = NULL;
    table->status = (DeviceStatus){0};
}

void jvs_table_crash(JvsTable *table)
{
    const bool was_unplugged = table->chain.unplugged;
    table->chain.unplugged = true;
    jvs_table_stop(table);
    table->chain.unplugged = was_unplugged;
    table->written_at = 0;
}

static void count_presses(unsigned *counts, unsigned bits)
{
    for (; bits != 0; bits >>= 1, counts++) {
        *counts += bits & 1;
    }
}

static void read_counts(JvsTable *table)
{
    Counts counts = table->booked;
    if (!jvs_driver.read_counts(table->device, &table->booked, &counts)) {
        return;
    }
    /* The real books would refuse anything else. */
    const Counts *before = table->sent.identity != 0 ? &table->sent : &table->booked;
    for (unsigned seat = 0; before->identity == counts.identity && seat < SEAT_LIMIT; seat++) {
        assert_in_range(counts.taken[seat] - before->taken[seat], 0, 20);
    }
    /* And they would credit nothing under a new identity. */
    for (unsigned seat = 0; before->identity != counts.identity && seat < SEAT_LIMIT; seat++) {
        assert_int_equal(counts.taken[seat], 0);
    }
    table->sent = counts;
}

static void tick(JvsTable *table)
{
    table->status = (DeviceStatus){0};
    jvs_driver.poll(table->device, &table->status);
    for (unsigned seat = 0; seat < SEAT_LIMIT; seat++) {
        count_presses(table->presses[seat], table->status.panel.pressed.seats[seat]);
    }
    count_presses(table->switch_presses, table->status.panel.pressed.switches);
    if (table->status.state == DEVICE_PRESENT && table->has_books) {
        read_counts(table);
    }
    if (table->written_at == 0 && table->sent.identity != 0 &&
        memcmp(&table->sent, &table->booked, sizeof table->sent) != 0) {
        table->writing = table->sent;
        table->written_at = table->chain.now + table->commit_time;
    }
    jvs_driver.set_outputs(table->device, &table->outputs);
}

void jvs_table_run(JvsTable *table, Micros span)
{
    SimJvsChain *chain = &table->chain;
    for (const Micros end = chain->now + span; chain->now < end;) {
        sim_jvs_chain_run_until(chain, chain->now + STEP);
        if (table->written_at != 0 && chain->now >= table->written_at) {
            table->booked = table->writing;
            table->written_at = 0;
        }
        if (!table->device) {
            continue;
        }
        jvs_driver.step(table->device, chain->now);
        if (chain->now >= table->next_tick && !table->hangs) {
            table->next_tick = chain->now + SECONDS(1) / TICKS_PER_SECOND;
            tick(table);
        }
    }
}

void jvs_table_drop(JvsTable *table, unsigned seat, int coins)
{
    sim_jvs_board_drop_coins(&table->chain.boards[seat / 2], seat % 2, coins);
    table->dropped[seat] += (uint32_t)coins;
}
